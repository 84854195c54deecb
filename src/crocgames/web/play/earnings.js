// What a player has earned. It follows from her stored games, by each game's `earnings.js`.

import { loaded } from "../base/files.js";
import { listGames } from "../device/kept-games.js";
import { players, roster } from "../device/players.js";
import { addProgress, progress, together } from "../device/progress.js";
import { playedBy } from "../device/roster.js";
import { whenKept } from "./keep-game.js";

/**
 * @param {Player} player
 * @param {string} game
 * @returns {Promise<Earnings>}
 */
export async function earningsOf(player, game) {
  // What is kept for her still shows if the history is blocked.
  const played = await gamesOf(player, game).catch(() => []);
  const all = together(progress(player), await earnedBy(game, played));
  return { player, played, of: (kind) => all[kind] ?? [] };
}

/**
 * Keeps what the stored games have earned, so that it outlasts them.
 * @param {string[]} games
 * @returns {Promise<boolean>} whether there was room
 */
export async function keepEarnings(games) {
  const keep = async (/** @type {Player} */ player, /** @type {string} */ game) =>
    addProgress(player, await earnedBy(game, await gamesOf(player, game)));
  const kept = players().flatMap((player) => games.map((game) => keep(player, game)));
  return (await Promise.all(kept)).every(Boolean);
}

/** For a game that the history could not take. @param {Summary} game */
export async function keepEarningsOf(game) {
  for (const player of players()) {
    addProgress(player, await earnedBy(game.game, playedBy(roster(), player.id, [game])));
  }
}

/**
 * @param {Player} player
 * @param {string} game
 */
async function gamesOf({ id }, game) {
  await whenKept();
  return playedBy(roster(), id, (await listGames([game])).games.reverse());
}

/**
 * @param {string} game
 * @param {Played[]} played
 * @returns {Promise<Progress>}
 */
async function earnedBy(game, played) {
  return (await loaded(import(`../games/${game}/earnings.js`))).default(played);
}
