// The middle of the table: deck, pile and direction of play, with the log and the standings at hand.

import { icon, shape } from "../../../dom/art.js";
import { fill, h, set } from "../../../dom/dom.js";
import { animate } from "../../../dom/motion.js";
import { scoreboard, standingsCaption } from "../../../play/scoreboard.js";
import { t } from "../../../text/text.js";
import { bareButton, iconButton } from "../../../widgets/controls.js";
import { dialog } from "../../../widgets/notices.js";
import { back, face } from "../cards.js";

const LOG_LINES = 300;
const ARROW = "M-40 22A45 45 0 0 1-40-22M-48-19L-40-23L-37-14";

export class TableCentre extends HTMLElement {
  deck = h("span", { class: "stack deck", role: "img" });
  pile = bareButton({ class: "stack pile", onclick: () => this.#browsePile() });
  pilePlace = h("span", { class: "pile-place" }, this.pile);
  #direction = h("span", { class: "direction", role: "img" });
  #standings = h("span", { class: "standings" });
  /** @type {string[]} */
  #pile = [];
  #deckSize = 0;
  /** @type {Options} */
  #options = {};
  /** @type {string[]} */
  #lines = [];

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    const arrows = [0, 180].map((turn) =>
      shape("path", { d: ARROW, transform: `rotate(${turn})` }),
    );
    fill(
      this.#direction,
      shape("svg", { class: "art", viewBox: "-50 -50 100 100" }, shape("g", {}, ...arrows)),
      icon("clockwise"),
    );
    const log = iconButton("log", game.t("log"), () => this.#browseLog());
    fill(this, this.#direction, this.deck, this.pilePlace, log, this.#standings);
  }

  /**
   * @param {HalloweenScene} scene
   * @param {HalloweenView} view
   */
  show({ seats, tournament, options }, { pile, deck_size: deckSize, direction }) {
    this.#options = options;
    this.#pile = [...pile];
    this.#deckSize = deckSize;
    this.#draw();
    this.#showDirection(direction);
    if (!tournament) return;
    const open = () => dialog(t("standings"), () => scoreboard(this.game, seats, tournament, true));
    fill(
      this.#standings,
      iconButton("trophy", t("standings"), open),
      h("b", {}, standingsCaption(tournament, true)),
    );
  }

  /**
   * @param {number} direction
   * @param {number} seconds
   */
  reverse(direction, seconds) {
    this.#showDirection(direction);
    const spin = ["rotate(-240deg) scale(1.4)", "rotate(0deg) scale(1)"];
    for (const each of this.#direction.children) animate(each, { transform: spin }, seconds);
  }

  /** @param {string} card */
  put(card) {
    this.#pile.push(card);
    this.#draw();
  }

  /** @param {string} card */
  takeOut(card) {
    this.#pile.splice(this.#pile.lastIndexOf(card), 1);
    this.#draw();
  }

  drawOne() {
    this.#deckSize -= 1;
    this.#draw();
  }

  /** @param {number} count */
  restock(count) {
    this.#deckSize = count;
    this.#pile = this.#pile.slice(count);
    this.#draw();
  }

  forgetLog() {
    this.#lines = [];
  }

  /** @param {string} line */
  log(line) {
    this.#lines = [...this.#lines, line].slice(-LOG_LINES);
  }

  /** @param {number} direction */
  #showDirection(direction) {
    const label = this.game.t(direction > 0 ? "clockwise" : "anticlockwise");
    set(this.#direction, { "aria-label": label, title: label, "data-direction": direction });
  }

  #draw() {
    const { game } = this;
    const top = this.#pile.at(-1);
    const deck = game.t("deck", { count: this.#deckSize });
    const pile = game.t("pile", { count: this.#pile.length });
    /** @type {(name: string, count: number) => Element} */
    const caption = (name, count) => h("span", { class: "caption" }, name, " ", h("b", {}, count));
    set(this.deck, { "aria-label": deck, title: deck });
    fill(this.deck, this.#deckSize > 0 && back(), caption(game.t("deck.short"), this.#deckSize));
    set(this.pile, { title: pile });
    fill(
      this.pile,
      top && face(game, top, this.#options),
      caption(game.t("pile.short"), this.#pile.length),
    );
  }

  #browsePile() {
    const { game } = this;
    const cards = this.#pile.map((card) => h("li", {}, face(game, card, this.#options)));
    dialog(game.t("pile", { count: cards.length }), () => [
      h("p", {}, game.t(cards.length ? "pile.order" : "pile.empty")),
      h("ol", { class: "card-list" }, cards.reverse()),
    ]);
  }

  #browseLog() {
    const lines = this.#lines.map((line) => h("li", {}, line)).reverse();
    dialog(this.game.t("log"), () =>
      lines.length ? h("ol", { class: "log-list" }, lines) : h("p", {}, this.game.t("log.empty")),
    );
  }
}

customElements.define("halloween-table-centre", TableCentre);
