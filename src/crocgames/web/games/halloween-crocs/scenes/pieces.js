// A scene is a list of cut-out pieces. Each is an element of its own, so that the browser can move
// it without painting it again. The picture is 320 units wide, and (0, 0) is the middle of its floor.

import { shape } from "../../../dom/art.js";
import { h, range } from "../../../dom/dom.js";
import { animate } from "../../../dom/motion.js";
import { character, OUTLINE } from "../characters.js";

/** @typedef {{avatar: number, name: string}} Player */

/**
 * @typedef {object} Pose
 * @property {number} [x] where the pivot is
 * @property {number} [y]
 * @property {number} [size]
 * @property {number} [wide] a stretch sideways; -1 mirrors
 * @property {number} [turn] in degrees
 * @property {number} [opacity]
 * @property {string} [easing] of the way to the next pose
 */

/** @typedef {Record<number, Pose | undefined>} Moves how the pose differs, by percentage of the scene's time */

/**
 * A piece's own pose is its place in the still picture, which is all that reduced motion shows.
 * @typedef {Pose & {
 *   art?: string | SVGElement, parts?: Piece[], pivot?: number[], colour?: string,
 *   idle?: "sway" | "tremble" | "flap", moves?: Moves, name?: string,
 * }} Piece
 */

/** The pivot of a figure that is drawn as on a card. */
export const FEET = [45, 100];
export const CENTRE = [48, 48];
export const LEFT = -116;
export const RIGHT = 116;

/**
 * Draws a piece and sets it moving.
 * @param {Piece} piece
 * @param {number} seconds 0 leaves it still
 * @returns {HTMLElement}
 */
export function draw(piece, seconds) {
  const { art, parts = [], pivot = [0, 0], moves } = piece;
  const picture =
    typeof art === "string"
      ? shape("svg", { viewBox: "0 0 100 100", ...OUTLINE }, shape("use", { href: `#${art}` }))
      : art;
  const element = h(
    "div",
    { class: "stage-piece", "data-idle": piece.idle },
    picture,
    parts.map((part) => draw(part, seconds)),
  );
  Object.assign(element.style, style(piece), {
    color: piece.colour,
    transformOrigin: `${pivot[0]}% ${pivot[1]}%`,
  });
  if (moves && seconds) {
    // The first pose holds from the start, and the last to the end.
    const poses = Object.values(moves);
    const keyframes = Object.entries({ 0: poses[0], 100: poses[poses.length - 1], ...moves }).map(
      ([percent, pose]) => ({
        ...style({ ...piece, ...pose }),
        offset: Number(percent) / 100,
        easing: pose?.easing ?? "ease-in-out",
      }),
    );
    animate(element, keyframes, seconds, { easing: "linear", fill: "both" });
  }
  return element;
}

/**
 * Every piece is 100 units square, so a percentage is a unit.
 * @param {Piece} piece
 */
function style({ pivot = [0, 0], x = pivot[0], y = pivot[1], size = 1, wide = 1, ...pose }) {
  const place = `translate(${x - pivot[0]}%, ${y - pivot[1]}%)`;
  return {
    transform: `${place} rotate(${pose.turn ?? 0}deg) scale(${size * wide}, ${size})`,
    opacity: pose.opacity ?? 1,
  };
}

/**
 * A player who faces the middle, and changes from one mood to another.
 * @param {Player} player
 * @param {number} x
 * @param {[Mood, Mood]} moods
 * @param {number} when the percentage at which the mood changes
 * @param {Moves} [moves]
 * @returns {Piece}
 */
export function bust({ avatar, name }, x, [before, after], when, moves) {
  const idle = after === "wince" ? "tremble" : "sway";
  /** @type {Piece[]} */
  const parts = [
    {
      art: character(avatar, before),
      opacity: 0,
      moves: { [when]: { opacity: 1 }, [when + 1]: {} },
    },
    { art: character(avatar, after), moves: { [when - 1]: { opacity: 0 }, [when]: {} } },
  ].map((face) => ({ ...face, pivot: FEET, idle }));
  return { parts, name, pivot: FEET, x, y: 5, size: 0.95, wide: x > 0 ? -1 : 1, moves };
}

/**
 * The card's picture, for a card that has no figure of its own.
 * @param {string} card
 * @returns {Piece}
 */
export function plainFigure(card) {
  const pose = { pivot: FEET, x: 46, y: 94, size: 0.72, turn: -4, moves: popUp(6, 0.85) };
  return { pivot: FEET, parts: [{ ...pose, art: `card-${card}`, idle: "sway" }] };
}

/**
 * @param {number} when
 * @returns {Moves}
 */
export function hop(when) {
  return { [when]: {}, [when + 10]: { y: -4, size: 1.08 }, [when + 20]: {} };
}

/**
 * @param {number} when
 * @param {number} turn away from the blow
 * @returns {Moves}
 */
export function flinch(when, turn) {
  return { [when]: {}, [when + 6]: { y: 18, turn }, [when + 28]: {} };
}

/**
 * @param {number} when
 * @param {number} size a little more than the piece's own
 * @returns {Moves}
 */
export function popUp(when, size) {
  return { [when]: { size: 0 }, [when + 8]: { size }, [when + 16]: {} };
}

/**
 * A piece that shows only for a moment.
 * @param {number} when
 * @param {Piece} piece
 * @returns {Piece}
 */
export function flash(when, piece) {
  const size = piece.size ?? 1;
  const moves = {
    [when - 1]: { size: size / 2 },
    [when + 2]: { opacity: 1 },
    [when + 14]: { opacity: 1, size: size * 1.15 },
    [when + 22]: { size: size * 1.25 },
  };
  return { ...piece, opacity: 0, moves };
}

/**
 * Seven of a thing, which fly out from a point and fade.
 * @param {number} when
 * @param {Piece & {x: number, y: number}} piece
 * @returns {Piece[]}
 */
export function scatter(when, piece, distance = 50) {
  return range(7).map((index) => {
    const angle = index * 0.9;
    const end = {
      x: piece.x + distance * Math.sin(angle),
      y: piece.y - distance * Math.cos(angle),
      turn: 40 - index * 15,
    };
    const moves = {
      [when - 1]: {},
      [when]: { opacity: 1, easing: "ease-out" },
      [when + 22]: { ...end, opacity: 1 },
      [when + 32]: { ...end, y: end.y + 8 },
    };
    return { ...piece, opacity: 0, moves };
  });
}

/**
 * Moves a point along the arc of a throw, turning as it goes.
 * @param {number} start
 * @param {number} end
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} height
 * @param {Pose} [throughout]
 * @returns {Moves}
 */
export function lob(start, end, from, to, height, throughout) {
  const steps = range(9).map((step) => {
    const part = step / 8;
    const pose = {
      ...throughout,
      x: from[0] + (to[0] - from[0]) * part,
      y: from[1] + (to[1] - from[1]) * part - 4 * height * part * (1 - part),
      turn: 360 * (part - 1),
      easing: "linear",
    };
    return [Math.round(start + (end - start) * part), pose];
  });
  return Object.fromEntries(steps);
}

/**
 * @param {Player} one
 * @param {Player} other
 */
export function isSame(one, other) {
  return one.avatar === other.avatar && one.name === other.name;
}
