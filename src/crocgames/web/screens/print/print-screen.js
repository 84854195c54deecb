// Choosing what to print, beside the sheets that it makes.

import { icon, shape } from "../../dom/art.js";
import { fill, find, h, range, set } from "../../dom/dom.js";
import { CARD } from "../../play/drawing.js";
import { loadGame, preparePage } from "../../play/game-loader.js";
import { usualOptions } from "../../play/table-rules.js";
import { latestSetup } from "../../play/table-setup.js";
import { toolbar } from "../../play/toolbar.js";
import { localValue } from "../../storage/local-value.js";
import { t } from "../../text/text.js";
import { button, menu, reportValidity, stepper, tiles, toggle } from "../../widgets/controls.js";
import { anchor, go } from "../../widgets/router.js";
import { rulesBack, rulesFront } from "./rules-card.js";
import { cardSheets, dieSheet, PAPERS } from "./sheets.js";

/**
 * @typedef {object} Choices
 * @property {string} what
 * @property {string} card
 * @property {number} copies
 * @property {Record<string, number>} [counts] absent until they are changed here
 * @property {string} paper
 * @property {boolean} backs
 * @property {boolean} lowInk
 */

/** The largest deck that the rules allow. */
const MOST_CARDS = 1000;
const COPIES = { least: 1, most: 18 };
const LETTER_COUNTRIES = /-(US|CA|MX|CL|CO|PH|VE)$/;

/** @param {string} name */
export default async function printScreen(name) {
  const game = await loadGame(name);
  const [{ printables }, { rulebook }] = await Promise.all([
    game.printables(),
    game.rulebook(),
    preparePage([game], "web/screens/print/print.css"),
    // Lines are broken by measuring their words.
    document.fonts.load("1em Fredoka").catch(() => {}),
  ]);
  return new PrintScreen(game, printables(game), rulebook(game, usualOptions(game), false));
}

