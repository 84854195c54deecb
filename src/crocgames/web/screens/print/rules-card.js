// A card with how to play on its front, and what each card or face does on its back.

import { frame, INK, INSIDE, paragraph, picture } from "../../play/drawing.js";

const TEXT = { x: INSIDE.x + 3, width: INSIDE.width - 6 };

/**
 * @param {Game} game
 * @param {Rulebook} rulebook
 */
export function rulesFront(game, { steps }) {
  const room = 68;
  // Each step has room for its share of the letters, and for a line that it leaves half empty.
  const weights = steps.map(({ text }) => text.length + 30);
  const total = weights.reduce((sum, weight) => sum + weight);
  let y = 15;
  const lines = steps.flatMap(({ text }, step) => {
    const height = (room * weights[step]) / total;
    const box = { x: TEXT.x + 5, y, width: TEXT.width - 5, height };
    y += height;
    return [
      paragraph(String(step + 1), { ...box, x: TEXT.x, width: 3 }, { size: 4, bold: true }),
      paragraph(text, box, { size: 2.9, centred: false }),
    ];
  });
  const title = paragraph(game.title, { ...TEXT, y: 6, height: 8 }, { size: 5.5, bold: true });
  return [frame(INK, true), title, ...lines];
}

/**
 * @param {Printables["reminders"]} reminders
 * @param {boolean} lowInk
 */
export function rulesBack(reminders, lowInk) {
  const height = (INSIDE.height - 4) / reminders.length;
  const side = height * 0.9;
  const lines = reminders.flatMap(({ symbol, text }, row) => {
    const y = INSIDE.y + 2 + row * height;
    const words = { x: TEXT.x + side + 1, y, width: TEXT.width - side, height };
    return [
      picture(symbol, { x: TEXT.x - 1, y: y + height * 0.05, width: side, height: side }, lowInk),
      paragraph(text, words, { size: 2.7, centred: false }),
    ];
  });
  return [frame(INK, true), ...lines];
}
