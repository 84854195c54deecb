import { art } from "../../common/art.js";
import { h, range } from "../../common/dom.js";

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

/** @param {number} avatar */
export function middlePiece(avatar) {
  return art(`croc-${colourOf(avatar)}-middle`, "middle");
}

/**
 * Head, middle pieces and tail.
 * @param {number} avatar
 * @param {number} pieces
 * @param {(piece: Element, index: number) => Element} [wrap]
 */
export function crocodile(avatar, pieces, wrap = (piece) => piece) {
  const colour = colourOf(avatar);
  return h(
    "span",
    { class: "crocodile" },
    art(`croc-${colour}-head`, "head"),
    range(pieces).map((index) => wrap(middlePiece(avatar), index)),
    art(`croc-${colour}-tail`, "tail"),
  );
}
