import { shape } from "../../dom/art.js";
import { part } from "../../dom/dom.js";

/** @type {Record<string, number>} how long each gait takes, and then each movement of a limb */
// biome-ignore format: a table reads best as a block
const SECONDS = {
  hop: 0.7, stomp: 1.1, strut: 0.9, gallop: 0.55, scurry: 0.8, swim: 1.3, leap: 1.3,
  pulse: 1.1, dart: 1.2, cartwheel: 1.6, puff: 1.3, hover: 0.7, flutter: 1.3, glide: 1.6,
  wag: 0.28, nod: 0.45, scull: 0.22, flap: 0.3, beat: 0.28,
  buzz: 0.07, sway: 0.4, swell: 0.4, spout: 0.45,
};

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
  for (const group of symbol.querySelectorAll("g")) {
    const [motion] = group.classList;
    const { pivot } = group.dataset;
    if (motion) group.style.setProperty("--motion", `kroko-${motion} ${SECONDS[motion]}s`);
    if (pivot) group.style.transformOrigin = pivot.replace(/\d+/g, "$&px");
  }
  const named = { class: "art moving-animal", "data-animal": animal, "aria-hidden": true };
  const layers = habitat ? [background, figure] : [figure];
  return shape("svg", { ...named, viewBox: "0 0 100 100" }, ...layers);
}
