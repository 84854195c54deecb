// The grown-ups' gate. A button with `data-gate` takes a long press and a slide, or a key, and never a tap.

import { icon } from "../dom/art.js";
import { closest, h } from "../dom/dom.js";
import { GRIP_MS, HOLD_MS, markFor, movesTooSoon, passes } from "../input/long-press.js";
import { isPalm } from "../input/stray-touches.js";
import { t } from "../text/text.js";
import { toast } from "./notices.js";

/** A click this soon after a release comes from that release. */
const ECHO_MS = 700;
const NOTICE_MS = 3500;

/** @type {{button: HTMLElement, press: PointerEvent, timer: number, mark?: Element} | undefined} */
let holding;
/** @type {Element | undefined} the picture on the latest notice */
let lock;
let releasedAt = -Infinity;

export function watchGates() {
  addEventListener("pointerdown", begin, true);
  addEventListener("pointermove", follow, true);
  addEventListener("pointercancel", end, true);
  addEventListener("pointerup", release, true);
  addEventListener("click", refuseTap, true);
  addEventListener("contextmenu", (event) => gateAt(event.target) && event.preventDefault());
  // A mouse that slides off a link would drag it.
  addEventListener("dragstart", (event) => holding && event.preventDefault());
}

/** @param {EventTarget | null} target */
const gateAt = (target) => closest(target, "[data-gate]");

/** @param {PointerEvent} event */
function momentOf({ clientX: x, clientY: y, timeStamp: at }) {
  return { x, y, at };
}

/** @param {PointerEvent} press */
function begin(press) {
  end();
  const button = gateAt(press.target);
  // A second finger or a palm is a hand that rests on the glass.
  if (!button || !press.isPrimary || isPalm(press)) return;
  lock?.closest(".toast")?.remove();
  button.classList.add("holding");
  const showMark = () => {
    const { x, y } = markFor(momentOf(press), innerWidth);
    const place = { "--x": `${x}px`, "--y": `${y}px`, "data-leftwards": x < press.clientX };
    const mark = h("span", { class: "gate-mark", ...place }, icon("arrow"), icon("check"));
    (button.closest("dialog") ?? document.body).append(mark);
    holding = { button, press, mark, timer: setTimeout(end, GRIP_MS - HOLD_MS) };
  };
  holding = { button, press, timer: setTimeout(showMark, HOLD_MS) };
}

/** @param {PointerEvent} move */
function follow(move) {
  if (move.pointerId !== holding?.press.pointerId) return;
  if (isPalm(move)) end();
  else if (movesTooSoon(momentOf(holding.press), momentOf(move))) explain();
}

/** @param {PointerEvent} event */
function release(event) {
  releasedAt = event.timeStamp;
  if (event.pointerId !== holding?.press.pointerId) return;
  const { button, press } = holding;
  if (!passes(momentOf(press), momentOf(event), innerWidth)) return explain();
  end();
  button.click();
}

function explain() {
  end();
  lock = icon("lock");
  toast([lock, t("gate")], "news", NOTICE_MS);
}

function end() {
  holding?.mark?.remove();
  holding?.button.classList.remove("holding");
  clearTimeout(holding?.timer);
  holding = undefined;
}

/**
 * A keyboard and a screen reader click without pressing, and are let through.
 * @param {MouseEvent} click
 */
function refuseTap(click) {
  if (!gateAt(click.target) || !click.detail || click.timeStamp - releasedAt > ECHO_MS) return;
  click.preventDefault();
  click.stopPropagation();
}
