// How well a player remembers, over several games: 0 is what luck gives, and 1 is every card.

/** @typedef {Required<Api["Memory"]>} Memory */

const RECENT_GAMES = 5;
/** So many chances are taken as missed, so that one lucky game does not make the bot strong. */
const CAUTION = 2;
/** Fewer say too little to put a number on. */
const LEAST_CHANCES = 15;
const MOST_GAMES_COMPARED = 10;
/** A change counts from so many standard errors. It is high, since a parent looks many times. */
const SURE = 2.5;
const MOST_DOTS = 30;

/**
 * Those of her games that tested her memory.
 * @param {Played[]} played
 * @returns {Memory[]}
 */
export function memories(played) {
  return played.flatMap(({ seat }) => {
    const { chances = 0, found = 0, luck = 0 } = seat.memory ?? {};
    const isSound = [chances, found, luck].every((count) => Number.isFinite(count) && count >= 0);
    return isSound && found <= chances && luck < chances ? { chances, found, luck } : [];
  });
}

/** @param {Memory[]} games @returns {Memory} */
function pooled(games) {
  const sum = (/** @type {keyof Memory} */ key) => games.reduce((all, one) => all + one[key], 0);
  return { chances: sum("chances"), found: sum("found"), luck: sum("luck") };
}

/** @param {Memory} memory */
function share({ chances, found, luck }, caution = 0) {
  return Math.max(0, (found - luck) / (chances - luck + caution));
}

/** @param {Memory} memory */
function standardError({ chances, found, luck }) {
  const rate = (found + 1) / (chances + 2);
  return Math.sqrt(chances * rate * (1 - rate)) / (chances - luck);
}

/** What a bot is told of her, in percent. @param {Memory[]} games the oldest first */
export function recentMemory(games) {
  return Math.round(100 * share(pooled(games.slice(-RECENT_GAMES)), CAUTION));
}

/**
 * Compares her first games with her latest. The figures are out of ten.
 * @param {Memory[]} games the oldest first
 * @returns {{verdict: "few" | "luck" | "early" | "steady" | "grown" | "dipped", before?: number,
 *   now?: number}}
 */
export function growth(games) {
  const all = pooled(games);
  if (games.length < 2 || all.chances < LEAST_CHANCES) return { verdict: "few" };
  const count = Math.min(Math.floor(games.length / 2), MOST_GAMES_COMPARED);
  const [first, last] = [games.slice(0, count), games.slice(-count)].map(pooled);
  const outOfTen = (/** @type {Memory} */ memory) => Math.round(10 * share(memory));
  const [before, now] = [first, last].map(outOfTen);
  const canCompare = count >= 3 && Math.min(first.chances, last.chances) >= LEAST_CHANCES;
  const margin = SURE * Math.hypot(standardError(first), standardError(last));
  if (canCompare && before !== now && Math.abs(share(last) - share(first)) > margin) {
    return { verdict: now > before ? "grown" : "dipped", before, now };
  }
  const lately = pooled(games.slice(-MOST_GAMES_COMPARED));
  if (!outOfTen(lately) || share(lately) < 2 * standardError(lately)) return { verdict: "luck" };
  return { verdict: canCompare ? "steady" : "early", now: outOfTen(lately) };
}

/**
 * A dot for each game, or for each few if there are many, and the trend around it.
 * @param {Memory[]} games
 */
export function dots(games) {
  const count = Math.min(games.length, MOST_DOTS);
  const start = (/** @type {number} */ dot) => Math.round((dot * games.length) / count);
  const between = (/** @type {number} */ from, /** @type {number} */ to) =>
    share(pooled(games.slice(start(Math.max(from, 0)), start(to))));
  return Array.from({ length: count }, (_, dot) => ({
    own: between(dot, dot + 1),
    trend: between(dot - 3, dot + 4),
  }));
}
