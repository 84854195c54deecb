// What the home page links to for this game. It is loaded without the rest of the game.

import { icon } from "../../dom/art.js";
import { h } from "../../dom/dom.js";
import { today } from "../../text/text.js";
import { gameText, keptStanding } from "./standing.js";
import { daysDone, streaks, TRIED } from "./streak.js";

/** @type {(picture: string, key: string, count: number) => Child} */
const counted = (picture, key, count) =>
  count > 0 &&
  h(
    "span",
    { class: "counted", role: "img", "aria-label": gameText(key, { count }) },
    icon(picture),
    count,
  );

/** @type {HomeLink[]} */
export default [
  {
    page: "ladder",
    picture: () => icon("ladder"),
    badge: (earnings) => counted("star", "ladder.stars", keptStanding(earnings).stars),
  },
  {
    page: "puzzle",
    picture: () => icon("puzzle"),
    badge({ of }) {
      const days = daysDone(of);
      const picture = days.get(today()) === "solved" ? "check" : "flame";
      const streak = counted(picture, "puzzle.streak", streaks(days, today()).current);
      // A missed day must not take the puzzle off the home page.
      return streak || (of(TRIED).length + days.size > 0 && icon("calendar"));
    },
  },
];
