// Choosing house rules by name: the game's own sets, and those that a family has kept.

import { guestsRoot, isApp } from "../../base/site.js";
import { fill, h, isolated } from "../../dom/dom.js";
import {
  forgetSet,
  hasSameRules,
  isBuiltIn,
  keepSet,
  keptSets,
  linkTo,
  MOST_KEPT,
  readCode,
} from "../../play/rule-sets.js";
import { printLink } from "../../play/rules/edition-links.js";
import { houseRules, summaryList, unusual, usualOptions } from "../../play/table-rules.js";
import { t } from "../../text/text.js";
import { button, buttonRow, nameField, tiles } from "../../widgets/controls.js";
import { confirm, dialog, toast } from "../../widgets/notices.js";
import { shareField } from "../../widgets/share-field.js";

export class RuleSetPicker extends HTMLElement {
  /** The name of the set that was chosen last, since two can come to the same rules. */
  #used = "";

  /**
   * @param {Game} game
   * @param {() => Options} current every option's value
   * @param {(options: Options) => void} choose is given every option's value
   * @param {() => boolean} isAsShown false if a field shows a number that was refused
   */
  constructor(game, current, choose, isAsShown) {
    super();
    this.game = game;
    this.current = current;
    this.choose = choose;
    this.isAsShown = isAsShown;
    this.className = "column optional";
  }

  draw() {
    const { game } = this;
    const options = this.current();
    const kept = keptSets(game);
    const isChosen = (/** @type {RuleSet} */ set) => hasSameRules(game, set.options, options);
    const own = kept.find(isChosen);
    // The game's own sets leave the card counts alone, since those may be a family's real cards.
    const counts = Object.entries(game.options)
      .filter(([, { kind }]) => kind === "counts")
      .map(([name]) => [name, options[name]]);
    const offered = Object.entries(game.ruleSets).map(([key, rules]) => ({
      name: game.t(`rule_set.${key}`),
      options: { ...rules, ...Object.fromEntries(counts) },
    }));
    if (!offered.length && kept.length) offered.push({ name: t("rules.usual"), options: {} });
    const sets = [...offered, ...kept];
    const used = sets.find((set) => set.name === this.#used && isChosen(set)) ?? own;
    const chosen = used ? sets.indexOf(used) : sets.findIndex(isChosen);
    const choices = sets.map(({ name }, value) => ({
      value,
      label: name,
      content: h("bdi", {}, kept.includes(sets[value]) ? isolated(name) : name),
    }));
    const changes = houseRules(game, options, t("rules.deck"));
    const isOwnChosen = own && own === used;
    const canKeep = !own && !isBuiltIn(game, options) && changes.length > 0;
    fill(
      this,
      sets.length > 0 && [
        h("h2", {}, t("rule_sets")),
        tiles("rule-set", t("rule_sets"), choices, chosen, (index) => this.#use(sets[index])),
        changes.length > 0 && summaryList(changes),
      ],
      (isOwnChosen || canKeep || (chosen >= 0 && changes.length > 0)) &&
        buttonRow(
          canKeep &&
            button("star", t("rule_sets.keep"), () => this.#name(), { "data-key": "keep-rules" }),
          isOwnChosen && [
            button("share", t("rule_sets.share"), () => this.#share(own), {
              "data-key": "share-rules",
            }),
            button("trash", t("rule_sets.forget"), () => this.#forget(own), {
              "data-key": "forget-rules",
            }),
          ],
          printLink(game, options),
        ),
    );
  }

  /**
   * Asks whether to play by the rules that a link carries.
   * @param {string} code
   */
  async offer(code) {
    const set = readCode(this.game, code);
    if (!set?.name) return toast(t("rule_sets.bad_link"));
    const changes = houseRules(this.game, set.options, t("rules.deck"));
    const title = t("rule_sets.offer", { name: isolated(set.name) });
    const answer = await dialog(title, (close) => [
      summaryList(changes.length ? changes : [t("rules.usual")]),
      buttonRow(
        button("check", t("rule_sets.keep"), () => close("keep"), { class: "primary" }),
        button(null, t("people.keep"), () => close()),
      ),
    ]);
    if (!answer) return;
    this.#keep(set, false);
    // It may have been kept under another name.
    this.#use({ ...set, name: "" });
  }

  /** @param {RuleSet} set */
  #use({ name: used, options }) {
    this.#used = used;
    this.choose({ ...usualOptions(this.game), ...options });
  }

  /**
   * @param {RuleSet} set
   * @param {boolean} replaces
   */
  #keep(set, replaces) {
    this.#used = "";
    if (!keepSet(this.game, set, replaces)) toast(t("rule_sets.full", { most: MOST_KEPT }));
    this.draw();
  }

  async #name() {
    if (!this.isAsShown()) return;
    const label = t("rule_sets.name");
    const field = nameField(label, "", () => {}, {
      placeholder: label,
      required: true,
      pattern: ".*\\S.*",
      autofocus: true,
    });
    const name = await dialog(t("rule_sets.keep"), (close) => {
      const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        close(field.value.trim());
      };
      const save = h("button", { class: "button primary" }, t("ok"));
      return h("form", { class: "line rule-set-name", onsubmit }, field, save);
    });
    if (name) this.#keep({ name, options: unusual(this.game, this.current()) }, true);
  }

  /** @param {RuleSet} set */
  #share(set) {
    if (!this.isAsShown()) return;
    const isLocal = !isApp && !guestsRoot();
    const text = t(isLocal ? "rule_sets.share.local" : "rule_sets.share.text");
    const parts = () => [h("p", {}, text), shareField(linkTo(this.game, set))];
    dialog(t("rule_sets.share"), parts, "rule-set-link");
  }

  /** @param {RuleSet} set */
  async #forget(set) {
    const words = {
      title: t("rule_sets.forget.title", { name: isolated(set.name) }),
      text: t("rule_sets.forget.text"),
      yes: t("rule_sets.forget"),
    };
    if (await confirm(words)) forgetSet(this.game, set);
    this.draw();
  }
}

customElements.define("rule-set-picker", RuleSetPicker);
