// A tournament's standings.

import { icon } from "../dom/art.js";
import { h } from "../dom/dom.js";
import { t } from "../text/text.js";

/** More columns of rounds than this do not fit a phone. */
const COLUMNS = 4;

/**
 * @param {Game} game
 * @param {Pick<Seat, "name" | "avatar">[]} seats
 * @param {Standings} standings
 * @param {boolean} inRound whether a round is being played
 */
export function scoreboard(game, seats, standings, inRound) {
  const { scores, totals, winners } = standings;
  const shown = scores.map((round, index) => ({ round, number: String(index + 1) }));
  if (shown.length > COLUMNS) {
    // The early rounds share a column, so that each row still adds up to its total.
    const early = shown.splice(0, shown.length - COLUMNS + 1);
    const sums = seats.map((_, seat) =>
      early.reduce((sum, { round }) => sum + (round[seat] ?? 0), 0),
    );
    shown.unshift({ round: sums, number: `1\u2060–\u2060${early.length}` });
  }
  const order = seats.map((_, seat) => seat).sort((a, b) => totals[b] - totals[a]);
  const heads = [t("result.player"), ...shown.map(({ number }) => number), t("result.total")];
  const rows = order.map((seat) =>
    h(
      "tr",
      { class: winners.includes(seat) && "winner" },
      h("th", { scope: "row" }, winners.includes(seat) && icon("trophy"), game.nameOf(seats[seat])),
      shown.map(({ round }) => h("td", {}, round[seat] ?? "–")),
      h("td", {}, totals[seat]),
    ),
  );
  return h(
    "table",
    { class: "scoreboard", "data-long": rows.length > 10 },
    h("caption", {}, standingsCaption(standings, inRound)),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", {}, rows),
  );
}

/**
 * How long the tournament lasts.
 * @param {Standings} standings
 * @param {boolean} inRound whether a round is being played
 */
export function standingsCaption({ rounds, target, scores }, inRound) {
  if (target) return t("result.to_target", { count: target });
  if (inRound) return t("round_of", { number: scores.length + 1, rounds: rounds ?? 0 });
  return t("result.of_rounds", { number: scores.length, rounds: rounds ?? 0 });
}
