// What every screen needs to know of stray touches: a palm, and a moment without any.

const PALM_PIXELS = 110;
/** Longer than the gaps in a child's drumming. */
export const QUIET_MS = 700;

/** The latest press or release anywhere in the page. */
let touchedAt = -Infinity;

/** Guards that hold on every screen. */
export function watchPresses() {
  for (const type of ["pointerdown", "pointerup"])
    addEventListener(type, ({ timeStamp }) => (touchedAt = timeStamp), true);
  addEventListener("pointerdown", () => document.body.classList.remove("by-keyboard"), true);
  addEventListener("keydown", (event) => {
    document.body.classList.add("by-keyboard");
    // Focus moves on to each next step, so a key that is held down would play on by itself.
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** Resolves once nobody has tapped for a moment. */
export async function quietMoment() {
  const left = () => touchedAt + QUIET_MS - performance.now();
  while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()));
}

/** @param {PointerEvent} event */
export function isPalm({ width, height }) {
  return Math.max(width, height) > PALM_PIXELS;
}
