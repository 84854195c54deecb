// The part of set-up that is about the game itself: its size, a tournament, and house rules.

import { icon } from "../../dom/art.js";
import { fill, h, keepInPlace } from "../../dom/dom.js";
import { lengthField, optionField } from "../../play/option-field.js";
import { allOptions } from "../../play/rule-sets.js";
import { inWords, isSameValue } from "../../play/table-rules.js";
import { t } from "../../text/text.js";
import {
  button,
  buttonRow,
  menuField,
  reportValidity,
  tiles,
  toggle,
} from "../../widgets/controls.js";
import { RuleSetPicker } from "./rule-set-picker.js";

const CLOCKS = [15, 30, 60, 120];

export class GameOptions extends HTMLElement {
  #presets = h("div", { class: "presets" });
  #common = h("div", { class: "column" });
  #more = h("div");

  /**
   * @param {Game} game
   * @param {Omit<TableSetup, "players" | "first">} setup
   * @param {() => void} changed
   * @param {boolean} [atTable] where the options are all that is asked, and hints have their own switch
   */
  constructor(game, setup, changed, atTable = false) {
    super();
    this.game = game;
    this.setup = setup;
    this.changed = changed;
    this.atTable = atTable;
    const all = () => allOptions(game, this.setup.options);
    const use = (/** @type {Options} */ options) => {
      // What is left out follows the server, should it later offer something else.
      const own = Object.entries(options).filter(
        ([name, value]) => !isSameValue(value, game.options[name].default),
      );
      this.setup.options = Object.fromEntries(own);
      this.change({});
    };
    this.ruleSets = new RuleSetPicker(game, all, use, () => reportValidity(this));
    this.className = atTable ? "" : "panel";
    fill(
      this,
      h(atTable ? "h3" : "h2", {}, t("setup.length")),
      this.#presets,
      game.hasTournaments &&
        lengthField(game, ["single", "rounds", "target"], setup.tournament, (tournament) =>
          this.#set({ tournament }),
        ),
      this.ruleSets,
      this.#common,
      h("details", { open: atTable }, h("summary", {}, icon("next"), t("setup.more")), this.#more),
    );
    this.#drawPresets();
    this.#drawCommon();
    this.ruleSets.draw();
    this.#drawMore();
  }

  /** @param {Options} options those to change */
  change(options) {
    this.#choose(options);
    this.#drawMore();
  }

  /** @param {string} name */
  #value(name) {
    return this.setup.options[name] ?? this.game.options[name].default;
  }

  /** @param {Options} options */
  #choose(options) {
    Object.assign(this.setup.options, options);
    this.changed();
    this.#drawPresets();
    this.#drawCommon();
    this.ruleSets.draw();
  }

  #drawPresets() {
    const { presets } = this.game;
    if (!presets.length) return;
    const choices = presets.map(({ name, picture }, value) => {
      const label = this.game.t(`preset.${name}`);
      return { value, label, content: [picture(), label] };
    });
    const current = presets.findIndex(({ options }) =>
      Object.entries(options).every(([name, value]) => this.#value(name) === value),
    );
    const choose = (/** @type {number} */ index) => this.change(presets[index].options);
    fill(this.#presets, tiles("preset", t("setup.length"), choices, current, choose));
  }

  /** A rare value, chosen under "More options", is shown beside the common ones. */
  #drawCommon() {
    const { game } = this;
    const fields = Object.entries(game.commonValues ?? {}).map(([name, common]) => {
      const [label, current] = [game.t(`option.${name}`), this.#value(name)];
      const values = [...new Set([...common, current])];
      const choices = values.map((value) => ({ value, label: inWords(game, name, value) }));
      const choose = (/** @type {Json} */ value) =>
        keepInPlace(this.#common, () => this.change({ [name]: value }));
      return [
        h(this.atTable ? "h3" : "h2", {}, label),
        tiles(name, label, choices, current, choose),
      ];
    });
    fill(this.#common, fields);
  }

  /** @param {Partial<GameOptions["setup"]>} changes */
  #set(changes) {
    Object.assign(this.setup, changes);
    this.changed();
  }

  #clockField() {
    // A program may have opened the table with any other.
    const clocks = typeof this.setup.clock === "number" ? [...CLOCKS, this.setup.clock] : CLOCKS;
    const choices = clocks.map((count) => [count, t("clock.seconds", { count })]);
    const choose = (/** @type {string} */ clock) =>
      this.#set({ clock: clock === "no_hurry" ? clock : Number(clock) || null });
    const without = { "": t("clock.off"), no_hurry: t("clock.no_hurry") };
    const labels = { ...without, ...Object.fromEntries(choices) };
    return [
      menuField(t("clock"), labels, String(this.setup.clock ?? ""), choose),
      h("p", { class: "aside" }, t("clock.no_hurry.explained")),
    ];
  }

  #drawMore() {
    const reset = () => {
      Object.assign(this.setup, { options: {}, clock: null, hints: true });
      this.change({});
    };
    const schemas = Object.entries(this.game.options);
    // The long list of card counts comes last.
    schemas.sort(([, a], [, b]) => Number(a.kind === "counts") - Number(b.kind === "counts"));
    fill(
      this.#more,
      this.game.has_hints &&
        !this.atTable &&
        toggle(t("hints"), this.setup.hints ?? true, (hints) => this.#set({ hints })),
      this.#clockField(),
      schemas.map(([name]) => this.#field(name)),
      buttonRow(button("again", t("setup.reset"), reset, { "data-key": "reset" })),
    );
  }

  /** @param {string} name */
  #field(name) {
    // The list of house rules above grows and shrinks, and must not push the field from the finger.
    const choose = (/** @type {unknown} */ value) =>
      keepInPlace(this.#more, () => this.#choose({ [name]: value }));
    return optionField(this.game, name, this.#value(name), choose);
  }
}

customElements.define("game-options", GameOptions);
