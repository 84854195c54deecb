// Opens a duel of the ladder, and tells whose a duel is.

import { playerWith, roster } from "../../../device/players.js";
import { whoSat } from "../../../device/roster.js";
import { seatFor } from "../../../play/seating.js";
import { unusual, usualOptions } from "../../../play/table-rules.js";
import { createTable, quickSetup } from "../../../play/table-setup.js";
import { api } from "../../../transports/api.js";
import { go } from "../../../widgets/router.js";
import { rungIn } from "../rungs.js";

/**
 * The rung and the player, if these are the seats and the rules of a duel.
 * @param {Game} game
 * @param {{name: string, avatar: number, level: string | null, profile?: string}[]} seats
 * @param {{options: Options, tournament: unknown}} rules
 */
export function duelOf(game, seats, { options, tournament }) {
  const rung = rungIn(seats);
  if (!rung || tournament || Object.keys(unusual(game, options)).length > 0) return;
  // As the history will judge it, so a duel from before there were players is the first one's.
  const seat = { ...seats[0], yours: true, helper: false, score: 0, won: false };
  const [player] = whoSat(roster(), { players: [seat] });
  return player && !player.removed ? { rung, player } : undefined;
}

/**
 * @param {Game} game
 * @param {Snapshot} table
 */
export function duelAt(game, table) {
  return game.isDuel?.(table) ? duelOf(game, table.seats, table) : undefined;
}

/**
 * A duel by the printed rules, which she starts. One that she left unfinished goes on.
 * @param {Game} game
 * @param {Rung} rung
 * @param {Player} player
 */
export async function playDuel(game, rung, player, { hints, clock } = quickSetup(game)) {
  const begun = (await api.unfinished()).find((table) => {
    const duel = table.game === game.name ? duelAt(game, table) : undefined;
    return table.status === "playing" && duel?.rung === rung && duel.player.id === player.id;
  });
  const { level, avatar } = rung;
  // She may have put on a costume since the page was drawn.
  const person = seatFor(game, playerWith(player.id) ?? player, [avatar]);
  const players = [person, { name: "", avatar, level }];
  const setup = { players, first: 0, options: usualOptions(game), tournament: null, hints, clock };
  await go(`t/${(begun ?? (await createTable(game, setup))).id}`);
}
