// A table that characters sit at, each behind a name card. A tap on a seat leads to its choices.

import { icon } from "../dom/art.js";
import { fill, find, h, set } from "../dom/dom.js";
import { animate } from "../dom/motion.js";
import { holdBriefly } from "../input/tap-guard.js";
import { t } from "../text/text.js";
import { bareButton, wrappedName } from "./controls.js";

/**
 * @typedef {object} Place
 * @property {unknown} id stays with whoever sits there
 * @property {number} avatar
 * @property {string} name
 * @property {Child} mark a picture of what the notes say
 * @property {unknown[]} notes the words beneath the name
 * @property {boolean} isYou
 * @property {boolean} [isYours] played from this device, at a table with guests
 * @property {boolean} starts
 * @property {boolean} [isEmpty] kept for a guest
 * @property {() => Promise<unknown>} [open] resolves when its dialog has closed
 */

/** The most seats in a row, on a phone and on a wider screen. */
const ROWS = { "--narrow": 4, "--wide": 6 };

export class SeatingTable extends HTMLElement {
  #list = h("ol");
  /** @type {unknown[] | undefined} as they were last drawn */
  #ids;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    fill(this, set(this.#list, { "aria-label": t("people.here") }));
  }

  /**
   * @param {Place[]} places
   * @param {() => Promise<unknown>} [add] if there is a free seat to offer
   */
  show(places, add) {
    const before = this.#ids;
    this.#ids = places.map(({ id }) => id);
    const count = places.length + Number(Boolean(add));
    for (const [name, most] of Object.entries(ROWS)) {
      set(this.#list, { [name]: Math.ceil(count / Math.ceil(count / most)) || 1 });
    }
    const seats = places.map((place, index) => this.#seat(place, index));
    const free = [h("span", { class: "chair" }, icon("plus")), card(t("seat.add"))];
    const hadFocus = this.contains(document.activeElement);
    fill(this.#list, seats, add && h("li", { class: "free" }, this.#button("free", add, free)));
    if (hadFocus) this.#focus();
    for (const [index, { id }] of places.entries()) {
      if (!before || before[index] === id) continue;
      if (index < before.length) holdBriefly(seats[index]);
      const sitter = find(seats[index], ".portrait");
      const transform = ["translateY(70%)", "translateY(-16%)", "none"];
      if (sitter && !before.includes(id)) animate(sitter, { transform }, 0.45);
    }
  }

  /** @type {(place: Place, index: number) => HTMLElement} */
  #seat({ avatar, name, mark, notes, isYou, isYours, starts, isEmpty, open }, index) {
    const { game } = this;
    const content = [
      h("span", { class: "chair", "aria-hidden": true }, !isEmpty && game.portrait(avatar), mark),
      card(name, [
        isYou && h("small", { class: "you" }, t("seat.you")),
        notes.some(Boolean) && h("small", {}, notes.filter(Boolean).join(" · ")),
        starts && h("small", { class: "starts" }, icon(startsIcon(game)), game.t("first")),
      ]),
    ];
    const seat = open ? this.#button(index, open, content) : h("div", {}, content);
    return h("li", { class: isEmpty ? "free" : "seated", "data-yours": isYou || isYours }, seat);
  }

  /** @type {(key: number | string, open: () => Promise<unknown>, content: Child) => HTMLElement} */
  #button(key, open, content) {
    // The button that opened the dialog may have been drawn again meanwhile.
    const onclick = () => open().then(() => this.#focus(`[data-key=seat-${key}]`));
    return bareButton({ onclick, "aria-haspopup": "dialog", "data-key": `seat-${key}` }, content);
  }

  /** Only if the focus has been lost. */
  #focus(wanted = "button") {
    if (document.activeElement !== document.body) return;
    (find(this, wanted) ?? find(this, "button"))?.focus({ preventScroll: true });
  }
}

customElements.define("seating-table", SeatingTable);

/** @param {Game} game */
export function startsIcon(game) {
  return game.isForSmallChildren ? "baby" : "star";
}

/** @type {(name: string, notes?: Child) => HTMLElement} */
function card(name, notes) {
  return h("span", { class: "name-card" }, wrappedName(name), notes);
}
