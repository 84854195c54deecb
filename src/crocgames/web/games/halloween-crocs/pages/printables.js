// The cards, drawn for paper.

import { shape } from "../../../dom/art.js";
import { range } from "../../../dom/dom.js";
import { frame, INK, INSIDE, paragraph, picture } from "../../../play/drawing.js";
import { listed, t } from "../../../text/text.js";
import { picture as cardPicture, familyOf, pointsOf, shortEffectOf } from "../cards.js";
import { kindsIn, printedEffectOf } from "./card-words.js";

/** As styles/cards.css has them. */
const FRAMES = {
  candy: "#ffc43b",
  thief: "#e0453a",
  block: "#3d9be6",
  apple: "#5fb441",
  trick: "#8450d8",
};

const NAME = { x: 6, y: 5, width: 51, height: 9 };
const PICTURE = { x: 6.5, y: 16, width: 50, height: 50 };
const EFFECT = { x: 6, y: 67, width: 51, height: 16 };

/**
 * @param {Game} game
 * @param {Options} options
 * @returns {Printables}
 */
export function printables(game, options) {
  const deck = /** @type {OptionSchema & {kind: "counts"}} */ (game.options.deck);
  const kinds = Object.keys(deck.default);
  const nameOf = (/** @type {string} */ card) => game.t(`card.${card}`);
  return {
    cards: Object.fromEntries(kinds.map((card) => [card, nameOf(card)])),
    counts: Object.fromEntries(kinds.map((card) => [card, options.deck[card] ?? 0])),
    kind: (card) => ({ label: nameOf(card), picture: cardPicture(card), most: deck.most }),
    deck: (counts) => kinds.flatMap((card) => range(counts[card]).map(() => card)),
    front: (card, lowInk) => front(game, card, options, lowInk),
    back(_, lowInk) {
      if (!lowInk) return [picture("card-back", INSIDE, false)];
      const pail = picture("pumpkin-pail", { x: 16.5, y: 29, width: 30, height: 30 }, true);
      return [frame(INK, true), pail];
    },
    spaces: [NAME, { ...PICTURE, x: NAME.x, width: NAME.width, height: 49 }, EFFECT],
    reminders: reminders(game, options),
  };
}

/**
 * With the counts, so that the rules card also tells whether the deck is complete.
 * @param {Game} game
 * @param {Options} options
 */
function reminders(game, options) {
  const kinds = kindsIn(game, options);
  const counted = (/** @type {string} */ card) =>
    `${game.t(`card.${card}`)} ×${options.deck[card]}`;
  const candies = kinds.filter(pointsOf);
  const others = kinds
    .filter((card) => !pointsOf(card))
    .map((card) => ({
      symbol: `card-${card}`,
      text: t("labelled", { label: counted(card), value: shortEffectOf(game, card, options) }),
    }));
  // A line must not break between a candy and its count.
  const text = listed(
    candies.map((card) => counted(card).replaceAll(" ", "\u00a0")),
    "narrow",
  );
  return candies.length ? [{ symbol: `card-${candies[0]}`, text }, ...others] : others;
}

/**
 * Its name is in the corner that a fan leaves in sight.
 * @param {Game} game
 * @param {string} card
 * @param {Options} options
 * @param {boolean} lowInk
 */
function front(game, card, options, lowInk) {
  const colour = FRAMES[familyOf(game, card)];
  const points = pointsOf(card);
  const name = points ? { ...NAME, x: 17, width: 40 } : NAME;
  const disc = { cx: 10, cy: 10, r: 5, stroke: colour, "stroke-width": 0.5 };
  const badge = points && [
    shape("circle", { ...disc, fill: lowInk ? "none" : colour }),
    paragraph(points, { x: 5, y: 5, width: 10, height: 10 }, { size: 8, bold: true }),
  ];
  return [
    frame(colour, lowInk),
    picture(`card-${card}`, PICTURE, lowInk),
    paragraph(game.t(`card.${card}`), name, { size: 6.5, bold: true, align: "left" }),
    ...(badge || []),
    paragraph(printedEffectOf(game, card, options), EFFECT, { size: 3.5 }),
  ];
}
