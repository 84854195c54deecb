import { animate } from "../../dom/motion.js";

/**
 * For what CSS cannot animate, such as a path in Safari. It follows an empty animation, and so
 * keeps to the chosen speed. With reduced motion it goes straight to the end.
 * @param {Element} element
 * @param {number} seconds
 * @param {(progress: number) => void} step is given 1 last of all
 */
export async function tween(element, seconds, step, easing = "linear") {
  const earlier = element.getAnimations();
  const finished = animate(element, [], seconds, { easing });
  const clock = element.getAnimations().find((each) => !earlier.includes(each))?.effect;
  let request = 0;
  const frame = () => {
    step(clock?.getComputedTiming().progress ?? 1);
    if (clock) request = requestAnimationFrame(frame);
  };
  frame();
  await finished;
  cancelAnimationFrame(request);
  step(1);
}
