// The four crocodiles' colours, and their faces for lists of players.

import { art } from "../../dom/art.js";

export const COLOURS = ["green", "yellow", "purple", "red"];
export const SKINS = ["#62b946", "#f2c230", "#9c6fd8", "#e8604a"];

/** @param {number} avatar */
export function colourOf(avatar) {
  return COLOURS[avatar % COLOURS.length];
}

/** @param {number} avatar */
export function portrait(avatar, cheering = false) {
  return art(`croc-${colourOf(avatar)}-${cheering ? "cheer" : "face"}`, "portrait");
}
