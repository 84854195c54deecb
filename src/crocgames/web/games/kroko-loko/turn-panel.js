// What to do, in pictures first: the die on a mat of the player's colour, and a pointing hand.

import { icon } from "../../dom/art.js";
import { fill, h, set } from "../../dom/dom.js";
import { pop } from "../../dom/motion.js";
import { bareButton } from "../../widgets/controls.js";
import { Die } from "./die.js";
import { colourOf } from "./portraits.js";

export class TurnPanel extends HTMLElement {
  dock = h("span", { class: "reaction-dock optional" });
  #words = h("p", { class: "words" });
  #choices = h("span", { class: "choices optional" });

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    this.die = new Die(game);
    fill(this, this.die.button, h("div", { class: "line bubble" }, this.#words, this.#choices));
    this.append(this.dock);
  }

  /** @param {Seat} seat */
  player(seat) {
    this.dataset.colour = colourOf(seat.avatar);
  }

  /** @param {Seat} seat */
  beginTurn(seat) {
    this.player(seat);
    pop(this.#words, 0.3);
  }

  /**
   * @param {string} text
   * @param {string | false} [tip]
   */
  say(text, tip) {
    fill(this.#words, h("b", {}, text), tip && h("small", {}, tip));
  }

  /** @param {string[]} moves */
  offer(moves) {
    set(this.die.button, { "aria-disabled": !moves.includes("roll") });
    const choices = Object.entries({ keep: "check", leave: "close" })
      .filter(([move]) => moves.includes(move))
      .map(([move, picture]) => {
        const look = {
          class: `button round ${move === "keep" ? "primary" : ""}`,
          "data-move": move,
        };
        const label = this.game.t(move);
        return bareButton({ ...look, "aria-label": label, title: label }, icon(picture));
      });
    fill(this.#choices, choices);
    this.classList.toggle("deciding", choices.length > 0);
    return moves.includes("roll") ? this.die.button : choices.at(0);
  }
}

customElements.define("kroko-turn-panel", TurnPanel);
