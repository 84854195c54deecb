// What set-up has chosen for a game. It is remembered, and a table is opened from it.

import { api, newKey } from "../common/api.js";
import { preferences, remember } from "../common/preferences.js";
import { go } from "../common/router.js";

/**
 * @typedef {{name: string, avatar: number, level: string | null}} Player a bot has a level
 * @typedef {object} Plan
 * @property {Player[]} players
 * @property {number} first
 * @property {Options} options
 * @property {{rounds?: number, target?: number} | null} tournament
 * @property {number | null} [clock] seconds a move
 */

/**
 * @param {Game} game
 * @returns {Plan}
 */
export function latestPlan(game) {
  const players = [
    { name: "", avatar: 0, level: null },
    { name: "", avatar: 1, level: game.defaultLevel },
  ];
  const fresh = { players, first: 0, options: {}, tournament: null };
  return structuredClone(preferences.plans[game.name] ?? fresh);
}

/**
 * @param {Game} game
 * @param {Plan} plan
 */
export function keepPlan(game, plan) {
  remember({ plans: { ...preferences.plans, [game.name]: plan } });
}

/**
 * One person against one bot, with the names and house rules used last.
 * @param {Game} game
 * @returns {Plan}
 */
export function quickPlan(game) {
  const { players, options } = latestPlan(game);
  const person = players.find(({ level }) => !level) ?? { name: "", avatar: 0, level: null };
  const spare = { name: "", avatar: person.avatar ? 0 : 1, level: game.defaultLevel };
  const bot = players.find(({ level, avatar }) => level && avatar !== person.avatar) ?? spare;
  return { players: [person, bot], first: 0, options, tournament: null };
}

/**
 * @param {Game} game
 * @param {Plan} plan
 */
export async function openTable(game, plan, withGuests = false) {
  // In a waiting room, whoever sits at the top starts.
  const top = withGuests ? plan.first : 0;
  const players = [...plan.players.slice(top), ...plan.players.slice(0, top)];
  const seats = players.map(({ name, avatar, level }) => ({
    ...(level ? { kind: "bot", level } : { kind: "here" }),
    // Sent rather than left empty, so that it is the same on every screen and in the record.
    name: name.trim() || game.nameOf({ name: "", avatar }),
    avatar,
  }));
  const table = await api("tables", {
    game: game.name,
    options: { ...plan.options, first: plan.first - top },
    start: withGuests ? "host" : "full",
    clock: plan.clock,
    seats,
    tournament: plan.tournament,
    pace: preferences.pace,
    key: newKey(),
  });
  await go(`t/${table.id}`);
}
