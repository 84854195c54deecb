// The parts that a crocodile is put together from.

import { shape } from "../../dom/art.js";
import { set } from "../../dom/dom.js";
import { RADIUS, sectionAt, stretchPaths } from "./crocodile-shape.js";

/** @typedef {(distance: number) => import("./crocodile-shape.js").Point} Spine */

const LAYERS = /** @type {const} */ (["skin", "shade", "belly", "seam", "outline"]);

/**
 * @param {string} id
 * @param {Record<string, any>} [attributes]
 */
function use(id, attributes = {}) {
  return shape("use", { href: `#${id}`, ...attributes });
}

/**
 * The style sheet opens its jaw, and shows the eyes that suit the crocodile's mood.
 * @param {string} colour
 * @param {string} [outfit] in place of its colour's own
 */
export function head(colour, outfit) {
  const lashes = colour === "purple" ? [use("crocodiles-lashes")] : [];
  const eyes = shape(
    "g",
    { transform: "translate(70 32)" },
    shape("g", { class: "eyes open" }, use("crocodiles-eyes"), ...lashes),
    use("crocodiles-eyes-shut", { class: "eyes happy" }),
    use("crocodiles-eyes-wincing", { class: "eyes hurt" }),
    use(outfit ? `crocodiles-outfit-${outfit}` : `croc-${colour}-outfit`),
  );
  return shape(
    "g",
    { class: "head" },
    use("crocodiles-throat", { class: "jaw" }),
    use("crocodiles-neck"),
    shape("g", { class: "jaw" }, use("crocodiles-upper-jaw"), eyes),
  );
}

/** A hand at the first piece, which the style sheet shows while a thief may choose. */
export function pointer() {
  return use("pointing-hand", { class: "pointer", x: 126, y: 58, width: 52, height: 52 });
}

/** A length of the body, which follows the spine round its bends. */
class Stretch {
  #paths = LAYERS.map((layer) => shape("path", { class: layer }));

  /** @param {string} className */
  constructor(className) {
    this.element = shape("g", { class: className }, ...this.#paths);
  }

  /**
   * @param {Spine} spine
   * @param {number} from
   * @param {number} to
   */
  draw(spine, from, to) {
    const paths = stretchPaths(spine, from, to);
    for (const [index, layer] of LAYERS.entries()) set(this.#paths[index], { d: paths[layer] });
  }
}

/** A piece of the body. Only these have a scute (a bump) on top, so a child can count them. */
export class Piece extends Stretch {
  /** Less than 1 while it comes or goes. */
  size = 1;
  isLeaving = false;
  #marking;
  #scute = shape("g", {}, use("crocodiles-scute", { class: "scute" }));

  /** @param {string} colour */
  constructor(colour) {
    super("middle");
    this.#marking = use(`croc-${colour}-marking`);
    this.element.append(this.#marking, this.#scute);
  }

  /** @type {Stretch["draw"]} */
  draw(spine, from, to) {
    super.draw(spine, from, to);
    const { x, y, ny, radius } = sectionAt(spine, (from + to) / 2);
    // In a U-turn the back faces us, so the scute stands in the middle of it.
    const back = y + 7 - (radius + 3) * ny ** 4;
    const scale = `scale(${this.size * (0.82 + 0.18 * ny ** 4)})`;
    set(this.#scute, { transform: `translate(${x} ${back}) ${scale}` });
    set(this.#marking, { transform: `translate(${x} ${y - 4}) ${scale}`, opacity: ny ** 12 });
  }
}

export class Tail extends Stretch {
  #farLeg = use("crocodiles-leg", { fill: "currentColor" });
  #nearLeg = use("crocodiles-haunch");

  constructor() {
    super("tail");
    this.element.prepend(this.#farLeg);
    this.element.append(this.#nearLeg);
  }

  /** @type {Stretch["draw"]} */
  draw(spine, from, to) {
    super.draw(spine, from, to);
    const { x, y, nx, ny } = sectionAt(spine, from + 17);
    const facing = ny < 0 ? -1 : 1;
    // In a U-turn the near leg is on the flank, and the body hides the far one.
    const aside = nx * facing * (RADIUS - 4);
    /** @type {(dx: number) => string} */
    const hip = (dx) => `translate(${x + dx} ${y}) scale(${facing} 1)`;
    set(this.#nearLeg, { transform: `${hip(aside)} translate(-25 -62)` });
    set(this.#farLeg, { transform: `${hip(20 * ny ** 3)} translate(0 6)` });
  }
}

/**
 * One piece by itself, as a thief carries it off.
 * @param {string} colour
 */
export function loosePiece(colour) {
  const piece = new Piece(colour);
  const half = 30;
  /** @type {Spine} rounded off at both ends */
  const spine = (x) => ({ x, y: 0, radius: RADIUS * Math.max(0, 1 - (x / half) ** 4) ** 0.4 });
  piece.draw(spine, -half, half);
  const attributes = { class: "crocodile-art stolen", "data-colour": colour };
  return shape("svg", { ...attributes, viewBox: "-42 -48 84 84" }, piece.element);
}
