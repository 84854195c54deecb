// Moves in words, each with the chance of winning that it leaves.

import { icon } from "../../../dom/art.js";
import { h } from "../../../dom/dom.js";
import { percent } from "../../../text/text.js";
import { picture } from "../cards.js";

/** @typedef {Pick<Seat, "name" | "avatar">[]} Players */

/**
 * @param {Game} game
 * @param {Players} seats
 * @param {string} move
 */
export function moveText(game, seats, move) {
  const [verb, card, seat] = move.split(" ");
  const values = { card: card && game.t(`card.${card}`), name: seat && game.nameOf(seats[+seat]) };
  return game.t(`move.${seat ? "play_on" : verb}`, values);
}

/**
 * @param {Game} game
 * @param {Players} seats
 * @param {Record<string, number>} chances by move
 * @param {string[]} chosen the moves that the player made or tried
 * @param {(move: string) => string} noteOn
 */
export function moveChances(game, seats, chances, chosen, noteOn) {
  const best = Object.keys(chances).length > 2 ? "move.best" : "move.better";
  const rows = Object.entries(chances)
    .sort(([, a], [, b]) => b - a)
    .map(([move, chance], place) => {
      const card = move.split(" ")[1];
      const remarks = [place === 0 && game.t(best), chosen.includes(move) && game.t("move.yours")];
      return h(
        "li",
        { class: "line chance-bar", "data-best": place === 0, "--share": chance },
        card ? picture(card) : icon(move === "block" ? "shield" : "next"),
        h(
          "span",
          {},
          moveText(game, seats, move),
          h("small", {}, remarks.filter(Boolean).join(" · ")),
          h("small", {}, noteOn(move)),
        ),
        h("b", {}, percent(chance)),
      );
    });
  return h(
    "div",
    { class: "move-chances" },
    h("p", { class: "aside" }, game.t("move.chances")),
    h("ol", {}, rows),
  );
}

/**
 * Names the card that a Skeleton replays. The reason for the move describes only that card.
 * @param {Game} game
 * @param {HalloweenView} view
 * @param {string} move
 */
export function whatItReplays(game, { advice }, move) {
  const card = move.startsWith("play skeleton") && advice?.skeleton_replays;
  return card ? game.t("told.replay", { card: game.t(`card.${card}`) }) : "";
}
