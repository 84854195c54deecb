// Every player's crocodile in a lane of the river, and whose turn it is.
//
// A thief picks from these same crocodiles. Any piece makes the same move, so a whole lane is one
// button, and the piece nearest to the finger is the one that goes.

import { closest, fill, h, set } from "../../dom/dom.js";
import { fly, pop, shake } from "../../dom/motion.js";
import { seatMark } from "../../play/seats.js";
import { bareButton } from "../../widgets/controls.js";
import { Crocodile } from "./crocodile.js";
import { loosePiece } from "./crocodile-parts.js";
import { outfitAt } from "./outfits.js";
import { colourOf } from "./portraits.js";

/** The crocodiles are scaled down only at every third piece, so most pieces visibly add length. */
const ROOM_STEP = 3;

/** @param {{avatar: number, outfit?: string}} looks */
function lane({ avatar, outfit }) {
  const name = h("span", { class: "line name" });
  const count = h("b", { class: "count", "aria-hidden": true });
  const inWords = h("span", { class: "visually-hidden" });
  const choice = h("span", { class: "steal-picker" });
  const crocodile = new Crocodile(avatar, 0, outfit);
  const row = { class: "player-row", role: "listitem", "data-colour": colourOf(avatar) };
  const tag = h("span", { class: "tag" }, count, name);
  const element = h("div", row, tag, crocodile, inWords, choice);
  return { avatar, outfit, element, name, count, inWords, choice, crocodile };
}

export class River extends HTMLElement {
  /** @type {ReturnType<typeof lane>[]} */
  #lanes = [];
  /** @type {Seat[]} */
  #seats = [];
  /** @type {{x: number, y: number} | undefined} where a thief on this device last pressed */
  #finger;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    this.setAttribute("role", "list");
    this.addEventListener("pointerdown", ({ x, y, target }) => {
      if (closest(target, "[data-move]")) this.#finger = { x, y };
    });
  }

  /**
   * @param {Seat[]} seats
   * @param {number[]} pieces
   */
  show(seats, pieces) {
    this.#seats = seats;
    const looks = seats.map((seat) => ({ avatar: seat.avatar, outfit: outfitAt(seat) }));
    const inWords = (/** @type {typeof looks} */ all) =>
      all.map(({ avatar, outfit }) => [avatar, outfit]).join();
    if (inWords(looks) !== inWords(this.#lanes)) {
      this.#lanes = looks.map(lane);
      this.replaceChildren(...this.#lanes.map(({ element }) => element));
    }
    const names = seats.map(this.game.nameOf);
    const letters = Math.max(...names.map(({ length }) => length));
    set(this, { "data-count": seats.length, "--letters": letters });
    for (const [seat, { name, crocodile }] of this.#lanes.entries()) {
      fill(
        set(name, { title: names[seat] }),
        seatMark(seats[seat]),
        h("bdi", { class: "clipped" }, names[seat]),
      );
      crocodile.show(pieces[seat]);
    }
    this.#recount();
  }

  /** @param {number | null} seat */
  markTurn(seat) {
    for (const [index, { element }] of this.#lanes.entries())
      set(element, { "aria-current": index === seat });
  }

  /** @param {number} seat */
  crocodile(seat) {
    return this.#lanes[seat].crocodile;
  }

  /**
   * @param {string[]} moves
   * @returns {HTMLElement | undefined} the first crocodile that can be robbed
   */
  offer(moves) {
    const buttons = this.#lanes.map(({ element, choice }, seat) => {
      const move = `steal ${seat}`;
      const label = this.game.t("steal.piece", { name: this.game.nameOf(this.#seats[seat]) });
      const button = moves.includes(move) && bareButton({ "data-move": move, "aria-label": label });
      element.classList.toggle("victim", Boolean(button));
      fill(choice, button);
      return button || undefined;
    });
    return buttons.find(Boolean);
  }

  /**
   * Resolves when the jaws shut. The crocodile goes on swallowing and growing after that.
   * @param {number} seat
   * @param {Element} food
   * @param {DOMRect} from
   * @param {number} seconds
   */
  async feed(seat, food, from, seconds) {
    const { crocodile, count } = this.#lanes[seat];
    crocodile.feel("hungry");
    await fly(food, from, crocodile.mouth, seconds);
    crocodile.swallow();
    this.#recount();
    pop(crocodile, 0.9);
    pop(count, 0.5);
  }

  /**
   * Takes a piece out of a crocodile, and gives its picture and where it was.
   * @param {number} seat
   */
  rob(seat) {
    const { crocodile, count, avatar } = this.#lanes[seat];
    const boxes = crocodile.pieces.map((piece) => piece.getBoundingClientRect());
    const index = this.#finger ? nearest(boxes, this.#finger) : Math.floor(boxes.length / 2);
    this.#finger = undefined;
    crocodile.lose(index);
    this.#recount();
    shake(count);
    return { piece: loosePiece(colourOf(avatar)), from: boxes[index] ?? crocodile.mouth };
  }

  #recount() {
    const counts = this.#lanes.map(({ crocodile }) => crocodile.pieces.length);
    const room = Math.ceil(Math.max(...counts) / ROOM_STEP) * ROOM_STEP;
    for (const [seat, { crocodile, count, inWords }] of this.#lanes.entries()) {
      crocodile.makeRoomFor(room);
      fill(count, counts[seat]);
      fill(inWords, this.game.t("pieces", { count: counts[seat] }));
    }
  }
}

/**
 * @param {DOMRect[]} boxes
 * @param {{x: number, y: number}} point
 */
function nearest(boxes, point) {
  const distances = boxes.map(({ x, y, width, height }) =>
    Math.hypot(x + width / 2 - point.x, y + height / 2 - point.y),
  );
  return distances.indexOf(Math.min(...distances));
}

customElements.define("kroko-river", River);
