// A whole crocodile, as large as its box allows. It bends when it must, and never squeezes a piece.

import { shape } from "../../dom/art.js";
import { fill, range, set } from "../../dom/dom.js";
import { pause } from "../../dom/motion.js";
import { head, Piece, pointer, Tail } from "./crocodile-parts.js";
import { fit, heightOf, PIECE, RADIUS, spineAt, TAIL } from "./crocodile-shape.js";
import { colourOf } from "./portraits.js";
import { tween } from "./tween.js";

const SPRINGY = "cubic-bezier(0.3, 1.9, 0.6, 1)";
const TAIL_CURL = 36;

/** @typedef {"hungry" | "happy" | "hurt"} Mood */

export class Crocodile extends HTMLElement {
  /** @type {Piece[]} from the neck on, with any that is still shrinking away */
  #pieces = [];
  #tail = new Tail();
  #figure = shape("g", {});
  #head;
  #colour;
  #box = { width: 0, height: 0 };
  #room = 0;
  /** @type {import("./crocodile-shape.js").Fit | undefined} */
  #fit;
  /** How far each movement has got, from 0 to 1. At either end it is at rest. */
  #progress = { gulp: 0, wiggle: 0 };
  #moods = 0;
  #isDrawDue = false;

  /**
   * @param {number} avatar
   * @param {number} pieces
   * @param {string} [outfit]
   */
  constructor(avatar, pieces, outfit) {
    super();
    this.#colour = colourOf(avatar);
    this.#head = head(this.#colour, outfit);
    set(this, { "data-colour": this.#colour, "aria-hidden": true });
    fill(this, shape("svg", { class: "crocodile-art" }, this.#figure));
    this.#figure.append(this.#tail.element, this.#head, pointer());
    this.#room = pieces;
    this.show(pieces);
    new ResizeObserver(([{ contentRect }]) => {
      this.#box = contentRect;
      this.#fit = this.#bestFit();
      this.#draw();
    }).observe(this);
  }

  /** The pieces that count, from the neck on. */
  get pieces() {
    return this.#pieces.filter(({ isLeaving }) => !isLeaving).map(({ element }) => element);
  }

  /** Where food goes. */
  get mouth() {
    const { left, top, width, height } = this.#head.getBoundingClientRect();
    return new DOMRect(left + width * 0.1, top + height * 0.4, height * 0.4, height * 0.4);
  }

  /** @param {number} pieces if it has so many already, whatever it is doing goes on */
  show(pieces) {
    if (pieces === this.pieces.length) return;
    for (const { element } of this.#pieces) element.remove();
    this.#pieces = [];
    for (const _ of range(pieces)) this.#addPiece();
    this.#drawSoon();
  }

  /**
   * Scales it to fit so many pieces. Give all the same number, so that their lengths compare.
   * @param {number} pieces
   */
  makeRoomFor(pieces) {
    if (pieces === this.#room) return;
    this.#room = pieces;
    const before = this.#fit;
    if (!before) return;
    const zoom = (/** @type {number} */ progress) => {
      const after = this.#bestFit() ?? before;
      this.#fit = {
        scale: before.scale + (after.scale - before.scale) * progress,
        span: before.span + (after.span - before.span) * progress,
      };
    };
    this.#animate(0.5, zoom, "ease-in-out");
  }

  /**
   * @param {Mood} mood
   * @param {number} [seconds] by default, until the next mood
   */
  async feel(mood, seconds) {
    const turn = ++this.#moods;
    this.dataset.mood = mood;
    if (seconds === undefined) return;
    await pause(seconds);
    if (turn === this.#moods) delete this.dataset.mood;
  }

  /** A lump slides down its body, and a new piece springs out before the tail. */
  async swallow() {
    const piece = this.#addPiece();
    piece.size = 0;
    this.feel("happy", 1.3);
    await this.#animate(0.45, (progress) => (this.#progress.gulp = progress));
    this.wiggle();
    await this.#resize(piece, 1, 0.45, SPRINGY);
  }

  /** @param {number} index of the piece that is taken, whose gap then closes */
  async lose(index) {
    const piece = this.#pieces.filter(({ isLeaving }) => !isLeaving)[index];
    if (!piece) return;
    piece.isLeaving = true;
    set(piece.element, { class: "taken" });
    this.feel("hurt", 1.6);
    await pause(0.3);
    await this.#resize(piece, 0, 0.35, "ease-in");
    piece.element.remove();
    this.#pieces = this.#pieces.filter((each) => each !== piece);
    this.wiggle();
  }

  wiggle(seconds = 0.9) {
    return this.#animate(seconds, (progress) => (this.#progress.wiggle = progress));
  }

  #addPiece() {
    const piece = new Piece(this.#colour);
    this.#pieces.push(piece);
    this.#tail.element.before(piece.element);
    return piece;
  }

  #bestFit() {
    const { width, height } = this.#box;
    return width && height ? fit(width, height, this.#room) : undefined;
  }

  /**
   * @param {Piece} piece
   * @param {number} size
   * @param {number} seconds
   * @param {string} easing
   */
  #resize(piece, size, seconds, easing) {
    const before = piece.size;
    return this.#animate(seconds, (part) => (piece.size = before + (size - before) * part), easing);
  }

  /**
   * @param {number} seconds
   * @param {(progress: number) => void} step
   * @param {string} [easing]
   */
  #animate(seconds, step, easing) {
    const stepAndDraw = (/** @type {number} */ progress) => {
      step(progress);
      this.#drawSoon();
    };
    return tween(this, seconds, stepAndDraw, easing);
  }

  #drawSoon() {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    queueMicrotask(() => {
      this.#isDrawDue = false;
      this.#draw();
    });
  }

  #draw() {
    if (!this.#fit) return;
    const { scale, span } = this.#fit;
    const body = this.#pieces.reduce((sum, { size }) => sum + size * PIECE, 0);
    const spine = this.#spine(body, span);
    let from = 0;
    for (const piece of this.#pieces) {
      piece.draw(spine, from, from + piece.size * PIECE);
      from += piece.size * PIECE;
    }
    this.#tail.draw(spine, body, body + TAIL);
    const top = (this.#box.height - heightOf(body + TAIL, span) * scale) / 2;
    set(this.#figure, { transform: `translate(0 ${top}) scale(${scale})` });
  }

  /**
   * @param {number} body the length of all its pieces
   * @param {number} span
   * @returns {import("./crocodile-parts.js").Spine}
   */
  #spine(body, span) {
    const { gulp, wiggle } = this.#progress;
    const lump = gulp % 1 ? 10 : 0;
    const sway = 7 * Math.sin(Math.PI * wiggle);
    // Only a tail that lies straight turns up at the tip.
    const reach = spineAt(body + TAIL, span).x - spineAt(body, span).x;
    const curl = TAIL_CURL * (reach / TAIL) ** 6;
    return (distance) => {
      const { x, y } = spineAt(distance, span);
      // The neck is part of the head, which keeps still.
      const freedom = Math.min(1, Math.max(0, distance) / 30) ** 2;
      const tail = Math.max(0, distance - body) / TAIL;
      const wave = sway * freedom * Math.sin(distance / 30 - wiggle * 6 * Math.PI);
      const swelling = lump * freedom * Math.exp(-(((distance - gulp * (body + 40)) / 24) ** 2));
      const radius = Math.max(0, RADIUS * (1 - tail ** 1.7)) + swelling;
      return { x, y: y + wave - curl * tail ** 3, radius };
    };
  }
}

customElements.define("kroko-crocodile", Crocodile);
