// Which stickers a player may choose from. It needs no page.

/** How many she is offered if she found nothing that she lacks. */
const GIFTS = 3;

/**
 * @typedef {object} Offer
 * @property {string} game the ID of the game that owes it
 * @property {"stickers" | "stickers.babies"} kind the list that her choice joins
 * @property {string[]} animals
 */

/**
 * The latest game's first. Once she has every animal, each can get a baby.
 * @param {Pick<Earnings, "of" | "played">} earnings
 * @param {string[]} animals all that there are
 * @returns {Offer | undefined}
 */
export function nextOffer({ of, played }, animals) {
  const settled = new Set(of("stickers.chosen"));
  // A game that is not in the history is owed as its ID, and then any animals that she found.
  const [game, ...noted] =
    of("stickers.owed")
      .map((item) => item.split(" "))
      .reverse()
      .find(([id]) => !settled.has(id)) ?? [];
  if (!game) return undefined;
  const stored = played.find((each) => each.game.id === game)?.seat.stickers;
  const found = Array.isArray(stored) ? stored : noted;
  for (const kind of /** @type {const} */ (["stickers", "stickers.babies"])) {
    const owned = of(kind);
    const lacking = animals.filter((animal) => !owned.includes(animal));
    const hers = lacking.filter((animal) => found.includes(animal));
    if (lacking.length) return { game, kind, animals: hers.length ? hers : gifts(lacking, game) };
  }
  return undefined;
}

/**
 * They follow from the game's ID, so that a reload offers the same.
 * @param {string[]} lacking
 * @param {string} game
 */
function gifts(lacking, game) {
  const start = [...game].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const count = Math.min(GIFTS, lacking.length);
  const step = Math.floor(lacking.length / count);
  return Array.from({ length: count }, (_, at) => lacking[(start + at * step) % lacking.length]);
}
