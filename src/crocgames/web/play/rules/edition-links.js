// The addresses of an edition's rules page and of its printed cards.

import { addressOf } from "../../base/site.js";
import { icon } from "../../dom/art.js";
import { h } from "../../dom/dom.js";
import { t } from "../../text/text.js";
import { codeOf } from "../rule-sets.js";
import { unusual } from "../table-rules.js";

/**
 * @param {"rules" | "print"} screen
 * @param {Game} game
 * @param {string} [code] an edition's
 */
export function pathOf(screen, game, code) {
  return [screen, game.name, code].filter(Boolean).join("/");
}

/**
 * For rules that are being chosen or played. It opens a new tab, so that nobody leaves a table by it.
 * @param {Game} game
 * @param {Options} options every option's value
 */
export function printLink(game, options) {
  const code = codeOf({ name: "", options: unusual(game, options) });
  const href = addressOf(pathOf("print", game, code));
  const attributes = { class: "button", href, target: "_blank", "data-key": "print-edition" };
  return h("a", attributes, icon("print"), t("rule_sets.print"));
}
