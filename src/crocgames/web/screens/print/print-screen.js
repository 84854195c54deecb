// Choosing what to print, beside the sheets that it makes.

import { icon, shape } from "../../dom/art.js";
import { fill, find, h, range, set } from "../../dom/dom.js";
import { CARD } from "../../play/drawing.js";
import { loadGame, preparePage } from "../../play/game-loader.js";
import { pathOf } from "../../play/rules/edition-links.js";
import { editionPicker } from "../../play/rules/edition-picker.js";
import { editionsAt } from "../../play/rules/editions.js";
import { loadRulebook } from "../../play/rules/rules-view.js";
import { houseRules, isSameValue, usualOptions } from "../../play/table-rules.js";
import { toolbar } from "../../play/toolbar.js";
import { localValue } from "../../storage/local-value.js";
import { t } from "../../text/text.js";
import { button, menu, reportValidity, stepper, tiles, toggle } from "../../widgets/controls.js";
import { anchor, go, link, replaceAddress } from "../../widgets/router.js";
import { blankFront } from "./blank-card.js";
import { listFront, rulesBack } from "./rules-card.js";
import { cardSheets, dieSheet, PAPERS } from "./sheets.js";

/**
 * @typedef {import("../../play/rules/editions.js").Edition} Edition
 * @typedef {object} Choices
 * @property {string} what
 * @property {string} card
 * @property {number} copies
 * @property {number} [blanks]
 * @property {Record<string, number>} [counts] absent until they are changed here
 * @property {Record<string, number>} [inPlaceOf] the deck that they were changed from, or the usual
 * @property {string} paper
 * @property {boolean} backs
 * @property {boolean} lowInk
 */

/** The largest deck that the rules allow. */
const MOST_CARDS = 1000;
const COPIES = { least: 1, most: 18 };
const BLANKS = { usual: 9, least: 1, most: 90 };
const LETTER_COUNTRIES = /-(US|CA|MX|CL|CO|PH|VE)$/;

/**
 * @param {string} name
 * @param {string} [code] the end of an address that carries an edition
 */
export default async function printScreen(name, code) {
  const game = await loadGame(name);
  const [{ printables }, rulebook] = await Promise.all([
    game.printables(),
    loadRulebook(game),
    preparePage([game], "web/screens/print/print.css"),
    // Lines are broken by measuring their words.
    document.fonts.load("1em Fredoka").catch(() => {}),
  ]);
  return new PrintScreen(game, editionsAt(game, code), printables, rulebook);
}

