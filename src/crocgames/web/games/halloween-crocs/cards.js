// Pictures of cards, slots and scores.

import { art, icon } from "../../dom/art.js";
import { h, range } from "../../dom/dom.js";
import { fitted } from "../../dom/fit.js";
import { measure } from "../../dom/measure.js";
import { listed } from "../../text/text.js";

/** @type {(game: Game, card: string) => boolean} */
export function isThief(game, card) {
  return game.details.thieves.includes(card);
}

/** @param {string} card */
export function pointsOf(card) {
  return /^candy(\d)$/.exec(card)?.[1];
}

/**
 * The group of similar cards that this one is in. It decides the colour of the frame.
 * @param {Game} game
 * @param {string} card
 */
export function familyOf(game, card) {
  if (pointsOf(card)) return "candy";
  if (isThief(game, card)) return "thief";
  if (["mummy", "devil"].includes(card)) return "block";
  return ["apple", "zombie"].includes(card) ? "apple" : "trick";
}

/**
 * A card's square picture, with a candy's points on it.
 * @param {string} card
 */
export function picture(card) {
  const points = pointsOf(card);
  const square = h(
    "span",
    { class: "picture", "data-card": card, "aria-hidden": true },
    art(`card-${card}`),
    points && h("b", {}, points),
  );
  return points ? measure(square, "picture") : square;
}

/**
 * Whether one more candy in these slots would end the round.
 * @param {Game} game
 * @param {(string | null)[]} cards
 * @param {number} count of slots
 */
export function isOneCandyShort(game, cards, count) {
  const held = cards.filter(Boolean);
  return (
    held.length === count - 1 && held.every((card) => game.details.ending_cards.includes(card))
  );
}

export function back() {
  return art("card-back", "back");
}

/**
 * The end of the key of a card's texts, where a house rule changes what the card does.
 * @param {string} card
 * @param {Options} options
 */
export function variantOf(card, options) {
  const { apple_penalty: cost } = options;
  if (card === "apple" && cost !== "all") return cost ? ".amount" : ".free";
  if (["pirate", "dracula"].includes(card) && options.steal_apples) return ".apples";
  if (card === "devil" && options.devil_takes === "fours") return ".fours";
  return card === "skeleton" && options.skeleton_replays === "actions" ? ".actions" : "";
}

/**
 * What a card does at a table with these options.
 * @param {Game} game
 * @param {string} card
 * @param {Options} options
 */
export function effectOf(game, card, options) {
  return game.t(`does.${card}${variantOf(card, options)}`, { count: options.apple_penalty });
}

/**
 * The same in a few words, which leave out what a Devil takes.
 * @type {typeof effectOf}
 */
export function shortEffectOf(game, card, options) {
  const variant = card === "devil" ? "" : variantOf(card, options);
  return game.t(`short.${card}${variant}`, { count: options.apple_penalty });
}

/**
 * A whole card, with its short text. The prompt shows the full text when the card is raised.
 * @param {Game} game
 * @param {string} card
 * @param {Options} options
 */
export function face(game, card, options) {
  const effect = shortEffectOf(game, card, options);
  const name = game.t(`card.${card}`);
  return h(
    "span",
    { class: "playing-card", "data-family": familyOf(game, card) },
    picture(card),
    h("span", { class: "card-text" }, fitted("b", name), fitted("span", effect)),
  );
}

/**
 * @param {Game} game
 * @param {(string | null)[]} cards
 * @param {number} count of slots
 */
export function slots(game, cards, count) {
  const filled = cards.filter((card) => card !== null).map((card) => game.t(`card.${card}`));
  const label = listed(
    [...filled, game.t("free_slots", { count: count - filled.length })],
    "narrow",
  );
  return h(
    "span",
    { class: "slots", role: "img", "aria-label": label, "--count": count },
    range(count).map((index) => {
      const card = cards[index];
      return h("span", { class: "slot" }, card && picture(card));
    }),
  );
}

/**
 * A seat's score. If an Apple lowers it, the candies' points stand before it, struck out.
 * @param {Game} game
 * @param {Pick<HalloweenView, "points" | "scores" | "slots">} view
 * @param {number} seat
 */
export function score(game, { points, scores, slots }, seat) {
  const spoilt = slots[seat].includes("apple") && (scores[seat] < points[seat] || !scores[seat]);
  const values = { count: points[seat], score: scores[seat] };
  const label = game.t(points[seat] === scores[seat] ? "points" : "points_spoilt", values);
  return h(
    "span",
    { class: spoilt ? "score spoilt" : "score", role: "img", "aria-label": label, title: label },
    points[seat] !== scores[seat] && [h("s", {}, points[seat]), icon("arrow")],
    h("b", {}, scores[seat]),
    h("small", {}, game.t("points.unit", { count: scores[seat] })),
  );
}
