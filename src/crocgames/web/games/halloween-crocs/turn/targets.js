// The lit places that a raised card can go to: seats, one's own slots, or the pile.

import { icon } from "../../../dom/art.js";
import { bareButton } from "../../../widgets/controls.js";

/**
 * @typedef {object} Target
 * @property {HTMLElement} place
 * @property {string} label
 * @property {() => void} choose
 * @property {boolean} [isAimed] whether it is one player out of several
 * @property {boolean} [takesAnyDrop] whether a card that is dropped elsewhere goes here too
 * @property {boolean} [hinted]
 */

export class Targets {
  /** @type {HTMLElement[]} */
  buttons = [];

  /** @param {import("../board.js").HalloweenBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Target[]} targets */
  show(targets) {
    for (const old of this.buttons) {
      old.parentElement?.classList.remove("targetable");
      old.remove();
    }
    this.board.classList.toggle("choosing", targets.length > 0);
    this.board.classList.toggle(
      "aiming",
      targets.some(({ isAimed }) => isAimed),
    );
    this.board.classList.toggle(
      "hinting",
      targets.some(({ hinted }) => hinted),
    );
    this.buttons = targets.map(({ place, label, choose, hinted, takesAnyDrop }) => {
      const attributes = {
        class: hinted ? "target hinted" : "target",
        "aria-label": label,
        "data-seat": place.dataset.seat,
        "data-anywhere": takesAnyDrop,
      };
      place.classList.add("targetable");
      return place.appendChild(
        bareButton({ ...attributes, onclick: choose }, hinted && icon("bulb")),
      );
    });
    this.board.seats.opponentRow.mark(this.buttons);
  }
}
