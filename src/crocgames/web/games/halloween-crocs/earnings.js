// What a player's finished games have earned her.

/**
 * @param {Played[]} _played the oldest first
 * @returns {Progress}
 */
export default function earnedBy(_played) {
  return {};
}
