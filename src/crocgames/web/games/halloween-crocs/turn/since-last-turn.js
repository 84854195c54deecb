// What was done to a player since they last moved. It stays in sight until they move again.

import { fill, h, set } from "../../../dom/dom.js";
import { sentences } from "../../../text/text.js";
import { picture } from "../cards.js";
import { character } from "../characters.js";
import { eventText } from "../event-text.js";

/** @typedef {{deed: string, other: number, cards: string[], events: GameEvent[]}} Note */

/** With more notes than this, they are pictures alone. */
const WORDED = 2;

export class SinceLastTurn extends HTMLElement {
  /** @type {Map<number, Note[]>} by each seat on this device */
  #notes = new Map();
  /** The seat that played last. A skip does not say who played the Ghost. */
  #player = 0;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    set(this, { role: "group", "aria-label": game.t("since") });
  }

  forget() {
    this.#notes.clear();
  }

  /**
   * @param {number} own a seat on this device
   * @param {GameEvent} event as that seat knows it
   */
  note(own, event) {
    const { type, seat, target, card } = event;
    if (type === "play") this.#player = seat;
    if (seat === own && ["play", "discard", "pass"].includes(type)) this.#notes.delete(own);
    /** @type {(deed: string, other: number, card: string) => void} */
    const add = (deed, other, card) => {
      const notes = this.#notes.get(own) ?? [];
      const same = notes.find((note) => note.deed === deed && note.other === other);
      same?.cards.push(card);
      same?.events.push(event);
      if (!same) this.#notes.set(own, [...notes, { deed, other, cards: [card], events: [event] }]);
    };
    if (type === "skip" && seat === own) add("skipped", this.#player, "ghost");
    if (type === "snatch" && seat === own) add("got", target, card);
    if (target !== own || seat === own) return;
    if (type === "loot" || type === "spill") add("stole", seat, card);
    else if (type === "snatch") add("snatched", seat, card);
    else if (card === "apple") add("threw", seat, card);
  }

  /**
   * @param {number | null} own whose hand is shown, since a snatched card is a secret
   * @param {Seat[]} seats
   */
  show(own, seats) {
    const { game } = this;
    const notes = this.#notes.get(own ?? -1) ?? [];
    const chips = notes.map(({ deed, other, cards, events }) => {
      const label = sentences(...events.map((event) => eventText(game, seats, event)));
      const words = game.t(`since.${deed}`, { name: game.nameOf(seats[other]) });
      return h(
        "span",
        { class: "line note", "data-deed": deed, role: "img", "aria-label": label, title: label },
        character(seats[other].avatar, deed === "got" ? "sulk" : "gloat"),
        notes.length <= WORDED && h("span", { class: "clipped deed" }, words),
        cards.map(picture),
      );
    });
    fill(this, chips);
  }
}

customElements.define("halloween-since-last-turn", SinceLastTurn);
