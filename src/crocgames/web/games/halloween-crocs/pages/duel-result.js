// What a duel has earned, and what is next.

import { find, h } from "../../../dom/dom.js";
import { animate, scales } from "../../../dom/motion.js";
import { announce } from "../../../widgets/notices.js";
import { RUNGS } from "../rungs.js";
import { STAR_NAMES, UNLOCKS } from "../stars.js";
import { costumeButtons, nextCostume } from "./costumes.js";
import { starList } from "./star-list.js";

/**
 * @param {Game} game
 * @param {Rung} rung
 * @param {LadderStanding} before
 * @param {LadderStanding} after
 * @param {Child} again a button for another duel, shown while a star is missing
 */
export function duelResult(game, rung, before, after, again) {
  const [was, now] = [before, after].map(({ rungs }) => rungs[RUNGS.indexOf(rung)]);
  const gained = now.stars.filter((star) => !was.stars.includes(star));
  const unlocked = UNLOCKS.filter(({ stars }) => before.stars < stars && stars <= after.stars);
  const list = starList(game, now);
  const next = gained.length > 0 && nextCostume(game, after.stars);
  const element = h(
    "div",
    { class: "duel-result" },
    h("div", { class: "line" }, list, now.stars.length < STAR_NAMES.length && again),
    unlocked.length
      ? h(
          "div",
          { class: "line unlocked" },
          h("b", {}, game.t("costume.unlocked")),
          costumeButtons(game, after, { shown: unlocked }),
        )
      : next && h("p", {}, next),
  );
  for (const star of gained) find(list, `[data-star=${star}]`)?.setAttribute("data-new", "");
  /** For when it comes into sight. */
  const celebrate = () => {
    if (gained.length) announce(game.t("star.gained", { count: gained.length }));
    if (unlocked.length) announce(game.t("costume.unlocked"));
    for (const [index, each] of element.querySelectorAll("[data-new] .star, .costume").entries()) {
      const waiting = Array(index * 2).fill(0);
      animate(each, { transform: scales(0, ...waiting, 1.7, 1) }, 0.6 + index * 0.6);
    }
  };
  return { element, celebrate };
}
