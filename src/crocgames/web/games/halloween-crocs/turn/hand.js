// The cards in a player's hand, as a fan. Equal ones are stacked.

import { icon } from "../../../dom/art.js";
import { fill, find, h, set } from "../../../dom/dom.js";
import { bareButton } from "../../../widgets/controls.js";
import { face } from "../cards.js";

/** The least visible width of a card that a finger can tap, in pixels. */
const TAP = 45;
const CARD_SHAPE = 1.42;
/** The share of a card that its neighbour leaves in sight, which is enough for its name. */
const LEAST_SHOWN = 0.64;
const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

export class Hand extends HTMLElement {
  /** @type {Options} the round's, on which the words on its cards depend */
  options = {};
  /** @type {string[]} */
  #cards = [];
  /** @type {string | undefined} */
  #fresh;
  /** @type {Map<string, HTMLElement>} kept between drawings, so that cards slide to their places */
  #buttons = new Map();

  /**
   * @param {Game} game
   * @param {(card: string, tap: MouseEvent) => void} onTap
   */
  constructor(game, onTap) {
    super();
    this.game = game;
    this.onTap = onTap;
    set(this, { role: "group", "aria-label": game.t("hand") });
    this.addEventListener("keydown", (event) => this.#moveFocus(event));
    new ResizeObserver(() => this.#spread()).observe(this);
  }

  /**
   * @param {string[]} cards
   * @param {string} [fresh] the card that came last
   */
  show(cards, fresh) {
    if (String(cards) === String(this.#cards) && fresh === this.#fresh) return;
    this.#cards = [...cards];
    this.#fresh = fresh;
    this.#draw();
  }

  /**
   * @param {string[] | null} playable null while no card is asked for
   * @param {string | null} chosen
   */
  mark(playable, chosen) {
    this.dataset.asking = String(playable !== null);
    for (const [card, button] of this.#buttons) {
      const discardOnly = playable !== null && !playable.includes(card);
      button.classList.toggle("discard-only", discardOnly);
      set(button, { "aria-pressed": card === chosen });
      const hidden = /** @type {Element} */ (find(button, ".visually-hidden"));
      fill(hidden, discardOnly && this.game.t("discard_only"));
    }
  }

  /** @param {string} card */
  add(card) {
    // In the deck's own order, as the server lists a hand, so that nothing jumps afterwards.
    const order = Object.keys(this.game.options.deck.default);
    this.show(
      [...this.#cards, card].sort((a, b) => order.indexOf(a) - order.indexOf(b)),
      card,
    );
  }

  /** @param {string} card */
  drop(card) {
    const index = this.#cards.indexOf(card);
    this.show(
      this.#cards.filter((_, each) => each !== index),
      this.#fresh,
    );
  }

  /** @param {string} card */
  place(card) {
    return find(this, `[data-key="${card}"] .picture`) ?? this;
  }

  #draw() {
    const { game } = this;
    const before = this.#buttons;
    this.#buttons = new Map(
      [...new Set(this.#cards)].map((card) => [card, before.get(card) ?? this.#button(card)]),
    );
    for (const [card, button] of before) if (!this.#buttons.has(card)) button.remove();
    for (const [index, [card, button]] of [...this.#buttons].entries()) {
      const copies = this.#cards.filter((other) => other === card).length;
      const fresh = { class: "fresh", role: "img", "aria-label": game.t("fresh") };
      fill(
        /** @type {Element} */ (find(button, ".badges")),
        copies > 1 && h("span", { class: "copies" }, `×${copies}`),
        card === this.#fresh && h("span", fresh, icon("star")),
      );
      button.classList.toggle("stacked", copies > 1);
      if (this.children[index] !== button) this.insertBefore(button, this.children[index] ?? null);
    }
    this.#spread();
  }

  /** @param {string} card */
  #button(card) {
    const onclick = (/** @type {MouseEvent} */ tap) => this.onTap(card, tap);
    const whole = face(this.game, card, this.options);
    whole.append(h("span", { class: "line badges" }));
    return bareButton(
      { "data-key": card, "aria-pressed": false, onclick },
      whole,
      h("span", { class: "visually-hidden" }),
    );
  }

  /** A button is the strip of its card that shows. A large hand takes a second row behind. */
  #spread() {
    const { clientWidth: width, clientHeight: height } = this;
    const buttons = [...this.#buttons.values()];
    const rows = Math.ceil(buttons.length / Math.max(1, Math.floor((width - 20) / TAP)));
    // A low screen gives more height to a hand that needs it, and this is then called again.
    if (this.parentElement) set(this.parentElement, { "--rows-of-cards": `${rows * (TAP + 3)}px` });
    const inRow = Math.ceil(buttons.length / rows);
    const tallest = (height * (rows > 1 ? 0.78 : 0.86)) / CARD_SHAPE;
    const widest = width / (LEAST_SHOWN * (inRow - 1) + 1.12);
    const card = Math.max(TAP, Math.min(Math.max(tallest, 66), widest, width - (inRow - 1) * TAP));
    const step = Math.min(card * 0.94, (width - card * 1.12) / Math.max(inRow - 1, 1));
    const stride = Math.max(step, TAP);
    const rise = Math.max(TAP, (height * 0.9) / rows);
    set(this, { "--card": `${card}px`, "--step": `${stride}px`, "data-rows": rows > 1 && rows });
    for (const [index, button] of buttons.entries()) {
      const row = Math.floor(index / inRow);
      const count = Math.min(inRow, buttons.length - row * inRow);
      const offset = (index % inRow) - (count - 1) / 2;
      const top =
        rows > 1 ? row * rise : Math.max((height - card * CARD_SHAPE) * 0.4 - height * 0.03, 0);
      set(button, {
        "--x": `${(width - card) / 2 + offset * stride}px`,
        "--y": `${top}px`,
        "--showing": `${row < rows - 1 ? rise : height - top}px`,
        "--lean": (offset / Math.max(count - 1, 3)) * (rows > 1 ? 0.8 : 2),
      });
    }
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const buttons = [...this.#buttons.values()];
    const step = STEPS.get(event.key);
    if (step) buttons[buttons.indexOf(/** @type {HTMLElement} */ (event.target)) + step]?.focus();
  }
}

customElements.define("halloween-hand", Hand);