class PrintScreen extends HTMLElement {
  /** @type {Printables} the edition's */
  #parts;
  #form = h("div", { class: "print-choices" });
  #sheets = h("div", { class: "papers", "aria-hidden": true });
  #changedCounts = h("div", { class: "changed-counts" });
  #total = h("p", { role: "status" });
  #print = button("print", t("print"), () => reportValidity(this) && print(), {
    class: "primary large",
    "data-key": "print",
  });
  /** Inside this element, so that the size of the paper goes with it. */
  #pageSize = h("link", { rel: "stylesheet" });

  /**
   * @param {Game} game
   * @param {{edition: Edition, editions: Edition[]}} choice
   * @param {(game: Game, options: Options) => Printables} printables
   * @param {Awaited<ReturnType<typeof loadRulebook>>} rulebook
   */
  constructor(game, { edition, editions }, printables, rulebook) {
    super();
    this.game = game;
    this.edition = edition;
    this.editions = editions;
    this.printables = printables;
    this.rulebook = rulebook;
    this.#parts = printables(game, edition.options);
    /** @type {Choices} */
    const usual = {
      what: "deck",
      card: Object.keys(this.#parts.cards)[0],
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
      h(
        "section",
        { class: "panel" },
        this.#form,
        this.#changedCounts,
        this.#total,
        this.#print,
        advice,
      ),
      this.#sheets,
      this.#pageSize,
    );
  }

  /** An address that ends in a card's name asks for that card. */
  followHash() {
    const card = anchor();
    if (Object.hasOwn(this.#parts.cards, card)) Object.assign(this.choices, { what: "card", card });
    this.#drawForm();
    this.#drawSheets();
  }

  /** Counts that were changed for one deck must not be printed as another. */
  get #counts() {
    const { counts } = this.choices;
    const inPlaceOf =
      this.choices.inPlaceOf ?? this.printables(this.game, usualOptions(this.game)).counts;
    return counts && isSameValue(inPlaceOf, this.#parts.counts) ? counts : this.#parts.counts;
  }

  /** @param {Edition} edition */
  #chooseEdition(edition) {
    this.edition = edition;
    this.#parts = this.printables(this.game, edition.options);
    replaceAddress(pathOf("print", this.game, edition.code));
    this.#drawForm();
    this.#drawSheets();
  }

  /** @param {Partial<Choices>} changes */
  #choose(changes) {
    this.stored.write(Object.assign(this.choices, changes));
    this.#drawSheets();
  }

  #drawForm() {
    const { game, choices, edition } = this;
    const parts = this.#parts;
    const kinds = ["deck", "card", "rules", "blank", ...(parts.die ? ["die"] : [])];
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
      editionPicker(game, this, (chosen) => this.#chooseEdition(chosen)),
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
      choices.what === "blank" &&
        stepper(t("print.copies"), choices.blanks ?? BLANKS.usual, BLANKS, (blanks) =>
          this.#choose({ blanks }),
        ),
      choice("paper", Object.keys(PAPERS)),
      choices.what !== "die" &&
        toggle(t("print.backs"), choices.backs, (backs) => this.#choose({ backs })),
      toggle(t("print.low_ink"), choices.lowInk, (lowInk) => this.#choose({ lowInk })),
      choices.what === "rules" &&
        link(pathOf("rules", game, edition.code), {}, icon("rules"), t("print.whole_rules")),
    );
  }

  #countFields() {
    const fields = Object.entries(this.#counts).map(([kind, count]) => {
      const { label, picture, most } = this.#parts.kind(kind);
      const choose = (/** @type {number} */ chosen) =>
        this.#choose({
          counts: { ...this.#counts, [kind]: chosen },
          inPlaceOf: this.#parts.counts,
        });
      return stepper(label, count, { least: 0, most }, choose, picture);
    });
    return h(
      "details",
      { open: find(this.#form, "details")?.hasAttribute("open") },
      h("summary", {}, icon("next"), t("print.counts")),
      fields,
    );
  }

  /** It stays in sight when the counts are folded away. */
  #drawChangedCounts() {
    const isChanged =
      this.choices.what === "deck" && !isSameValue(this.#counts, this.#parts.counts);
    const reset = () => {
      this.#choose({ counts: undefined });
      this.#drawForm();
      find(this.#form, "summary")?.focus();
    };
    fill(
      this.#changedCounts,
      isChanged && [
        h("p", {}, t("print.counts.changed")),
        button("again", t("print.counts.reset"), reset, { "data-key": "reset" }),
      ],
    );
  }

  #drawSheets() {
    const { game, choices, edition } = this;
    const { what, paper, lowInk } = choices;
    const margin = `${game.title} · ${edition.name}`;
    const cards = this.#cards();
    const isTooLarge = cards.length > MOST_CARDS;
    const drawn = isTooLarge ? [] : cards;
    const sheets =
      what === "die"
        ? [dieSheet(PAPERS[paper], this.#parts.die ?? [], lowInk)]
        : cardSheets(PAPERS[paper], drawn.map(idsOf), choices.backs, margin);
    const drawings = [...new Set(drawn)].flatMap((card) => this.#drawings(card));
    set(this.#pageSize, { href: `web/screens/print/${paper}.css` });
    fill(this.#sheets, shape("svg", { class: "drawings" }, ...drawings), sheets);
    const total = [
      what !== "die" && t("print.total.cards", { count: cards.length }),
      t("print.total.pages", { count: sheets.length }),
    ];
    const words = total.filter(Boolean).join(" · ");
    fill(this.#total, isTooLarge ? t("print.too_many", { most: MOST_CARDS }) : words);
    this.#drawChangedCounts();
    this.#print.disabled = sheets.length === 0;
  }

  #cards() {
    const { what, card, copies, blanks = BLANKS.usual } = this.choices;
    if (what === "deck") return this.#parts.deck(this.#counts);
    if (what === "card") return range(copies).map(() => card);
    if (what === "blank") return range(blanks).map(() => "blank");
    if (what === "rules") return this.#houseRules.length ? ["rules", "house-rules"] : ["rules"];
    return [];
  }

  get #houseRules() {
    return houseRules(this.game, this.edition.options, t("rules.deck"));
  }

  /** @param {string} card */
  #sides(card) {
    const { game, edition } = this;
    const { lowInk } = this.choices;
    const parts = this.#parts;
    if (card === "blank") return [blankFront(parts.spaces, lowInk), parts.back(card, lowInk)];
    if (card === "house-rules")
      return [listFront(t("rules.house"), edition.name, this.#houseRules, () => "•"), []];
    if (card !== "rules") return [parts.front(card, lowInk), parts.back(card, lowInk)];
    const steps = this.rulebook(game, edition.options, false).steps.map(({ text }) => text);
    return [
      listFront(game.title, edition.name, steps, (index) => String(index + 1)),
      rulesBack(parts.reminders, lowInk),
    ];
  }

  /** Each card is drawn once, however many there are. @param {string} card */
  #drawings(card) {
    const [front, back] = this.#sides(card);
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
