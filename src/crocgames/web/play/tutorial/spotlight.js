// Dims a table but for what matters now, points at what to tap, and explains it in a bubble.
//
// It lets every tap through, and finds its elements afresh in each frame. So it needs no help from
// a board, and follows a card that is raised or a screen that is turned.

import { shape } from "../../dom/art.js";
import { fill, h, set } from "../../dom/dom.js";
import { pop } from "../../dom/motion.js";
import { sentences } from "../../text/text.js";
import { announce } from "../../widgets/notices.js";
import { placeBubble } from "./placement.js";

/**
 * @typedef {object} Mark Its places are lists of selectors.
 * @property {string[]} lit
 * @property {string[]} [tap] the hand points at the first of these that is there
 * @property {string[]} [clear] what the bubble should not hide, if not what is lit
 * @property {string} [near] where the bubble belongs, if not by the first thing that is lit
 * @property {Element} [ghost] a picture that comes and goes on the first thing that is lit
 * @property {Child} [picture]
 * @property {string} [title]
 * @property {string} [words]
 * @property {HTMLElement} [legend] beneath the words
 * @property {HTMLElement} [button]
 * @property {boolean} [isBright] whether the rest stays undimmed
 * @property {boolean} [isLarge] whether the bubble is the main thing on the screen
 */

/** Around what is lit, and between the bubble and the screen's edge. In pixels. */
const MARGIN = 5;

/** @param {string[]} selectors */
function boxesOf(selectors) {
  return selectors
    .flatMap((selector) => [...document.querySelectorAll(selector)])
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map(({ left, top, width, height }) => ({
      left: Math.round(left) - MARGIN,
      top: Math.round(top) - MARGIN,
      width: Math.round(width) + 2 * MARGIN,
      height: Math.round(height) + 2 * MARGIN,
    }));
}

/** @type {(element: HTMLElement, box: import("./placement.js").Box) => void} */
function put(element, { left, top, width, height }) {
  set(element, {
    "--x": `${left}px`,
    "--y": `${top}px`,
    "--w": `${width}px`,
    "--h": `${height}px`,
  });
}

export class Spotlight extends HTMLElement {
  /** @type {Mark | undefined} */
  #mark;
  #drawn = "";
  #frame = 0;
  /** @type {Element | null | undefined} */
  #sought;
  #mask = shape("mask", { id: "spotlight-holes" });
  #rings = shape("g", { class: "rings" });
  #hand = h(
    "span",
    { class: "tutorial-hand" },
    h("img", { src: "web/play/tutorial/hand.svg", alt: "" }),
  );
  #ghost = h("span", { class: "tutorial-ghost" });
  #bubble = h("div", { class: "tutorial-bubble" });

  constructor() {
    super();
    const whole = { width: "100%", height: "100%", mask: "url(#spotlight-holes)" };
    const dimmer = shape("rect", { class: "dimmer", ...whole });
    const shade = shape("svg", { "aria-hidden": true }, this.#mask, dimmer, this.#rings);
    fill(this, shade, this.#ghost, this.#bubble, this.#hand);
    this.hidden = true;
  }

  connectedCallback() {
    addEventListener("pointerup", this.#nudge);
    this.#follow();
  }

  disconnectedCallback() {
    removeEventListener("pointerup", this.#nudge);
    cancelAnimationFrame(this.#frame);
  }

  /** @param {Mark} [mark] none puts it out */
  show(mark) {
    const { picture, title, words, legend, button, ghost, isBright, isLarge } = mark ?? {};
    const isNews = words && words !== this.#mark?.words;
    this.#mark = mark;
    this.#drawn = "";
    set(this, { hidden: !mark, "data-bright": isBright, "data-large": isLarge });
    this.parentElement?.classList.toggle("explaining", Boolean(words));
    fill(this.#ghost, ghost);
    fill(
      this.#bubble,
      picture && h("span", { class: "tutorial-picture" }, picture),
      words && h("p", {}, title && h("b", {}, title), words),
      legend,
      button,
    );
    if (isNews) announce(sentences(title, words));
    this.#follow();
  }

  /** A tap that changed nothing was the wrong one, so the hand waves. */
  #nudge = () => pop(this.#hand.firstElementChild, 0.45);

  /**
   * With large text a board scrolls. This does so only once, so that a reader can look around.
   * It leaves the room above for the bubble.
   * @param {string[]} selectors
   */
  #bringIntoSight(selectors) {
    const first = selectors.map((each) => document.querySelector(each)).find(Boolean);
    if (first === this.#sought || this.#mark?.isBright) return;
    this.#sought = first;
    for (let holder = first?.parentElement; holder; holder = holder.parentElement) {
      const scrolls = holder.scrollHeight > holder.clientHeight;
      if (scrolls && getComputedStyle(holder).overflowY === "auto")
        return first?.scrollIntoView({ block: "end" });
    }
  }

  #follow = () => {
    cancelAnimationFrame(this.#frame);
    if (!this.#mark || !this.isConnected) return;
    this.#frame = requestAnimationFrame(this.#follow);
    const { lit, tap = [], clear = lit, near } = this.#mark;
    this.#bringIntoSight([...tap, ...lit]);
    const places = [lit, tap, clear, near ? [near] : [], [".stage"]].map(boxesOf);
    const size = { width: this.#bubble.offsetWidth, height: this.#bubble.offsetHeight };
    const drawn = JSON.stringify([places, size]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const [holes, [target], others, [home], [stage]] = places;
    if (home) set(this, { "--home-width": `${home.width - 2 * MARGIN}px` });
    const rects = () =>
      holes.map(({ left: x, top: y, ...sides }) => shape("rect", { x, y, ...sides, rx: 14 }));
    fill(this.#mask, shape("rect", { width: "100%", height: "100%", fill: "#fff" }), rects());
    fill(this.#rings, rects());
    this.#hand.hidden = !target;
    if (target) put(this.#hand, target);
    if (holes[0]) put(this.#ghost, holes[0]);
    const room = {
      left: stage.left + 2 * MARGIN,
      top: stage.top + 2 * MARGIN,
      width: stage.width - 4 * MARGIN,
      height: stage.height - 4 * MARGIN,
    };
    // The hand may point at the bubble's own button.
    const hand = this.#bubble.contains(this.#sought ?? null) ? [] : boxesOf([".tutorial-hand"]);
    const avoided = [...others, ...hand];
    put(this.#bubble, placeBubble(size, room, avoided, home ?? holes[0] ?? room));
  };
}

customElements.define("tutorial-spotlight", Spotlight);
