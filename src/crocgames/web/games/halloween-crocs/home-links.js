// What the home page links to for this game. It is loaded without the rest of the game.

import { icon } from "../../dom/art.js";
import { today } from "../../text/text.js";

/** @type {HomeLink[]} */
export default [
  { page: "ladder", picture: () => icon("ladder"), badge: ({ of }) => of("ladder").length || "" },
  {
    page: "puzzle",
    picture: () => icon("puzzle"),
    badge: ({ of }) => of("puzzles.solved").includes(today()) && icon("check"),
  },
];
