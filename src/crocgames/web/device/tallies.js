// Who has beaten whom, over the finished games of one kind.

import { asRead, whoSat } from "./roster.js";

/**
 * @typedef {{seat: Api["FinishedPlayer"], player?: Player}} Rival as in their latest game
 * @typedef {{rivals: Rival[], wins: number[], games: number}} Rivalry
 */

/** Two people are regulars once they have met so often. */
const LEAST_MEETINGS = 2;

/** A tournament that was broken off has no winner. @param {Summary} summary */
export function isDecided({ players }) {
  return players.some(({ won }) => won);
}

/**
 * @param {Player[]} roster
 * @param {Summary[]} games the latest first
 * @returns {Rivalry[]} those who have met most often first
 */
export function rivalries(roster, games) {
  const tables = games.map((game) => peopleIn(roster, game));
  // Visitors, and people in games from before there were players, have only their names. They are
  // taken for whoever first played under that name.
  const idByName = new Map(tables.flat().flatMap(({ id, name }) => (id ? [[name, id]] : [])));
  /** @type {Map<string, Rivalry>} */
  const pairs = new Map();
  for (const table of tables) {
    const people = table
      .map(({ id, name, ...rival }) => ({ rival, key: id ?? idByName.get(name) ?? ` ${name}` }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    for (const [index, one] of people.entries()) {
      for (const other of people.slice(index + 1).filter(({ key }) => key !== one.key)) {
        const rivals = [one.rival, other.rival];
        const key = `${one.key}\n${other.key}`;
        const pair = pairs.get(key) ?? { rivals, wins: [0, 0], games: 0 };
        pairs.set(key, pair);
        pair.games++;
        for (const side of [0, 1]) pair.wins[side] += Number(rivals[side].seat.won);
      }
    }
  }
  return [...pairs.values()]
    .filter((pair) => pair.games >= LEAST_MEETINGS)
    .sort((a, b) => b.games - a.games);
}

/**
 * @param {Player[]} roster
 * @param {Summary} game
 */
function peopleIn(roster, game) {
  const sat = whoSat(roster, game);
  return game.players.flatMap((seat, at) => {
    const player = sat[at];
    const id = player?.id ?? seat.profile;
    return seat.level ? [] : { seat, player, id, name: asRead(seat.name) };
  });
}

/**
 * A game counts once for each level in it.
 * @param {Played[]} played one player's
 */
export function winsByLevel(played) {
  /** @type {Map<string, {wins: number, games: number}>} */
  const levels = new Map();
  for (const { game, seat } of played) {
    for (const level of new Set(game.players.flatMap((each) => each.level ?? []))) {
      const { wins, games } = levels.get(level) ?? { wins: 0, games: 0 };
      levels.set(level, { wins: wins + Number(seat.won), games: games + 1 });
    }
  }
  return levels;
}
