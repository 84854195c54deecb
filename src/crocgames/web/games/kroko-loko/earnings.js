// What a player's finished games have earned her.

/**
 * A game owes her one sticker of her choice. An older one gave her all that she found.
 * @param {Played[]} played the oldest first
 * @returns {Progress}
 */
export default function earnedBy(played) {
  return {
    stickers: played.flatMap(({ seat }) => (seat.chooses_sticker ? [] : (seat.stickers ?? []))),
    "stickers.owed": played.filter(({ seat }) => seat.chooses_sticker).map(({ game }) => game.id),
  };
}
