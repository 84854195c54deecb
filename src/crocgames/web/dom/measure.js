// Tells the style sheets how large an element is, since Safari 15 has no container units.

import { set } from "./dom.js";

/** @type {WeakMap<Element, string>} */
const names = new WeakMap();
const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    note(/** @type {HTMLElement} */ (target), contentRect.width, contentRect.height);
  }
});

/**
 * Keeps `--NAME-width` and `--NAME-height` at the size of an element's content box. They follow a
 * change before the next paint, and must not be used for the size that they measure.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} name
 */
export function measure(element, name) {
  names.set(element, name);
  observer.observe(element);
  // A first estimate, for a script that reads the layout before that paint.
  if (element.isConnected) note(element, element.clientWidth, element.clientHeight);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {number} width
 * @param {number} height
 */
function note(element, width, height) {
  const name = names.get(element);
  set(element, { [`--${name}-width`]: `${width}px`, [`--${name}-height`]: `${height}px` });
}
