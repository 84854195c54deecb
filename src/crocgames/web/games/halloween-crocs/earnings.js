// What a player's finished games have earned her.

import { RUNGS } from "./rungs.js";
import { duelsWith, outcomeOf, STARS, seriesOf } from "./stars.js";

/**
 * @param {Played[]} played the oldest first
 * @returns {Progress}
 */
export default function earnedBy(played) {
  const levelsWhere = (/** @type {(duels: Summary[]) => boolean} */ isEarned) =>
    RUNGS.filter((rung) => isEarned(duelsWith(played, rung))).map(({ level }) => level);
  return {
    [STARS.win]: levelsWhere((duels) => seriesOf(duels).flat().includes("won")),
    [STARS.series]: levelsWhere((duels) => seriesOf(duels).map(outcomeOf).includes("won")),
    [STARS.challenge]: levelsWhere((duels) => duels.some(({ duel }) => duel?.challenge_met)),
  };
}
