// Tab, or a switch that sends it, picks a row and then a card in that row.
//
// A turned device has other rows, so there is a set for each way. The style sheet shows one.

import { closest, h, range, set } from "../../dom/dom.js";

/** @typedef {{along: number, across: number, card: HTMLElement}} PlacedCard */

/** @param {HTMLElement} card */
const isLive = (card) => card.getAttribute("aria-disabled") === "false";

export class CardRows {
  /** @type {Map<HTMLElement, HTMLElement[]>} each row's cards, from the left */
  #rows = new Map();

  /**
   * @param {Game} game
   * @param {PlacedCard[]} placed
   */
  constructor(game, placed) {
    /** @type {(way: string, side: "along" | "across", ordered: PlacedCard[]) => void} */
    const addRows = (way, side, ordered) => {
      for (const index of range(Math.max(...ordered.map((each) => each[side])) + 1)) {
        const cards = ordered.filter((each) => each[side] === index).map(({ card }) => card);
        const row = h("div", {
          class: `card-row ${way}`,
          role: "button",
          tabindex: 0,
          "aria-label": game.t("row", { number: index + 1 }),
          "--row": index + 1,
          onclick: () => cards.find(isLive)?.focus(),
        });
        this.#rows.set(row, cards);
      }
    };
    addRows("upright", "along", [...placed].reverse());
    addRows("sideways", "across", placed);
  }

  get elements() {
    return [...this.#rows.keys()];
  }

  /** Leaves out the rows that have no card to turn. */
  update() {
    for (const [row, cards] of this.#rows) set(row, { "aria-disabled": !cards.some(isLive) });
  }

  /** The rows that can be picked, from the top. */
  offered() {
    return this.elements.filter((row) => row.offsetParent && isLive(row));
  }

  /** @param {HTMLElement} card */
  rowOf(card) {
    return this.offered().find((row) => this.#rows.get(row)?.includes(card));
  }

  /** @param {HTMLElement} element a row stands for its first card */
  cardAt(element) {
    return this.#rows.get(element)?.find(isLive) ?? element;
  }

  /**
   * Past either end of a row, Tab leads back to it, so that one switch can undo a wrong choice.
   * @param {KeyboardEvent} event
   * @returns {HTMLElement | undefined} where this key sends the focus
   */
  destination({ key, shiftKey, target }) {
    const card = closest(target, ".card");
    const row = card ? this.rowOf(card) : closest(target, ".card-row");
    const cards = (row && this.#rows.get(row)?.filter(isLive)) || [];
    if (!row) return;
    if (!card) return key === "Enter" || key === " " ? cards[0] : undefined;
    if (key === "Tab") return cards[cards.indexOf(card) + (shiftKey ? -1 : 1)] ?? row;
    return key === "Escape" ? row : undefined;
  }
}
