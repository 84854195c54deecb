// The cards in a player's hand, side by side so that each can be read. Equal ones are stacked.

import { icon } from "../../../dom/art.js";
import { fill, find, h, set } from "../../../dom/dom.js";
import { bareButton } from "../../../widgets/controls.js";
import { face } from "../cards.js";

/** The least size of a card that a finger can tap, and the gap beside it, in pixels. */
const TAP = 45;
const GAP = 3;
/** The least width of a card with its gap, in multiples of the text size. */
const NARROWEST = 3.5;
/** A card's height for its width. A narrow one grows taller, to hold its words. */
const SHAPE = { usual: 1.42, tallest: 1.95 };
/** A card that is lower than this many times the text size shows only its name and picture. */
const WORDED = 5.2;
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

  /** No card covers another. A large hand takes more rows. */
  #spread() {
    const { clientWidth, clientHeight: height } = this;
    const width = clientWidth - 2 * GAP;
    const text = Number.parseFloat(getComputedStyle(this).fontSize);
    const buttons = [...this.#buttons.values()];
    const most = Math.max(1, Math.floor(width / Math.max(text * NARROWEST, TAP + GAP)));
    const rows = Math.ceil(buttons.length / most) || 1;
    // A low screen gives more height to a hand that needs it, and this is then called again.
    const least = `${rows * (TAP + GAP) + 4 * GAP}px`;
    if (this.parentElement) set(this.parentElement, { "--rows-of-cards": least });
    const inRow = Math.ceil(buttons.length / rows);
    const room = Math.max(TAP, (height - 4 * GAP) / rows - GAP);
    const wide = Math.min(width / inRow - GAP, Math.max(room / SHAPE.usual, text * 4.4));
    const high = Math.min(room, wide * SHAPE.tallest);
    set(this, { "--card": `${wide}px`, "--card-height": `${high}px` });
    set(this, { "data-brief": high < text * WORDED });
    for (const [index, button] of buttons.entries()) {
      const row = Math.floor(index / inRow);
      const count = Math.min(inRow, buttons.length - row * inRow);
      const offset = (index % inRow) - (count - 1) / 2;
      set(button, {
        "--x": `${(clientWidth - wide) / 2 + offset * (wide + GAP)}px`,
        "--y": `${height / 2 + (row - rows / 2) * (high + GAP)}px`,
        "--lean": rows > 1 ? 0 : (2 * offset) / Math.max(count - 1, 4),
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
