// The results of games that ended while this device was away, or after its player had left.

import { lastSeen, noteSeen } from "../../device/last-seen.js";
import { h } from "../../dom/dom.js";
import { keepFinished } from "../../play/keep-game.js";
import { loadDefaultNames } from "../../text/default-names.js";
import { aboutNames, t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { tell, toast } from "../../widgets/notices.js";

/**
 * Adds the games to the history, and gives their results.
 * @param {Api["MissedGame"][]} missed
 */
export function collect(missed) {
  return Promise.all(
    missed.map(async ({ table, round, game }) => {
      const names = await loadDefaultNames(game.game);
      // The table keeps a game until this device has it safe, and then offers it no more.
      await keepFinished(game)
        .then(
          () => api.collect(table, { game: game.id }),
          () => toast(t("history.not_kept")),
        )
        .catch(() => {});
      if ((lastSeen(table).round ?? Infinity) <= round) noteSeen(table, { round: null });
      const winners = game.players.filter(({ won }) => won);
      return [
        headline(names, game.tournament ? "result.tournament" : "result.game", winners),
        scoreTable(names, game.players),
      ];
    }),
  );
}

/**
 * For the home page.
 * @param {Api["MissedGame"][]} missed
 */
export async function missedPanel(missed) {
  const results = await collect(missed);
  return h("section", { class: "panel missed" }, h("h2", {}, t("missed.title")), results);
}

/**
 * @param {Game} game
 * @param {Snapshot} table
 */
export async function tellMissedResults(game, table) {
  const results = table.missed
    ? await collect((await api.missed(table.id)).filter((each) => each.table === table.id))
    : await lastResult(game, table);
  if (results.length) tell(t("missed.title"), results);
}

/**
 * @param {Game} game
 * @param {Snapshot} table
 */
async function lastResult(game, table) {
  // A snapshot that was pushed does not look back.
  const whole = table.log ? table : await api.look(table.id, true);
  if (!whole.last_result) return [];
  const { names, avatars, scores, winners, tournament_winners: champions } = whole.last_result;
  const players = names.map((name, seat) => ({ name, avatar: avatars[seat], score: scores[seat] }));
  const at = (/** @type {number[]} */ seats) => seats.map((seat) => players[seat]);
  return [
    headline(game, "result.tournament", at(champions)),
    headline(game, game.hasTournaments ? "result.round" : "result.game", at(winners)),
    scoreTable(game, players),
  ];
}

/** @typedef {{name: string, avatar: number, score: number}} Finisher */

/**
 * @param {Pick<Game, "nameOf">} game
 * @param {string} key
 * @param {Finisher[]} winners
 */
function headline({ nameOf }, key, winners) {
  return winners.length > 0 && h("h3", {}, aboutNames(key, winners.map(nameOf)));
}

/**
 * @param {Pick<Game, "nameOf">} game
 * @param {Finisher[]} players
 */
function scoreTable({ nameOf }, players) {
  const rows = [...players]
    .sort((a, b) => b.score - a.score)
    .map((each) => h("tr", {}, h("th", { scope: "row" }, nameOf(each)), h("td", {}, each.score)));
  return h("table", { class: "last-result" }, h("tbody", {}, rows));
}
