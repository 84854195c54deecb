// The gesture that passes the grown-ups' gate: hold still, slide to a mark, and let go there.
// A finger that only rests never gets to the mark. It needs no page: each point has its own time.

/** The style sheet's ring takes as long to fill. */
export const HOLD_MS = 1200;
/** A touch that lasts longer is a thumb that holds the tablet. */
export const GRIP_MS = 6000;
const SLIDE_PIXELS = 80;
const SLACK_PIXELS = 32;

/** @typedef {{x: number, y: number, at: number}} Moment */

/**
 * Where to slide to: beside the press, towards the middle of the screen.
 * @param {Moment} press
 * @param {number} screenWidth
 */
export function markFor({ x, y }, screenWidth) {
  return { x: x + (x < screenWidth / 2 ? SLIDE_PIXELS : -SLIDE_PIXELS), y };
}

/**
 * @param {Moment} press
 * @param {Moment} move
 */
export function movesTooSoon(press, move) {
  return move.at - press.at < HOLD_MS && !isNear(press, move);
}

/**
 * @param {Moment} press one that has not moved too soon
 * @param {Moment} release
 * @param {number} screenWidth
 */
export function passes(press, release, screenWidth) {
  const held = release.at - press.at;
  return held >= HOLD_MS && held <= GRIP_MS && isNear(markFor(press, screenWidth), release);
}

/** @type {(a: {x: number, y: number}, b: {x: number, y: number}) => boolean} */
const isNear = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) <= SLACK_PIXELS;
