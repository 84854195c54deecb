// The short and the full game. The home page shows them too, so their pictures need no sprites.

import { shape } from "../../dom/art.js";
import { gridFor } from "./card-places.js";

/** @param {number} cards */
function picture(cards) {
  const { short, long, places } = gridFor(cards);
  const backs = places.map(({ along, across }) =>
    shape(
      "g",
      { transform: `translate(${along * 10} ${across * 10})` },
      shape("rect", { width: 8, height: 8, rx: 2, fill: "#fff6df", stroke: "#8a6d3b" }),
      shape("path", { d: "M.5 6V3.6h1l1-2 1 2h1l1-2 1 2h1V6Z", fill: "#4fa53a" }),
    ),
  );
  // The cards are as large in either picture, so that the short game looks smaller.
  const viewBox = `${long * 5 - 31} ${short * 5 - 26} 60 50`;
  const attributes = { class: "mini-grid", viewBox, "stroke-width": 0.7, "aria-hidden": true };
  return shape("svg", attributes, ...backs);
}

/**
 * @param {string} name
 * @param {{land: number, water: number, air: number}} options
 * @returns {Preset}
 */
function preset(name, options) {
  return { name, options, picture: () => picture(options.land + options.water + options.air) };
}

export const presets = [
  preset("short", { land: 4, water: 4, air: 4 }),
  preset("full", { land: 10, water: 9, air: 9 }),
];
