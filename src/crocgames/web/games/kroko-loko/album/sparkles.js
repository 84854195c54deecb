import { shape } from "../../../dom/art.js";
import { range } from "../../../dom/dom.js";
import { animate } from "../../../dom/motion.js";

/**
 * Small pictures that fly apart from a point, and fade.
 * @param {HTMLElement} holder
 * @param {{x: number, y: number}} point on the screen
 * @param {string} [picture] the ID of a drawing around its own origin
 */
export function sparkle(holder, { x, y }, picture = "crocodiles-star", reach = 70) {
  const { left, top } = holder.getBoundingClientRect();
  for (const index of range(7)) {
    const look = { class: "sparkle", viewBox: "-9 -9 18 18", "aria-hidden": true };
    const spark = shape("svg", look, shape("use", { href: `#${picture}` }));
    const at = (/** @type {number} */ far) =>
      `translate(${x - left + far * Math.sin(index * 0.9)}px, ${y - top + far * Math.cos(index * 0.9)}px)`;
    const path = { transform: [at(0), at(reach * 0.8), at(reach)], opacity: [1, 1, 0] };
    animate(holder.appendChild(spark), path, 0.8).then(() => spark.remove());
  }
}

/** @param {Element} element */
export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
