// Dragging a card out of the hand. Dropping it on a lit target is the same as tapping that target.
// A card that is played on nobody can be dropped anywhere outside the hand.

import { closest, h, part } from "../../../dom/dom.js";

/** A finger that moves less than this, in pixels, is tapping. */
const DRAG_FROM = 12;
/** A drop this near to a target counts, in pixels. */
const REACH = 28;

/**
 * @param {HTMLElement} hand
 * @param {object} turn
 * @param {(card: string) => HTMLElement[]} turn.lift lights the card's targets, and returns them
 * @param {(target: HTMLElement | undefined, place: DOMRect) => void} turn.drop
 * @param {() => void} turn.putBack for a drag that ends with no release
 */
export function allowDragging(hand, { lift, drop, putBack }) {
  /** @type {{button: HTMLElement, press: PointerEvent, copy?: HTMLElement} | undefined} */
  let drag;
  /** @type {HTMLElement[]} */
  let targets = [];
  let droppedAt = -Infinity;
  let listening = new AbortController();

  hand.addEventListener("pointerdown", (press) => {
    const button = closest(press.target, "button");
    if (drag || !button || press.button || hand.dataset.asking !== "true") return;
    drag = { button, press };
    listen();
  });
  // The click that ends a drag would put the card back, or play it.
  hand.addEventListener(
    "click",
    (tap) => tap.timeStamp - droppedAt < 50 && tap.stopPropagation(),
    true,
  );

  /** On the window, since the card may be gone from the hand before the finger is lifted. */
  function listen() {
    listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
    // A first finger or a mouse that presses again must have been lifted unnoticed.
    addEventListener("pointerdown", (next) => next.isPrimary && abandon(), {
      signal,
      capture: true,
    });
    addEventListener("blur", abandon, { signal });
    // With text selected, the browser would drag that.
    addEventListener("dragstart", (event) => event.preventDefault(), { signal });
  }

  /** A menu or another window may take the release. */
  function abandon() {
    if (letGo()) putBack();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== drag?.press.pointerId) return;
    if (event.pointerType !== "touch" && !event.buttons) return abandon();
    const { button, press } = drag;
    const [x, y] = [event.clientX, event.clientY];
    if (!drag.copy) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < DRAG_FROM) return;
      const card = button.firstElementChild?.cloneNode(true);
      const size = { "--card": `${Math.min(button.offsetWidth, button.offsetHeight)}px` };
      drag.copy = h("div", { class: "dragged", "aria-hidden": true, ...size }, card);
      part("screen").append(drag.copy);
      button.classList.add("lifted");
      targets = lift(button.dataset.key ?? "");
    }
    const under = targetAt(event);
    for (const target of targets) target.classList.toggle("under-card", target === under);
    drag.copy.classList.toggle("over-target", Boolean(under));
    drag.copy.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== drag?.press.pointerId) return;
    if (event.type === "pointercancel") return abandon();
    const place = letGo();
    if (!place) return;
    droppedAt = event.timeStamp;
    drop(targetAt(event), place);
  }

  /** @returns {DOMRect | undefined} where the card was, if it had been lifted */
  function letGo() {
    const { button, copy } = drag ?? {};
    const place = copy?.firstElementChild?.getBoundingClientRect();
    drag = undefined;
    listening.abort();
    copy?.remove();
    button?.classList.remove("lifted");
    for (const target of targets) target.classList.remove("under-card");
    return place;
  }

  /** @param {PointerEvent} event */
  function targetAt({ clientX: x, clientY: y }) {
    // A card that has not left the hand is being put back, however near one's own seat is.
    if (distance(hand, x, y) === 0) return;
    const anywhere = targets.find((target) => target.hasAttribute("data-anywhere"));
    const [nearest = anywhere] = targets
      .filter((target) => target.isConnected && distance(target, x, y) <= REACH)
      .sort((a, b) => distance(a, x, y) - distance(b, x, y));
    return nearest?.isConnected ? nearest : undefined;
  }
}

/**
 * @param {Element} element
 * @param {number} x
 * @param {number} y
 */
function distance(element, x, y) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}
