// What the home page links to for this game. It is loaded without the rest of the game.

import { h } from "../../dom/dom.js";

/** @type {HomeLink[]} */
export default [
  {
    page: "album",
    picture: () => h("img", { src: "web/games/kroko-loko/art/album.svg", alt: "" }),
    badge: ({ of }) => of("stickers").length || "",
  },
];
