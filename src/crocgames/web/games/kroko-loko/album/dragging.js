// A button that can be dragged as well as tapped or pressed. Each finger may carry its own.

import { isPalm } from "../../../input/stray-touches.js";

/** A small child's tap slides about this far. */
const SLIP_PIXELS = 18;
/** A click this soon after a release comes from that release. */
const ECHO_MS = 700;

/**
 * While it is carried, it has the class `carried`, and `--dx` and `--dy` say how far.
 * @param {HTMLElement} button
 * @param {{tap(): void, lift(): void, drop(centre: {x: number, y: number}): void}} hands
 */
export function draggable(button, { tap, lift, drop }) {
  /** @type {PointerEvent | undefined} */
  let press;
  let releasedAt = -Infinity;

  function letGo() {
    press = undefined;
    button.classList.remove("carried");
  }

  button.addEventListener("pointerdown", (event) => {
    if (event.button || isPalm(event)) return;
    press = event;
    button.setPointerCapture(event.pointerId);
  });
  button.addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (pointerId !== press?.pointerId) return;
    const [dx, dy] = [x - press.x, y - press.y];
    button.style.setProperty("--dx", `${dx}px`);
    button.style.setProperty("--dy", `${dy}px`);
    if (button.matches(".carried") || Math.hypot(dx, dy) < SLIP_PIXELS) return;
    button.classList.add("carried");
    lift();
  });
  button.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
    if (pointerId !== press?.pointerId) return;
    releasedAt = timeStamp;
    const { left, top, width, height } = button.children[0].getBoundingClientRect();
    const wasCarried = button.matches(".carried");
    letGo();
    // A long press makes no click, so the release is the tap.
    if (wasCarried) drop({ x: left + width / 2, y: top + height / 2 });
    else tap();
  });
  button.addEventListener("pointercancel", letGo);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", ({ detail, timeStamp }) => {
    if (!detail || timeStamp - releasedAt > ECHO_MS) tap();
  });
  return button;
}