class PrintScreen extends HTMLElement {
  #form = h("div", { class: "print-choices" });
  #sheets = h("div", { class: "papers", "aria-hidden": true });
  #total = h("p", { role: "status" });
  #print = button("print", t("print"), () => reportValidity(this) && print(), {
    class: "primary large",
    "data-key": "print",
  });
  /** Inside this element, so that the size of the paper goes with it. */
  #pageSize = h("link", { rel: "stylesheet" });

  /**
   * @param {Game} game
   * @param {Printables} parts
   * @param {Rulebook} rulebook
   */
  constructor(game, parts, rulebook) {
    super();
    this.game = game;
    this.parts = parts;
    this.rulebook = rulebook;
    /** @type {Choices} */
    const usual = {
      what: "deck",
      card: Object.keys(parts.cards)[0],
      copies: 1,
      paper: LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
      backs: true,
      lowInk: false,
    };
    this.stored = localValue(`crocgames.print.${game.name}`, usual);
    this.choices = this.stored.read();
    Object.assign(this.dataset, { game: game.name, title: t("print.cards") });
    this.className = "page";
    const advice = h("p", { class: "aside" }, t("print.advice"));
    fill(
      this,
      toolbar([game.title, h("small", {}, t("print.cards"))], { leave: () => go("") }),
      h("section", { class: "panel" }, this.#form, this.#total, this.#print, advice),
      this.#sheets,
      this.#pageSize,
    );
  }

  /** An address that ends in a card's name asks for that card. */
  followHash() {
    const card = anchor();
    if (Object.hasOwn(this.parts.cards, card)) Object.assign(this.choices, { what: "card", card });
    this.#drawForm();
    this.#drawSheets();
  }

  get #counts() {
    const { game } = this;
    const offered = Object.entries(game.options).map(([name, option]) => [name, option.default]);
    const options = { ...Object.fromEntries(offered), ...latestSetup(game).options };
    return this.choices.counts ?? this.parts.counts(options);
  }

  /** @param {Partial<Choices>} changes */
  #choose(changes) {
    this.stored.write(Object.assign(this.choices, changes));
    this.#drawSheets();
  }

  #drawForm() {
    const { choices, parts } = this;
    const kinds = ["deck", "card", "rules", ...(parts.die ? ["die"] : [])];
    /** @type {(name: "what" | "paper", values: string[]) => Element} */
    const choice = (name, values) => {
      const labelled = values.map((value) => ({ value, label: t(`print.${name}.${value}`) }));
      return tiles(name, t(`print.${name}`), labelled, choices[name], (value) => {
        this.#choose({ [name]: value });
        this.#drawForm();
      });
    };
    fill(
      this.#form,
      choice("what", kinds),
      choices.what === "deck" && this.#countFields(),
      choices.what === "card" && [
        menu(
          t("print.what.card"),
          parts.cards,
          choices.card,
          (card) => this.#choose({ card }),
          "card",
        ),
        stepper(t("print.copies"), choices.copies, COPIES, (copies) => this.#choose({ copies })),
      ],
      choice("paper", Object.keys(PAPERS)),
      choices.what !== "die" &&
        toggle(t("print.backs"), choices.backs, (backs) => this.#choose({ backs })),
      toggle(t("print.low_ink"), choices.lowInk, (lowInk) => this.#choose({ lowInk })),
    );
  }

  #countFields() {
    const fields = Object.entries(this.#counts).map(([kind, count]) => {
      const { label, picture, most } = this.parts.kind(kind);
      const choose = (/** @type {number} */ chosen) =>
        this.#choose({ counts: { ...this.#counts, [kind]: chosen } });
      return stepper(label, count, { least: 0, most }, choose, picture);
    });
    const reset = () => {
      this.#choose({ counts: undefined });
      this.#drawForm();
    };
    return h(
      "details",
      { open: find(this.#form, "details")?.hasAttribute("open") },
      h("summary", {}, icon("next"), t("print.counts")),
      fields,
      button("again", t("print.counts.reset"), reset, { "data-key": "reset" }),
    );
  }

  #drawSheets() {
    const { choices, parts } = this;
    const { what, paper, lowInk } = choices;
    const cards = this.#cards();
    const isTooLarge = cards.length > MOST_CARDS;
    const drawn = isTooLarge ? [] : cards;
    const sheets =
      what === "die"
        ? [dieSheet(PAPERS[paper], parts.die ?? [], lowInk)]
        : cardSheets(PAPERS[paper], drawn.map(idsOf), choices.backs);
    const drawings = [...new Set(drawn)].flatMap((card) => this.#drawings(card));
    set(this.#pageSize, { href: `web/screens/print/${paper}.css` });
    fill(this.#sheets, shape("svg", { class: "drawings" }, ...drawings), sheets);
    const total = [
      what !== "die" && t("print.total.cards", { count: cards.length }),
      t("print.total.pages", { count: sheets.length }),
    ];
    const words = total.filter(Boolean).join(" · ");
    fill(this.#total, isTooLarge ? t("print.too_many", { most: MOST_CARDS }) : words);
    this.#print.disabled = sheets.length === 0;
  }

  #cards() {
    const { what, card, copies } = this.choices;
    if (what === "deck") return this.parts.deck(this.#counts);
    if (what === "card") return range(copies).map(() => card);
    return what === "rules" ? ["rules"] : [];
  }

  /** Each card is drawn once, however many there are. @param {string} card */
  #drawings(card) {
    const { parts } = this;
    const { lowInk } = this.choices;
    const [front, back] =
      card === "rules"
        ? [rulesFront(this.game, this.rulebook), rulesBack(parts.reminders, lowInk)]
        : [parts.front(card, lowInk), parts.back(card, lowInk)];
    const edge = shape("rect", { ...CARD, fill: "none", stroke: "#bbb", "stroke-width": 0.1 });
    return [
      shape("g", { id: idsOf(card).front }, ...front, edge),
      shape("g", { id: idsOf(card).back }, ...back),
    ];
  }
}

/** @param {string} card */
function idsOf(card) {
  return { front: `front-of-${card}`, back: `back-of-${card}` };
}

customElements.define("print-screen", PrintScreen);
