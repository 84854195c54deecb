// What this device last saw of its latest tables, so that it can be told what it has missed.

import { localValue } from "../storage/local-value.js";

const TABLES_KEPT = 20;

/**
 * @typedef {object} LastSeen
 * @property {string} id
 * @property {number | null} round the round in play when last seen; null once its end was seen
 * @property {Pick<Seat, "player" | "name" | "avatar">[]} players its own
 * @property {string} [rules] those of the next deal
 * @property {{round: number, cursor: number}} [shown] how far its moves have been in sight
 * @property {number} [reactedAt] when the latest reaction that was in sight was made
 */

/** The latest first. */
const tables = localValue("crocgames.last-seen", /** @type {LastSeen[]} */ ([]));
/** @type {Set<string>} as "TABLE PLAYER" */
const givenUp = new Set();

/** @param {string} id */
export function lastSeen(id) {
  return seenTables().find((table) => table.id === id) ?? { id, round: null, players: [] };
}

/** The table at which this device last played, if it has not seen that round end. */
export function awaitedEnding() {
  const [latest] = seenTables();
  return latest?.round && latest.players.length ? latest.id : undefined;
}

/** The tables at which this device has played a round, and not seen it end. */
export function awaitedEndings() {
  return seenTables().flatMap(({ id, round, players }) =>
    round && players.length ? { id, round } : [],
  );
}

/** Leaves out damaged entries. */
function seenTables() {
  return tables.read().filter((table) => Array.isArray(table?.players));
}

/**
 * @param {string} id
 * @param {Partial<LastSeen>} changes
 */
export function noteSeen(id, changes) {
  const table = { ...lastSeen(id), ...changes };
  const others = seenTables().filter((other) => other.id !== id);
  tables.write((table.players.length ? [table, ...others] : others).slice(0, TABLES_KEPT));
}

/**
 * Notes that this device is giving up a player itself, so that it is not told of the loss.
 * @param {string} id
 * @param {number} player
 */
export function expectToLose(id, player) {
  givenUp.add(`${id} ${player}`);
  noteSeen(id, { players: lastSeen(id).players.filter((seat) => seat.player !== player) });
}

/**
 * @param {string} id
 * @param {number} player
 */
export function wasGivenUp(id, player) {
  return givenUp.has(`${id} ${player}`);
}
