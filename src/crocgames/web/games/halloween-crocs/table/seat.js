// One player at the table: their character, slots, points and latest act.

import { art, icon } from "../../../dom/art.js";
import { fill, h, range, set } from "../../../dom/dom.js";
import { fitted } from "../../../dom/fit.js";
import { seatMark } from "../../../play/seats.js";
import { listed } from "../../../text/text.js";
import { isOneCandyShort, picture, score, slots } from "../cards.js";
import { character, colour, setMood } from "../characters.js";
import { eventText, withoutSecret } from "../event-text.js";
import { nameTag } from "./name-tag.js";

export class SeatPanel extends HTMLElement {
  /** @type {(string | null)[]} Slots have no order in the rules, but a candy should stay put. */
  #slots = [];
  #cards = 0;
  #figure = h("span", { class: "figure" });
  #act = h("span", { class: "latest-act" });
  #tags = h("span", { class: "tags" });
  hand = h("span", { class: "hand-size", role: "img" });
  /** @type {Element | undefined} */
  portrait;

  /**
   * @param {Game} game
   * @param {number} seat
   */
  constructor(game, seat) {
    super();
    this.game = game;
    this.seat = seat;
    set(this, { class: "seat", role: "group", "data-seat": seat });
  }

  /**
   * @param {HalloweenScene} scene
   * @param {HalloweenView} view
   * @param {boolean} isLeading
   */
  show({ seats, tournament, options }, view, isLeading) {
    const { game, seat } = this;
    const player = seats[seat];
    const name = game.nameOf(player);
    const hand = view.hands?.[seat];
    const held = hand?.map((card) => game.t(`card.${card}`)) ?? [];
    const open = listed(held, "narrow") || game.t("hand_size", { count: 0 });
    this.#slots = arrange(view.slots[seat], this.#slots, options.slots);
    this.#cards = view.hand_sizes[seat];
    this.resizeHand(0);
    const points = score(game, view, seat);
    if (points.matches(".spoilt")) points.prepend(h("i", {}, icon("warning")));
    const leading = { role: "img", "aria-label": game.t("leading"), title: game.t("leading") };
    const crown = isLeading && h("span", { class: "leading", ...leading }, art("crown"));
    this.portrait ??= character(player.avatar);
    fill(
      set(this, { "aria-label": name, "--skin": colour(player.avatar) }),
      fill(this.#figure, this.portrait, seatMark(player), crown),
      nameTag(name),
      this.hand,
      points,
      this.#act,
      slots(game, this.#slots, options.slots),
      hand &&
        h("span", { class: "line open-hand", role: "img", "aria-label": open }, hand.map(picture)),
      this.#tags,
      !!tournament?.scores.length && this.#total(tournament.totals[seat]),
    );
  }

  /** @param {number} count */
  #total(count) {
    const label = this.game.t("total", { count });
    const named = { role: "img", "aria-label": label, title: label };
    return h("span", { class: "total", ...named }, icon("trophy"), count);
  }

  /** One candy from ending the round. */
  get isClosing() {
    return isOneCandyShort(this.game, this.#slots, this.#slots.length);
  }

  get hasApple() {
    return this.#slots.includes("apple");
  }

  /** @param {{hasTurn: boolean, isNext: boolean, isAnswering: boolean}} part */
  markTurn({ hasTurn, isNext, isAnswering }) {
    const { game, isClosing } = this;
    set(this, { "aria-current": hasTurn });
    this.classList.toggle("answering", isAnswering);
    this.classList.toggle("next", isNext);
    this.classList.toggle("closing", isClosing);
    const warning = { class: "one-to-go", role: "img", "aria-label": game.t("closing") };
    const tag = (/** @type {string} */ key) => fitted("span", game.t(key));
    fill(
      this.#tags,
      isNext && h("b", { class: "up-next" }, tag("up_next")),
      isClosing && h("b", { ...warning, title: game.t("closing") }, tag("closing.short")),
    );
  }

  /** @param {Mood} mood */
  feel(mood) {
    if (this.portrait) setMood(this.portrait, mood);
  }

  /**
   * @param {GameEvent | undefined} event
   * @param {Seat[]} seats
   */
  showAct(event, seats) {
    const label = event && eventText(this.game, seats, withoutSecret(event));
    const card = event?.type === "skip" ? "ghost" : event?.card;
    const target = event?.target !== undefined && seats[event.target];
    set(this.#act, { role: card && "img", title: label, "data-type": event?.type });
    set(this.#act, { "aria-label": card ? label : null });
    fill(this.#act, card && picture(card), target && character(target.avatar, "wince"));
  }

  /** @param {number} change */
  resizeHand(change) {
    this.#cards += change;
    const label = this.game.t("hand_size", { count: this.#cards });
    fill(set(this.hand, { "aria-label": label, title: label }), h("b", {}, this.#cards));
  }

  /**
   * The first slot with that card in it, or the first empty one.
   * @param {string | null} card
   */
  slotWith(card) {
    return this.querySelectorAll(".slot")[this.#slots.indexOf(card)] ?? this;
  }

  /**
   * @param {string | null} from
   * @param {string | null} to
   */
  swap(from, to) {
    const slot = this.slotWith(from);
    this.#slots[this.#slots.indexOf(from)] = to;
    return fill(slot, to && picture(to));
  }
}

/**
 * Puts cards into the slots, leaving each where it was before if it still can be.
 * @param {string[]} cards
 * @param {(string | null)[]} before
 * @param {number} count of slots
 */
function arrange(cards, before, count) {
  const left = [...cards];
  const kept = range(count).map((slot) => {
    const index = left.indexOf(before[slot] ?? "");
    return index < 0 ? null : left.splice(index, 1)[0];
  });
  return kept.map((card) => card ?? left.shift() ?? null);
}

customElements.define("halloween-seat", SeatPanel);
