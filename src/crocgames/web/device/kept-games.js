// Tells the history's sound games from its damaged ones. A backup holds only sound ones.

import { readRounds, storedGames, storedSummaries } from "./history-store.js";
import { isAvatar, isId, isListOf, isObject, isText, isWhole } from "./soundness.js";

const MOST_SEATS = 16;
/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

/** @type {Record<string, (value: Json) => boolean>} */
const PARTS_OF_A_GAME = {
  id: isId,
  game: isText,
  ended: (ended) => isWhole(ended, END_OF_TIME),
  tournament: (plan) => plan === null || isObject(plan),
  players: (players) =>
    isListOf(players, isSeat) && players.length >= 2 && players.length <= MOST_SEATS,
  rounds: (rounds) => isListOf(rounds, isRecord) && rounds.length > 0,
};
const PARTS_OF_A_SUMMARY = { ...PARTS_OF_A_GAME, rounds: Number.isInteger };

/** @param {Json} player */
function isSeat(player) {
  return (
    isText(player?.name) &&
    isAvatar(player.avatar) &&
    (player.level === null || isText(player.level)) &&
    Number.isInteger(player.score) &&
    [player.yours, player.won].every((flag) => typeof flag === "boolean")
  );
}

/** @param {Json} record */
function isRecord(record) {
  return isObject(record?.options) && isListOf(record.moves, isText);
}

/**
 * The name of a game's first part that is missing or wrong.
 * @param {Json} game
 */
export function faultOf(game, parts = PARTS_OF_A_GAME) {
  return Object.keys(parts).find((part) => !parts[part](game?.[part]));
}

/**
 * @param {string[]} known the games that there are
 * @returns {Promise<{games: Summary[], damaged: IDBValidKey[]}>} the latest first
 */
export async function listGames(known) {
  const found = sorted(await storedSummaries(), known, PARTS_OF_A_SUMMARY);
  found.games.sort((a, b) => b.ended - a.ended);
  return found;
}

/**
 * @param {string[]} known the games that there are
 * @returns {Promise<{games: KeptGame[], damaged: IDBValidKey[]}>}
 */
export async function wholeGames(known) {
  const { summaries, texts } = await storedGames();
  const all = summaries.map((each) => ({ ...each, rounds: readRounds(each, texts.get(each.id)) }));
  return sorted(all, known, PARTS_OF_A_GAME);
}

/**
 * @param {Json[]} all
 * @param {string[]} known
 * @param {typeof PARTS_OF_A_GAME} parts
 */
function sorted(all, known, parts) {
  const [games, damaged] = /** @type {Json[][]} */ ([[], []]);
  for (const game of all) {
    if (known.includes(game.game) && !faultOf(game, parts)) games.push(game);
    else damaged.push(game.id);
  }
  return { games, damaged };
}
