// One player's stickers, where she has put them, and what that has earned her.

import { choose, chosen } from "../../../device/players.js";
import { earn, earned } from "../../../device/progress.js";
import { earningsOf } from "../../../play/earnings.js";
import { animalsOf, HABITATS } from "../pages/animals.js";
import { nextOffer } from "./offer.js";

/**
 * @typedef {[number, number]} Spot how far across and down its scene, each from 0 to 1
 * @typedef {Awaited<ReturnType<typeof collectionOf>>} Collection
 */

/**
 * What is kept is read afresh each time, since another tab may have added to it.
 * @param {Player} player
 * @param {Game} game
 */
export async function collectionOf(player, game) {
  const { played, of: atFirst } = await earningsOf(player, game.name);
  /** @param {string} kind */
  const of = (kind) => [...new Set([...atFirst(kind), ...earned(player, kind)])];
  /** @param {string} animal */
  const has = (animal) => of("stickers").includes(animal);

  /** @param {string} animal @returns {Spot | undefined} */
  function spotOf(animal) {
    const spot = chosen(player, `spot.${animal}`);
    const isSound = Array.isArray(spot) && [spot[0], spot[1]].every((at) => at >= 0 && at <= 1);
    return isSound && has(animal) ? [spot[0], spot[1]] : undefined;
  }

  return {
    player,
    played,
    of,
    has,
    spotOf,
    offer: () => nextOffer({ of, played }, HABITATS.flatMap(animalsOf)),

    /** Those of a habitat that she has yet to place. @param {string} habitat */
    waiting: (habitat) => animalsOf(habitat).filter((animal) => has(animal) && !spotOf(animal)),

    /**
     * @param {import("./offer.js").Offer} offer
     * @param {string} animal
     * @returns {boolean} false if she has chosen already, as in another tab
     */
    take({ game, kind }, animal) {
      if (of("stickers.chosen").includes(game) || of(kind).includes(animal)) return false;
      // Her spots outlast "Delete everything".
      if (!has(animal) && chosen(player, `spot.${animal}`)) choose(player, `spot.${animal}`, null);
      earn(player, { [kind]: [animal], "stickers.chosen": [game] });
      return true;
    },

    /** @param {string} animal @param {Spot | null} spot */
    place(animal, spot) {
      choose(player, `spot.${animal}`, spot?.map((at) => Math.round(at * 1000) / 1000) ?? null);
    },

    /**
     * If the scene is full for the first time, she gets its outfit and puts it on.
     * @param {string} habitat
     */
    earnOutfit(habitat) {
      if (of("outfits").includes(habitat) || !animalsOf(habitat).every(spotOf)) return false;
      earn(player, { outfits: [habitat] });
      choose(player, "outfit", habitat);
      return true;
    },
  };
}
