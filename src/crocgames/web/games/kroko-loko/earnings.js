// What a player's finished games have earned her.

/**
 * @param {Played[]} played the oldest first
 * @returns {Progress}
 */
export default function earnedBy(played) {
  return { stickers: played.flatMap(({ seat }) => seat.stickers ?? []) };
}
