// What the home page links to for this game. It is loaded without the rest of the game.

import { earned } from "../../device/progress.js";
import { icon } from "../../dom/art.js";
import { today } from "../../text/text.js";

/** @type {HomeLink[]} */
export default [
  { page: "ladder", picture: () => icon("ladder"), badge: () => earned("ladder").length || "" },
  {
    page: "puzzle",
    picture: () => icon("puzzle"),
    badge: () => earned("puzzles.solved").includes(today()) && icon("check"),
  },
];
