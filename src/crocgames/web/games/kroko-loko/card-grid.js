// The cards on the table. An animal is in the page only while its card lies face up.

import { art, icon } from "../../dom/art.js";
import { fill, find, h, set } from "../../dom/dom.js";
import { measure } from "../../dom/measure.js";
import { animate, arrive } from "../../dom/motion.js";
import { sentences, stopped } from "../../text/text.js";
import { bareButton } from "../../widgets/controls.js";
import { gridFor } from "./card-places.js";
import { CardRows } from "./card-rows.js";
import { movingAnimal } from "./moving-animal.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class CardGrid extends HTMLElement {
  /** @type {HTMLElement[]} */
  #cards = [];
  /** @type {(Animal | null)[] | undefined} */
  #open;
  /** @type {CardRows | undefined} */
  #rows;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    set(this, { role: "group", "aria-label": game.t("cards") });
    this.addEventListener("keydown", (event) => this.#moveFocus(event));
    measure(this, "area");
  }

  /** @param {KrokoView} view */
  show({ on_table: onTable, cards, latest, phase, turns }) {
    this.#open = cards;
    if (!this.#cards.length) this.#layOut(onTable.length, turns === 0);
    for (const [place, card] of this.#cards.entries()) {
      const deciding = phase === "keep" && latest?.card?.place === place ? latest.card : null;
      card.classList.toggle("gone", !onTable[place]);
      this.#face(place, deciding);
    }
  }

  /**
   * @param {string[]} moves
   * @param {string[]} glowing
   * @returns {HTMLElement | undefined} the row to begin with
   */
  offer(moves, glowing) {
    let first;
    for (const card of this.#cards) {
      const live = moves.includes(card.dataset.move ?? "");
      const glows = live && glowing.includes(card.dataset.move ?? "");
      set(card, { "aria-disabled": !live, title: glows && this.game.t("helper.card") });
      card.classList.toggle("glowing", glows);
      find(card, ".helper-badge")?.remove();
      if (glows) card.append(h("span", { class: "helper-badge" }, icon("bulb")));
      if (live) first ??= card;
    }
    this.classList.toggle("awaiting-flip", Boolean(first));
    this.#rows?.update();
    const glowingCard = find(this, ".glowing");
    return first && (glowingCard ? this.#rows?.rowOf(glowingCard) : this.#rows?.offered()[0]);
  }

  /** @param {number} place */
  card(place) {
    return find(this.#cards[place], ".face") ?? this;
  }

  /**
   * Resolves halfway, when the other side comes into sight.
   * @param {number} place
   * @param {Animal | null} animal null turns it back
   * @param {number} seconds until then
   */
  async turn(place, animal, seconds) {
    await animate(this.card(place), { transform: ["none", "scaleX(0)"] }, seconds, {
      fill: "forwards",
    });
    this.#face(place, animal);
    animate(this.card(place), { transform: ["scaleX(0)", "none"] }, seconds * 1.5);
  }

  /** @param {number} place */
  takeAway(place) {
    this.#cards[place].classList.add("gone");
    this.#face(place, null);
  }

  /**
   * @param {number} count
   * @param {boolean} fresh
   */
  #layOut(count, fresh) {
    const { short, long, places } = gridFor(count);
    this.#cards = places.map(({ along, across }, place) =>
      bareButton({
        class: "card",
        tabindex: -1,
        "data-move": `flip ${place}`,
        "--along": along + 1,
        "--across": across + 1,
        "--back-across": short - across,
      }),
    );
    const placed = places.map((place, index) => ({ ...place, card: this.#cards[index] }));
    this.#rows = new CardRows(this.game, placed);
    const grid = { class: "grid", "--short": short, "--long": long };
    fill(this, h("div", grid, this.#cards, this.#rows.elements));
    if (fresh) arrive(this.#cards, 0.6);
  }

  /**
   * @param {number} place
   * @param {Animal | null} turned
   */
  #face(place, turned) {
    const card = this.#cards[place];
    const animal = turned ?? this.#open?.[place];
    const label = this.game.t("card", { number: place + 1 });
    card.classList.toggle("turned", Boolean(turned));
    this.classList.toggle("showing", Boolean(find(this, ".turned")));
    set(card, {
      "aria-label": animal
        ? sentences(stopped(label), this.game.t(`animal.${animal.animal}`))
        : label,
    });
    const symbol = animal ? `animal-${animal.animal}` : "piece-back";
    if (card.dataset.shows === `${symbol} ${Boolean(turned)}` && !this.#open) return;
    card.dataset.shows = `${symbol} ${Boolean(turned)}`;
    fill(card, h("span", { class: "face" }, turned ? movingAnimal(turned.animal) : art(symbol)));
  }

  /**
   * Tab goes by row and then column. Arrow keys go to the nearest card that way, however the grid is turned.
   * @param {KeyboardEvent} event
   */
  #moveFocus(event) {
    const next = this.#rows?.destination(event);
    if (next) {
      event.preventDefault();
      return next.focus();
    }
    if (!(event.key in ARROWS && event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key];
    const { offsetLeft, offsetTop } = this.#rows?.cardAt(event.target) ?? event.target;
    const ahead = this.#cards
      .filter((card) => !card.classList.contains("gone"))
      .map((card) => {
        const [x, y] = [card.offsetLeft - offsetLeft, card.offsetTop - offsetTop];
        return { card, forward: x * dx + y * dy, aside: Math.abs(x * dy + y * dx) };
      })
      .filter(({ forward }) => forward > 1)
      .sort((a, b) => a.forward + 3 * a.aside - (b.forward + 3 * b.aside));
    ahead[0]?.card.focus();
  }
}

customElements.define("kroko-card-grid", CardGrid);
