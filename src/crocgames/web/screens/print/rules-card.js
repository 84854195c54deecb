// A card with how to play on its front, and what each card or face does on its back. An edition
// with house rules has a second card, which lists them.

import { CARD, frame, INK, INSIDE, paragraph, picture } from "../../play/drawing.js";

const TEXT = { x: INSIDE.x + 3, width: INSIDE.width - 6 };
/** What the headings leave of a front. */
const BODY = { y: 17.5, height: 66 };
/** So that a few lines are not spread over the whole card. */
const TALLEST_ROW = 13;

/** Mirrored, if the language runs from right to left. @param {import("../../play/drawing.js").Box} box */
function asRead(box) {
  return document.dir === "rtl" ? { ...box, x: CARD.width - box.x - box.width } : box;
}

/**
 * @param {string} title
 * @param {string} edition its name
 * @param {string[]} lines
 * @param {(index: number) => string} mark what stands before a line
 */
export function listFront(title, edition, lines, mark) {
  // Each has room for its share of the letters, and for a line that it leaves half empty.
  const weights = lines.map((text) => text.length + 30);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const room = Math.min(BODY.height, lines.length * (TALLEST_ROW + 1));
  let { y } = BODY;
  const rows = lines.flatMap((text, index) => {
    const height = (room * weights[index]) / total;
    const box = { x: TEXT.x + 5, y, width: TEXT.width - 5, height };
    y += height;
    return [
      paragraph(mark(index), asRead({ ...box, x: TEXT.x, width: 3 }), { size: 4, bold: true }),
      paragraph(text, asRead(box), { size: 2.9, align: "start" }),
    ];
  });
  return [
    frame(INK, true),
    paragraph(title, { ...TEXT, y: 5.5, height: 7 }, { size: 5.5, bold: true }),
    paragraph(edition, { ...TEXT, y: 12.5, height: 4.5 }, { size: 3.2 }),
    ...rows,
  ];
}

/**
 * @param {Printables["reminders"]} reminders
 * @param {boolean} lowInk
 */
export function rulesBack(reminders, lowInk) {
  const height = Math.min((INSIDE.height - 4) / reminders.length, TALLEST_ROW);
  const side = height * 0.9;
  const lines = reminders.flatMap(({ symbol, text }, row) => {
    const y = INSIDE.y + 2 + row * height;
    const words = { x: TEXT.x + side + 1, y, width: TEXT.width - side, height };
    const square = { x: TEXT.x - 1, y: y + height * 0.05, width: side, height: side };
    return [
      picture(symbol, asRead(square), lowInk),
      paragraph(text, asRead(words), { size: 2.7, align: "start" }),
    ];
  });
  return [frame(INK, true), ...lines];
}
