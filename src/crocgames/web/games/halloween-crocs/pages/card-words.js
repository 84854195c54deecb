// What the printed cards and the rules page both say of an edition's cards.

import { sentences } from "../../../text/text.js";
import { effectOf, isThief } from "../cards.js";

/**
 * On paper, no screen keeps a thief from taking too much, so the card itself says so.
 * @param {Game} game
 * @param {string} card
 * @param {Options} options
 */
export function printedEffectOf(game, card, options) {
  const takesLoot = isThief(game, card) || card === "devil";
  const limit = takesLoot && options.overflow === "stay" && game.t("rules.loot_must_fit");
  return sentences(effectOf(game, card, options), limit);
}

/**
 * The kinds of card that the deck holds.
 * @param {Game} game
 * @param {Options} options
 */
export function kindsIn(game, options) {
  return Object.keys(game.options.deck.default).filter((card) => options.deck[card]);
}
