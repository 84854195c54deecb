// No tap acts on a control that has only just arrived beneath it.
//
// Such a control is held: for a moment it lets pointers through. A keyboard is not affected.

import { closest } from "../dom/dom.js";

const CONTROL = "button, a[href], input, select, summary";
/** Longer than the gap in a slow double tap. */
const HOLD_MS = 800;
/** After a tap that made a move, since whoever sees no change taps again up to a second later. */
const MOVE_HOLD_MS = 1200;
/** For what arrives with no tap before it: about the time that it takes to stop a finger. */
const BRIEF_HOLD_MS = 400;
/** How long after a tap its spot is watched, which covers a slow answer from the server. */
const WATCH_MS = 3000;
/** An animation or a scroll moves a control without changing the page, so the spot is polled too. */
const LOOK_MS = 100;
/** A second tap falls up to about this far from the first. */
const SPOT_PIXELS = 24;
const STEPS = [0, -SPOT_PIXELS, SPOT_PIXELS];

/** @typedef {{x: number, y: number}} Point */

/** A tap, and what lies around it. It needs no page: controls are names, and each call has its time. */
export class Spot {
  #holdMs = HOLD_MS;

  /**
   * @param {Point} tap
   * @param {string} tapped the control that it was for, or ""
   * @param {(point: Point) => string} nameAt
   * @param {number} now
   */
  constructor(tap, tapped, nameAt, now) {
    this.tap = tap;
    this.tapped = tapped;
    this.nameAt = nameAt;
    this.at = now;
    this.watchedUntil = now + WATCH_MS;
    this.points = STEPS.flatMap((right) =>
      STEPS.map((down) => ({ x: tap.x + right, y: tap.y + down })),
    ).map((point) => ({ ...point, control: nameAt(point), heldUntil: 0 }));
  }

  /** After a move, even the tapped button is held if it returns, since it is for a new decision. */
  madeMove() {
    this.tapped = "";
    this.#holdMs = MOVE_HOLD_MS;
  }

  /**
   * Whether a tap that reached no control only repeats this one. If so, the hold is extended.
   * @param {Point} tap
   * @param {number} now
   */
  absorbs({ x, y }, now) {
    if (Math.hypot(x - this.tap.x, y - this.tap.y) >= 2 * SPOT_PIXELS) return false;
    const holding = this.points.filter(({ heldUntil }) => now < heldUntil);
    // Repeated taps extend the hold, but only while the spot is watched, so that it ends.
    const until = Math.min(now + this.#holdMs, this.watchedUntil);
    for (const point of holding) point.heldUntil = Math.max(point.heldUntil, until);
    return holding.length > 0;
  }

  /** The points whose controls are to be held. @param {number} now */
  look(now) {
    const until = Math.max(now + HOLD_MS, this.at + this.#holdMs);
    return this.points.filter((point) => {
      const name = this.nameAt(point);
      const isOther = !name || name !== this.tapped;
      if (name !== point.control && isOther) point.heldUntil = Math.max(point.heldUntil, until);
      point.control = name;
      return name && isOther && now < point.heldUntil;
    });
  }
}

let spot = new Spot({ x: 0, y: 0 }, "", () => "", -Infinity);
/** @type {(Element | null | undefined)[]} */
let held = [];
let timer = 0;

export function guardTaps() {
  addEventListener("pointerdown", noteTap, true);
  const changes = { childList: true, subtree: true, attributeFilter: ["open"] };
  new MutationObserver(() => performance.now() < spot.watchedUntil && look()).observe(
    document.body,
    changes,
  );
}

/** For when the latest tap has made a move, so that a second one cannot make the next. */
export function noteMove() {
  spot.madeMove();
}

/**
 * For what moves or appears because of someone else, whether or not a tap came before.
 * @param {Element} element
 */
export function holdBriefly(element) {
  element.classList.add("just-moved");
  setTimeout(() => element.classList.remove("just-moved"), BRIEF_HOLD_MS);
}

/** @param {PointerEvent} press */
function noteTap({ clientX: x, clientY: y, target }) {
  const now = performance.now();
  const control = closest(target, CONTROL);
  if (!control && spot.absorbs({ x, y }, now)) return;
  letGo();
  spot = new Spot({ x, y }, identity(control), (point) => identity(controlAt(point)), now);
  look();
}

function look() {
  letGo();
  const now = performance.now();
  held = spot.look(now).map(controlAt);
  for (const control of held) control?.classList.add("just-arrived");
  if (held.length || now < spot.watchedUntil) timer = setTimeout(look, LOOK_MS);
}

function letGo() {
  clearTimeout(timer);
  for (const control of held) control?.classList.remove("just-arrived");
}

/** @param {Point} point */
function controlAt({ x, y }) {
  return document.elementFromPoint(x, y)?.closest(CONTROL);
}

/**
 * The same for a control that is drawn again, so that "+" or "Next step" can be tapped repeatedly.
 * @param {Element | null | undefined} control
 */
function identity(control) {
  if (!control) return "";
  const names = ["data-key", "data-move", "aria-label"].map((name) => control.getAttribute(name));
  const label = names.find(Boolean) ?? control.textContent;
  return `${control.closest("dialog")?.getAttribute("aria-label")} ${control.localName} ${label}`;
}
