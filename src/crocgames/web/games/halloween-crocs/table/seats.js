// The players round the table, in playing order. The player whose hand is shown sits beside it.

import { fill, h, set } from "../../../dom/dom.js";
import { anyView } from "../../../play/game-loader.js";
import { OpponentRow } from "./opponent-row.js";
import { SeatPanel } from "./seat.js";
import { seatingPlan } from "./seating-plan.js";

/** In a replay: the row of open cards under a seat, in multiples of its text size. */
const OPEN_HAND = 1.9;

export class Seats extends HTMLElement {
  /** @type {SeatPanel[]} */
  panels = [];
  /** Lies outside this element, beside the hand. */
  ownPlace = h("div", { class: "own-place" });
  #others = h("div", { class: "others" });
  /** @type {number | null | undefined} */
  #own;
  #extraHeight = 0;

  /**
   * @param {Game} game
   * @param {Element[]} middle what lies between the seats
   */
  constructor(game, ...middle) {
    super();
    this.game = game;
    /** Lies outside this element too, above the prompt. */
    this.opponentRow = new OpponentRow(game);
    set(this, { role: "group", "aria-label": game.t("table") });
    fill(this, h("div", { class: "cloth" }), this.#others, middle);
    new ResizeObserver(() => this.#arrange()).observe(this);
  }

  /**
   * @param {HalloweenScene} scene
   * @param {number | null} own the seat at the near edge
   */
  show(scene, own) {
    const view = anyView(scene);
    this.panels = scene.seats.map((_, seat) => this.panels[seat] ?? new SeatPanel(this.game, seat));
    const best = Math.max(...view.scores);
    const hasLeader = view.scores.some((score) => score < best) && best > 0;
    for (const panel of this.panels) {
      panel.show(scene, view, hasLeader && view.scores[panel.seat] === best);
    }
    this.#extraHeight = view.hands ? OPEN_HAND : 0;
    const others = [...this.panels.slice((own ?? -1) + 1), ...this.panels.slice(0, own ?? 0)];
    this.opponentRow.show(scene, others);
    if (own !== this.#own) {
      this.#own = own;
      fill(this.#others, others);
      fill(this.ownPlace, this.panels[own ?? -1]);
      this.#arrange();
    }
    this.markTurn(view, view.phase === "answer" ? view.actor : null);
  }

  /**
   * @param {HalloweenView} view
   * @param {number | null} [answering]
   */
  markTurn(view, answering = null) {
    const { length } = this.panels;
    const turn = view.actor === null ? null : view.turn;
    // With two players, nobody is marked as next.
    const next = turn !== null && length > 2 && (turn + view.direction + length) % length;
    for (const [seat, panel] of this.panels.entries()) {
      panel.markTurn({
        hasTurn: seat === turn,
        isNext: seat === next,
        isAnswering: seat === answering,
      });
    }
  }

  #arrange() {
    const others = /** @type {HTMLElement[]} */ ([...this.#others.children]);
    const { clientWidth: width, clientHeight: height } = this;
    if (!others.length || !width || !height) return;
    const style = getComputedStyle(this);
    // Where text is large for the screen, a style sheet lists the seats.
    if (style.display === "flex") {
      set(this.#others, { "data-shape": "flat" });
      set(this, { "data-narrow": false, "data-low": true, "data-layout": null });
      return;
    }
    const { shape, text, seat, centre, edges, places, layout } = seatingPlan({
      width,
      height,
      count: others.length,
      isNearEdgeTaken: this.#own !== null,
      extraHeight: this.#extraHeight,
      legible: Number.parseFloat(style.fontSize),
    });
    const isNarrow = centre.width < 250 && centre.height > 150;
    const px = (/** @type {number} */ length) => `${length}px`;
    set(this.#others, { "data-shape": shape, "--text": px(text) });
    set(this, {
      "--seat-width": px(edges.side ? seat.width : 0),
      "--far-height": px(edges.far ? seat.height : 0),
      "--centre-left": px(centre.left),
      "--centre-top": px(centre.top),
      "--near-height": px(edges.near ? seat.height : 0),
      "--centre-width": px(centre.width),
      "--centre-height": px(centre.height),
      "data-layout": layout,
      "data-narrow": isNarrow,
      "data-low": !isNarrow && (centre.height < 110 || centre.width < 250),
    });
    for (const [index, { x, y }] of places.entries()) {
      set(others[index], { "--x": px(x), "--y": px(y), "data-faces-left": x > width / 2 + 1 });
    }
  }
}

customElements.define("halloween-seats", Seats);
