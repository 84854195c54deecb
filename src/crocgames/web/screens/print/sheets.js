// Whole sheets of paper: cards between cut marks, their backs, and a die to fold.

import { shape } from "../../dom/art.js";
import { range } from "../../dom/dom.js";
import { CARD, INK, paragraph, picture } from "../../play/drawing.js";
import { t } from "../../text/text.js";

/** @typedef {{width: number, height: number}} Paper */

/** @type {Record<string, Paper>} */
export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };

const COLUMNS = 3;
const ROWS = 3;
/** A mark starts this far from the cards, and is this long. Letter has little room to spare. */
const MARK = { gap: 1, length: 4 };
const DIE_EDGE = 40;
const DIE_TAB = 8;
/** Each face's column and row in the cross that folds into a cube. */
// biome-ignore format: in pairs
const DIE_FACES = [[1, 0], [0, 1], [1, 1], [2, 1], [1, 2], [1, 3]];
/** The tabs to glue: a face, and its side in quarter turns from the top. */
// biome-ignore format: in pairs
const DIE_TABS = [[0, 0], [1, 0], [1, 2], [1, 3], [3, 0], [3, 1], [3, 2]];

/**
 * @param {Paper} paper
 * @param {string} side
 * @param {SVGElement[]} content
 */
function sheet({ width, height }, side, ...content) {
  const attributes = { class: "paper", "data-side": side, viewBox: `0 0 ${width} ${height}` };
  return shape("svg", attributes, ...content);
}

/**
 * The cards lie in the middle of the sheet, so that a back is where its front is, seen from behind.
 * @param {Paper} paper
 * @param {{front: string, back: string}[]} cards the ids of their drawings
 * @param {boolean} withBacks
 * @param {string} edition what the margin calls them
 */
export function cardSheets(paper, cards, withBacks, edition) {
  const left = (paper.width - COLUMNS * CARD.width) / 2;
  const top = (paper.height - ROWS * CARD.height) / 2;
  /** @type {(id: string, column: number, row: number) => SVGElement} */
  const card = (id, column, row) =>
    shape("use", { href: `#${id}`, x: left + column * CARD.width, y: top + row * CARD.height });
  const aSheet = COLUMNS * ROWS;
  return range(Math.ceil(cards.length / aSheet)).flatMap((number) => {
    const own = cards.slice(number * aSheet, (number + 1) * aSheet);
    const placed = own.map((each, at) => ({
      ...each,
      column: at % COLUMNS,
      row: Math.floor(at / COLUMNS),
    }));
    const fronts = placed.map(({ front, column, row }) => card(front, column, row));
    const backs = placed.map(({ back, column, row }) => card(back, COLUMNS - 1 - column, row));
    const marks = cutMarks(
      left,
      top,
      Math.min(own.length, COLUMNS),
      Math.ceil(own.length / COLUMNS),
    );
    const notes = [edition, t("print.margin")].map((text, row) =>
      shape(
        "g",
        { transform: `translate(${left - 2} ${top + 2 + row * CARD.height}) rotate(90)` },
        paragraph(text, { x: 0, y: 0, width: CARD.height - 4, height: 3 }, { size: 2.4 }),
      ),
    );
    const front = sheet(paper, "front", ...fronts, marks, ...notes);
    return withBacks ? [front, sheet(paper, "back", ...backs)] : [front];
  });
}

/**
 * @param {number} left
 * @param {number} top
 * @param {number} columns
 * @param {number} rows
 */
function cutMarks(left, top, columns, rows) {
  const { gap, length } = MARK;
  const [right, bottom] = [left + columns * CARD.width, top + rows * CARD.height];
  const upright = range(columns + 1)
    .map((column) => left + column * CARD.width)
    .map((x) => `M${x} ${top - gap}v${-length}M${x} ${bottom + gap}v${length}`);
  const level = range(rows + 1)
    .map((row) => top + row * CARD.height)
    .map((y) => `M${left - gap} ${y}h${-length}M${right + gap} ${y}h${length}`);
  return shape("path", { d: [...upright, ...level].join(""), stroke: "#000", "stroke-width": 0.2 });
}

/**
 * @param {Paper} paper
 * @param {string[]} faces
 * @param {boolean} lowInk
 */
export function dieSheet(paper, faces, lowInk) {
  const [edge, half] = [DIE_EDGE, DIE_EDGE / 2];
  const [left, top] = [paper.width / 2 - 1.5 * edge, paper.height / 2 - 2 * edge];
  const line = { fill: "none", stroke: INK, "stroke-width": 0.3 };
  /** @type {(face: number, turns: number, ...parts: SVGElement[]) => SVGElement} */
  const at = (face, turns, ...parts) => {
    const [x, y] = [left, top].map((start, axis) => start + DIE_FACES[face][axis] * edge + half);
    return shape("g", { transform: `translate(${x} ${y}) rotate(${90 * turns})` }, ...parts);
  };
  const tab = `M${-half} ${-half}l${DIE_TAB} ${-DIE_TAB}h${edge - 2 * DIE_TAB}L${half} ${-half}`;
  /** @type {(size: number) => import("../../play/drawing.js").Box} */
  const square = (size) => ({ x: -size / 2, y: -size / 2, width: size, height: size });
  /** @type {(face: number, turns: number) => boolean} whether a face or a tab lies beyond that side */
  const isFold = (face, turns) => {
    const [column, row] = DIE_FACES[face];
    const beyond = String([column + [0, 1, 0, -1][turns], row + [-1, 0, 1, 0][turns]]);
    return (
      DIE_FACES.some((place) => String(place) === beyond) ||
      DIE_TABS.some((each) => String(each) === String([face, turns]))
    );
  };
  /** @type {(face: number, turns: number) => SVGElement} its dashes are the same from either end */
  const side = (face, turns) =>
    shape("path", {
      ...line,
      d: `M${-half} ${-half}h${edge}`,
      "stroke-dasharray": isFold(face, turns) && edge / 25,
    });
  return sheet(
    paper,
    "front",
    ...faces.map((symbol, face) => at(face, 0, picture(symbol, square(edge - 4), lowInk))),
    ...range(6).flatMap((face) => range(4).map((turns) => at(face, turns, side(face, turns)))),
    ...DIE_TABS.map(([face, turns]) => at(face, turns, shape("path", { ...line, d: tab }))),
    paragraph(
      t("print.fold"),
      { x: left, y: top + 4 * edge + 6, width: 3 * edge, height: 16 },
      { size: 4 },
    ),
  );
}
