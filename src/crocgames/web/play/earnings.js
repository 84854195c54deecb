// What a player has earned. It follows from her stored games, by each game's `earnings.js`.

import { loaded } from "../base/files.js";
import { Refused } from "../base/refusals.js";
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
  const played = playedBy(roster(), player.id, await stored(game).catch(() => []));
  const all = together(progress(player), await earnedBy(game, played));
  return { player, played, of: (kind) => all[kind] ?? [] };
}

/**
 * Keeps what the stored games have earned, before they are deleted.
 * @param {string[]} games
 * @throws {Refused} if there is no room, since deleting them would then take it away
 */
export async function keepEarnings(games) {
  const kept = await Promise.all(games.map(async (game) => keep(game, await stored(game))));
  if (!kept.every(Boolean)) throw new Refused({ code: "no_storage" });
}

/** For a game that the history could not take. @param {Summary} summary */
export function keepEarningsOf(summary) {
  return keep(summary.game, [summary]);
}

/**
 * @param {string} game
 * @param {Summary[]} summaries
 * @returns {Promise<boolean>} whether there was room for every player's
 */
async function keep(game, summaries) {
  const kept = players().map(async (player) =>
    addProgress(player, await earnedBy(game, playedBy(roster(), player.id, summaries))),
  );
  return (await Promise.all(kept)).every(Boolean);
}

/** The oldest first. @param {string} game */
async function stored(game) {
  await whenKept();
  return (await listGames([game])).games.reverse();
}

/**
 * @param {string} game
 * @param {Played[]} played
 * @returns {Promise<Progress>}
 */
async function earnedBy(game, played) {
  return (await loaded(import(`../games/${game}/earnings.js`))).default(played);
}
