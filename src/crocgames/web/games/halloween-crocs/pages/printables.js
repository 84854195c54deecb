// The cards, drawn for paper.

import { shape } from "../../../dom/art.js";
import { range } from "../../../dom/dom.js";
import { frame, INK, INSIDE, paragraph, picture } from "../../../play/drawing.js";
import { usualOptions } from "../../../play/table-rules.js";
import { t } from "../../../text/text.js";
import { picture as cardPicture, effectOf, familyOf, pointsOf } from "../cards.js";

/** As styles/cards.css has them. */
const FRAMES = {
  candy: "#ffc43b",
  thief: "#e0453a",
  block: "#3d9be6",
  apple: "#5fb441",
  trick: "#8450d8",
};

/**
 * @param {Game} game
 * @returns {Printables}
 */
export function printables(game) {
  const deck = /** @type {OptionSchema & {kind: "counts"}} */ (game.options.deck);
  const kinds = Object.keys(deck.default);
  const nameOf = (/** @type {string} */ card) => game.t(`card.${card}`);
  return {
    cards: Object.fromEntries(kinds.map((card) => [card, nameOf(card)])),
    counts: (options) => Object.fromEntries(kinds.map((card) => [card, options.deck[card] ?? 0])),
    kind: (card) => ({ label: nameOf(card), picture: cardPicture(card), most: deck.most }),
    deck: (counts) => kinds.flatMap((card) => range(counts[card]).map(() => card)),
    front: (card, lowInk) => front(game, card, lowInk),
    back(_, lowInk) {
      if (!lowInk) return [picture("card-back", INSIDE, false)];
      const pail = picture("pumpkin-pail", { x: 16.5, y: 29, width: 30, height: 30 }, true);
      return [frame(INK, true), pail];
    },
    reminders: kinds
      .filter((card) => !pointsOf(card))
      .map((card) => ({
        symbol: `card-${card}`,
        text: t("labelled", { label: nameOf(card), value: game.t(`short.${card}`) }),
      })),
  };
}

/**
 * Its name is in the corner that a fan leaves in sight.
 * @param {Game} game
 * @param {string} card
 * @param {boolean} lowInk
 */
function front(game, card, lowInk) {
  const colour = FRAMES[familyOf(game, card)];
  const points = pointsOf(card);
  const name = { x: points ? 17 : 6, y: 5, width: points ? 40 : 51, height: 9 };
  const disc = { cx: 10, cy: 10, r: 5, stroke: colour, "stroke-width": 0.5 };
  const badge = points && [
    shape("circle", { ...disc, fill: lowInk ? "none" : colour }),
    paragraph(points, { x: 5, y: 5, width: 10, height: 10 }, { size: 8, bold: true }),
  ];
  const effect = effectOf(game, card, usualOptions(game));
  return [
    frame(colour, lowInk),
    picture(`card-${card}`, { x: 6.5, y: 16, width: 50, height: 50 }, lowInk),
    paragraph(game.t(`card.${card}`), name, { size: 6.5, bold: true, centred: false }),
    ...(badge || []),
    paragraph(effect, { x: 6, y: 67, width: 51, height: 16 }, { size: 3.5 }),
  ];
}
