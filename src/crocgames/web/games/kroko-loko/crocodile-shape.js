// The geometry of a crocodile, in the units of its art, where a straight one is 100 high.
//
// Its spine starts at the neck and runs right. At each edge it makes a U-turn into the row below.
// It is seen from a little above, so its belly is at the bottom whichever way it runs.

import { range } from "../../dom/dom.js";

export const PIECE = 32;
export const TAIL = 104;
export const RADIUS = 20;

const NECK = { x: 130, y: 62 };
const BELOW_SPINE = 38;
const BEND = 41;
/** From the centre of a U-turn to the edge. */
const TURNING_ROOM = BEND + RADIUS + 12;
/** However high its box, a crocodile is drawn small enough for a few pieces to lie straight. */
const NARROWEST = 400;
/** A straight crocodile is easier to count, so it bends only to be this much larger. */
const WORTH_BENDING = 1.12;
const SHADE = 17;
const BELLY = 12;
const STEP = 4;

/**
 * @typedef {{scale: number, span: number}} Fit pixels to a unit, and the width that it turns within
 * @typedef {{x: number, y: number, radius: number}} Point on the spine
 * @typedef {Point & {nx: number, ny: number}} Section with the direction across the body
 */

/**
 * The largest crocodile of so many pieces that fits a box.
 * @param {number} width
 * @param {number} height
 * @param {number} pieces
 * @returns {Fit}
 */
export function fit(width, height, pieces) {
  const length = pieces * PIECE + TAIL;
  const largest = Math.min(height / (NECK.y + BELOW_SPINE), width / NARROWEST);
  const straight = Math.min(largest, width / (NECK.x + length + 4));
  for (let scale = largest; scale > straight * WORTH_BENDING; scale *= 0.98) {
    if (heightOf(length, width / scale) * scale <= height) return { scale, span: width / scale };
  }
  return { scale: straight, span: Math.max(NARROWEST, NECK.x + length + TURNING_ROOM) };
}

/**
 * @param {number} length from the neck to the tail's tip
 * @param {number} span
 */
export function heightOf(length, span) {
  return spineAt(length, span).y + BELOW_SPINE;
}

/**
 * @param {number} distance from the neck
 * @param {number} span
 */
export function spineAt(distance, span) {
  const run = span - 2 * TURNING_ROOM;
  const lap = run + Math.PI * BEND;
  const along = distance + NECK.x - TURNING_ROOM;
  const row = Math.floor(along / lap);
  const angle = Math.max(0, along - row * lap - run) / BEND;
  const x = TURNING_ROOM + Math.min(along - row * lap, run) + BEND * Math.sin(angle);
  return { x: row % 2 ? span - x : x, y: NECK.y + BEND * (2 * row + 1 - Math.cos(angle)) };
}

/**
 * @param {(distance: number) => Point} spine
 * @param {number} distance
 * @returns {Section}
 */
export function sectionAt(spine, distance) {
  const [before, after] = [spine(distance - 1), spine(distance + 1)];
  const heading = Math.atan2(after.y - before.y, after.x - before.x);
  return { ...spine(distance), nx: -Math.sin(heading), ny: Math.cos(heading) };
}

/**
 * The paths that draw a stretch of the body.
 * @param {(distance: number) => Point} spine
 * @param {number} from
 * @param {number} to
 */
export function stretchPaths(spine, from, to) {
  const steps = Math.max(1, Math.ceil((to - from) / STEP));
  const sections = range(steps + 1).map((n) => sectionAt(spine, from + ((to - from) * n) / steps));
  /** @type {(across: (section: Section) => number) => string[]} from -1 to 1 */
  const line = (across) =>
    sections.map((section) => {
      const { x, y, nx, ny, radius } = section;
      const out = across(section) * radius;
      return `${(x + nx * out).toFixed(1)} ${(y + ny * out).toFixed(1)}`;
    });
  const [left, right] = [line(() => -1), line(() => 1)];
  /** @type {(one: string[], other: string[]) => string} */
  const between = (one, other) => `M${one.join(" ")} ${[...other].reverse().join(" ")}Z`;
  /** @param {number} depth of a band along whichever side faces down */
  const underside = (depth) => {
    /** @type {(side: number) => string[]} */
    const inner = (side) =>
      line(({ ny }) => side * (1 - (Math.max(0, side * ny) * depth) / RADIUS));
    return between(left, inner(-1)) + between(right, inner(1));
  };
  return {
    skin: between(left, right),
    shade: underside(SHADE),
    belly: underside(BELLY),
    seam: `M${left[0]} ${right[0]}`,
    outline: `M${left.join(" ")}M${right.join(" ")}`,
  };
}
