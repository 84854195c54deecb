// A card to draw on.

import { shape } from "../../dom/art.js";
import { frame, INK } from "../../play/drawing.js";

/** Faint enough to be drawn over. */
const GUIDE = { rx: 2, fill: "none", stroke: "#bbb", "stroke-width": 0.2, "stroke-dasharray": 1 };

/**
 * It is left white, which any pen can colour.
 * @param {Printables["spaces"]} spaces
 * @param {boolean} lowInk
 */
export function blankFront(spaces, lowInk) {
  return [frame(INK, lowInk, "none"), ...spaces.map((box) => shape("rect", { ...box, ...GUIDE }))];
}
