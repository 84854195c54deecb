// The ladder's stars, and the costumes that they unlock.

import { RUNGS, rungIn } from "./rungs.js";

/**
 * @typedef {keyof typeof STARS} Star
 * @typedef {"won" | "lost"} Outcome
 * @typedef {object} RungStanding
 * @property {Rung} rung
 * @property {boolean} isReached every rung below it has been beaten
 * @property {Star[]} stars
 * @property {Outcome[]} series the latest best of three, which may be decided
 * @typedef {{player: Player, rungs: RungStanding[], stars: number}} LadderStanding
 */

/** Each with the name of its list of levels. Backups hold these names. */
export const STARS = { win: "ladder", series: "ladder.series", challenge: "ladder.challenge" };
export const STAR_NAMES = /** @type {Star[]} */ (Object.keys(STARS));
export const ALL_STARS = RUNGS.length * STAR_NAMES.length;

export const UNLOCKS = [
  { avatar: 16, stars: 3 },
  { avatar: 17, stars: 9 },
  { avatar: 18, stars: 16 },
  { avatar: 19, stars: ALL_STARS },
];

/**
 * @param {Played[]} played
 * @param {Rung} rung
 */
export function duelsWith(played, rung) {
  return played
    .map(({ game }) => game)
    .filter((game) => game.duel && rungIn(game.players) === rung);
}

/**
 * Each best of three begins when the one before is decided. A tie is played again.
 * @param {Summary[]} duels the oldest first
 */
export function seriesOf(duels) {
  /** @type {Outcome[][]} */
  const all = [];
  for (const [person, bot] of duels.map(({ players }) => players)) {
    if (person.won === bot.won) continue;
    if (!all.length || outcomeOf(all[all.length - 1])) all.push([]);
    all[all.length - 1].push(person.won ? "won" : "lost");
  }
  return all;
}

/**
 * @param {Outcome[]} series
 * @returns {Outcome | undefined} nothing while it is undecided
 */
export function outcomeOf(series) {
  return series.find((outcome, index) => series.indexOf(outcome) < index);
}

/**
 * @param {Earnings} earnings
 * @returns {LadderStanding}
 */
export function standingFrom({ player, played, of }) {
  const rungs = RUNGS.map((rung, index) => {
    const isReached = RUNGS.slice(0, index).every(({ level }) => of(STARS.win).includes(level));
    const stars = STAR_NAMES.filter((star) => isReached && of(STARS[star]).includes(rung.level));
    return { rung, isReached, stars, series: seriesOf(duelsWith(played, rung)).pop() ?? [] };
  });
  return { player, rungs, stars: rungs.flatMap(({ stars }) => stars).length };
}
