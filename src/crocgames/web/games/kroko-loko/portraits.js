// The four crocodiles' colours, and their faces for lists of players.

import { art } from "../../dom/art.js";
import { fill, part, set } from "../../dom/dom.js";

export const COLOURS = ["green", "yellow", "purple", "red"];
export const SKINS = ["#62b946", "#f2c230", "#9c6fd8", "#e8604a"];

/** @param {number} avatar */
export function colourOf(avatar) {
  return COLOURS[avatar % COLOURS.length];
}

/**
 * @param {number} avatar
 * @param {boolean} [cheering]
 * @param {string} [outfit] in place of its colour's own
 */
export function portrait(avatar, cheering, outfit) {
  const symbol = `croc-${colourOf(avatar)}-${cheering ? "cheer" : "face"}`;
  const picture = art(symbol, "portrait");
  if (!outfit) return picture;
  const copy = /** @type {Element} */ (part(symbol).children[0].cloneNode(true));
  copy.querySelector("[href$=-outfit]")?.setAttribute("href", `#crocodiles-outfit-${outfit}`);
  return fill(set(picture, { viewBox: "0 0 100 100" }), copy);
}
