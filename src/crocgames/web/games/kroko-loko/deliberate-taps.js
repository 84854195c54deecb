// Passes on a child's deliberate taps, and shows a sign while drumming keeps them from counting.

import { icon } from "../../dom/art.js";
import { closest, h } from "../../dom/dom.js";
import { isPalm, QUIET_MS } from "../../input/stray-touches.js";
import { speak } from "../../sound/sound.js";
import { Presses } from "./presses.js";

const LIVE = "[data-move]:not([aria-disabled=true])";
const CONTROL = "dialog, label, :is(button, a[href], summary):not([data-gate], [data-move])";
/** A click this soon after a release comes from that release. */
const ECHO_MS = 700;
/** The advice is spoken at most this often. */
const ADVICE_MS = 8000;

const presses = new Presses();
/** @type {WeakMap<Element, {tapped: (button: HTMLElement) => void, advise: (move: string) => void}>} */
const boards = new WeakMap();
let releasedAt = -Infinity;

/**
 * Reports taps on the buttons inside `root` that have a `data-move` and are not `aria-disabled`.
 * @param {Game} game
 * @param {HTMLElement} root
 * @param {(button: HTMLElement) => void} onTap
 */
export function onDeliberateTap(game, root, onTap) {
  const sign = h("p", { class: "wait-sign" }, icon("pause"), game.t("wait"));
  let timer = 0;
  let spokenAt = -Infinity;
  // It appears when a tap that would have counted is ignored, and stays while the drumming lasts.
  const advise = (/** @type {string} */ move) => {
    if (!move && !sign.isConnected) return;
    root.append(sign);
    clearTimeout(timer);
    timer = setTimeout(() => sign.remove(), QUIET_MS);
    if (performance.now() - spokenAt < ADVICE_MS || window.speechSynthesis?.speaking) return;
    spokenAt = performance.now();
    speak(game.t("wait"));
  };
  const tapped = (/** @type {HTMLElement} */ button) => {
    sign.remove();
    onTap(button);
  };
  root.dataset.takesTaps = "";
  boards.set(root, { tapped, advise });
  // A keyboard or a screen reader clicks without pressing.
  root.addEventListener("click", ({ target, detail, timeStamp }) => {
    const button = closest(target, LIVE);
    if (button && !(detail && timeStamp - releasedAt < ECHO_MS)) tapped(button);
  });
  root.addEventListener("contextmenu", (event) => event.preventDefault());
}

// On the whole page, since drumming strays off the board. Touches are followed one by one, since
// browsers send no click while another rests on the glass.
addEventListener("pointerdown", press, true);
addEventListener("pointermove", (move) => isPalm(move) && presses.cancel(move.pointerId), true);
addEventListener("pointercancel", ({ pointerId }) => presses.cancel(pointerId), true);
addEventListener("pointerup", release, true);

/** @param {PointerEvent} event */
function press(event) {
  const { target, pointerId: id, timeStamp: at, clientX: x, clientY: y, pointerType } = event;
  const root = document.querySelector("[data-takes-taps]");
  const move = closest(target, LIVE)?.dataset.move ?? "";
  const drums = presses.press({
    ...{ id, at, x, y, pointerType, move },
    isPalm: isPalm(event),
    isEarly: !root?.querySelector(LIVE),
    isOnControl: Boolean(closest(target, CONTROL)),
  });
  if (root && drums) boards.get(root)?.advise(move);
}

/** @param {PointerEvent} event */
function release(event) {
  releasedAt = event.timeStamp;
  const button = closest(document.elementFromPoint(event.clientX, event.clientY), LIVE);
  const root = closest(button, "[data-takes-taps]");
  const counts = presses.release(event.pointerId, releasedAt, button?.dataset.move ?? "");
  if (counts && button && root && event.button === 0) boards.get(root)?.tapped(button);
}
