import { shape } from "../../dom/art.js";
import { part } from "../../dom/dom.js";

/**
 * An animal that moves for as long as it is in the page, and fills whatever holds it.
 *
 * It is a copy of its symbol, since a style sheet cannot reach into a `<use>`. The symbol's classes
 * say how it and its parts move (see styles/animals.css), and `data-pivot` about which point.
 * @param {string} animal
 * @param {{habitat?: boolean}} [shown] whether its habitat is drawn behind it
 */
export function movingAnimal(animal, { habitat = true } = {}) {
  const symbol = /** @type {Element} */ (part(`animal-${animal}`).cloneNode(true));
  const [background, figure] = /** @type {SVGElement[]} */ ([...symbol.children]);
  for (const element of figure.querySelectorAll("[id]")) element.removeAttribute("id");
  for (const limb of figure.querySelectorAll("g")) {
    if (limb.dataset.pivot) limb.style.transformOrigin = limb.dataset.pivot.replace(/\d+/g, "$&px");
  }
  const named = { class: "art moving-animal", "data-animal": animal, "aria-hidden": true };
  const layers = habitat ? [background, figure] : [figure];
  return shape("svg", { ...named, viewBox: "0 0 100 100" }, ...layers);
}
