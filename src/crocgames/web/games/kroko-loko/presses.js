// Which presses on the board are aimed. It needs no page: each call brings its own time.
//
// A press that misses begins a "drumming": presses are ignored until they stop for a moment.

import { QUIET_MS } from "../../input/stray-touches.js";

const RESTING_MS = 1500;
const SLAP_MS = 80;
/** Two taps that are meant for one thing fall within this distance. */
const AIM_PIXELS = 64;
/** So many taps in a row on the die count even while drumming. Random taps almost never do that. */
const STEADY_TAPS = 4;

/**
 * @typedef {object} Press
 * @property {number} id of its pointer
 * @property {number} at in milliseconds
 * @property {number} x
 * @property {number} y
 * @property {string} pointerType
 * @property {boolean} isPalm
 * @property {string} move the one that is offered beneath it, or ""
 * @property {boolean} isEarly whether it falls on a board that offers no move
 * @property {boolean} isOnControl whether it falls on any other control that a tap works
 */

export class Presses {
  /** @type {Map<number, {press: Press, move: string, drums: boolean}>} */
  #down = new Map();
  /** @type {Press | undefined} the latest of a drumming */
  #stray;
  #quietAt = -Infinity;
  #strays = 0;
  #steadyTaps = 0;

  /**
   * @param {Press} press
   * @returns {boolean} whether it is part of a drumming
   */
  press(press) {
    const { at, move, isPalm } = press;
    const before = at < this.#quietAt ? this.#stray : undefined;
    const isNear = before && Math.hypot(press.x - before.x, press.y - before.y) < AIM_PIXELS;
    if (!before) this.#strays = 0;
    // Only the die counts steady taps. A stray roll costs nothing, but a stray flip costs the turn.
    this.#steadyTaps = move !== "roll" || isPalm ? 0 : isNear ? this.#steadyTaps + 1 : 1;
    // One miss may be put right at once. A mouse's first click often only wakes the window.
    const correctsMiss =
      this.#strays === 1 && !before?.isEarly && (isNear || press.pointerType === "mouse");
    const isAimed = move && (!before || correctsMiss || this.#steadyTaps >= STEADY_TAPS);
    const drums = !isAimed && (Boolean(before) || !(isPalm || press.isOnControl));
    if (drums) {
      this.#stray = press;
      this.#strays++;
    }
    this.#quietAt = drums ? at + QUIET_MS : -Infinity;
    const own = { press, move: isAimed && !isPalm ? move : "", drums };
    for (const other of this.#down.values()) {
      if (at - other.press.at < SLAP_MS) other.move = own.move = "";
    }
    this.#down.set(press.id, own);
    return drums;
  }

  /** For a press that has spread into a palm, or that the browser has taken. @param {number} id */
  cancel(id) {
    this.#down.delete(id);
  }

  /**
   * @param {number} id
   * @param {number} at
   * @param {string} move the one that is offered beneath it now, or ""
   * @returns {boolean} whether that move is to be made
   */
  release(id, at, move) {
    const own = this.#down.get(id);
    this.#down.delete(id);
    if (!own) return false;
    const hasRested = at - own.press.at > RESTING_MS;
    if (own.drums && !hasRested && own.press === this.#stray) this.#quietAt = at + QUIET_MS;
    return move !== "" && move === own.move && !(hasRested && own.press.pointerType === "touch");
  }
}
