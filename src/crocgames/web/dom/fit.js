// Shrinks words until they fit their box, whatever their language and typeface.

import { h, set } from "./dom.js";

const observer = new ResizeObserver((entries) => {
  const all = entries.map(({ target }) => {
    const box = /** @type {HTMLElement} */ (target.closest(".fitted"));
    const words = /** @type {HTMLElement} */ (box.firstElementChild);
    const scales = [box.offsetWidth / words.offsetWidth, box.offsetHeight / words.offsetHeight];
    return { words, scale: Math.min(1, ...scales) || 1 };
  });
  for (const { words, scale } of all) set(words, { "--fit": scale });
});

/**
 * A style sheet gives the box its size, and scales the words in it by their `--fit`.
 * @param {string} tag
 * @param {string} text
 */
export function fitted(tag, text) {
  const words = h("span", {}, text);
  const box = h(tag, { class: "fitted" }, words);
  for (const each of [box, words]) observer.observe(each);
  return box;
}
