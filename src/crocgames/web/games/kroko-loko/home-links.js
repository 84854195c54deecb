// What the home page links to for this game. It is loaded without the rest of the game.

import { icon } from "../../dom/art.js";
import { h } from "../../dom/dom.js";

/** Each of the 28 animals, and then its baby. */
const ALL_STICKERS = 56;

/** @param {Earnings} earnings */
function isOwed({ of }) {
  const settled = new Set(of("stickers.chosen"));
  const isFull = of("stickers").length + of("stickers.babies").length >= ALL_STICKERS;
  return !isFull && of("stickers.owed").some((item) => !settled.has(item.split(" ")[0]));
}

/** @type {HomeLink[]} */
export default [
  {
    page: "album",
    picture: () => h("img", { src: "web/games/kroko-loko/art/album.svg", alt: "" }),
    // A star says that a sticker waits to be chosen.
    badge: (earnings) => (isOwed(earnings) ? icon("star") : earnings.of("stickers").length || ""),
  },
];
