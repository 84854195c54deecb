// Who has beaten whom, over the finished games of one kind.

/**
 * @typedef {Api["FinishedPlayer"]} Player
 * @typedef {{players: Player[], wins: number[], games: number}} Rivalry
 */

/** Two people are regulars once they have met so often. */
const LEAST_MEETINGS = 2;

/** A tournament that was broken off has no winner. @param {Summary} summary */
export function isDecided({ players }) {
  return players.some(({ won }) => won);
}

/**
 * People are known by name, in any case. Each is shown as in their latest game.
 * @param {Summary[]} games the latest first
 * @returns {Rivalry[]} those who have met most often first
 */
export function rivalries(games) {
  /** @type {Map<string, Rivalry>} */
  const pairs = new Map();
  for (const { players } of games) {
    const people = players
      .filter(({ level }) => !level)
      .map((player) => ({ player, key: player.name.normalize("NFKC").toLowerCase() }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    for (const [index, one] of people.entries()) {
      for (const other of people.slice(index + 1)) {
        const both = [one.player, other.player];
        const key = `${one.key}\n${other.key}`;
        const pair = pairs.get(key) ?? { players: both, wins: [0, 0], games: 0 };
        pairs.set(key, pair);
        pair.games++;
        for (const side of [0, 1]) pair.wins[side] += Number(both[side].won);
      }
    }
  }
  return [...pairs.values()]
    .filter((pair) => pair.games >= LEAST_MEETINGS)
    .sort((a, b) => b.games - a.games);
}

/**
 * A game counts once for each level in it, and as won if someone on this device won it.
 * @param {Summary[]} games
 */
export function winsByLevel(games) {
  /** @type {Map<string, {wins: number, games: number}>} */
  const levels = new Map();
  for (const { players } of games) {
    const isWon = players.some(({ yours, won }) => yours && won);
    for (const level of new Set(players.flatMap((player) => player.level ?? []))) {
      const { wins, games } = levels.get(level) ?? { wins: 0, games: 0 };
      levels.set(level, { wins: wins + Number(isWon), games: games + 1 });
    }
  }
  return levels;
}
