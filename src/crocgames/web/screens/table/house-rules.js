// Shows everyone at a table that its rules are not the printed ones.

import { fill, find, h, set } from "../../dom/dom.js";
import { houseRules, rulesInForce, summaryList, unusual } from "../../play/table-rules.js";
import { t } from "../../text/text.js";

/** As many lines as fit beside the table on a TV, and letters on each. The dialog has them all. */
const ROOM = 8;
const LETTERS = 26;

/**
 * On a big screen it lists them. Every screen gets their number on the button for the rules.
 * @param {Game} game
 * @param {Element} toolbar
 */
export function houseRulesNote(game, toolbar) {
  const element = document.createElement("house-rules");
  /** @type {TablePart["show"]} */
  const show = ({ table }, was) => {
    if (table === was.table) return;
    const options = unusual(game, rulesInForce(table).options);
    // A length that set-up offers, such as the short game, is plain to see.
    const isPreset = game.presets.some((preset) =>
      Object.entries(options).every(([name, value]) => preset.options[name] === value),
    );
    const lines = isPreset ? [] : houseRules(game, options, t("rules.deck"));
    const { length: count } = lines;
    const rules = find(toolbar, "[data-key=rules]");
    if (rules)
      set(rules, {
        "data-count": count || null,
        title: t(count ? "rules.in_force" : "rules", { count }),
      });
    let used = 0;
    const listed = lines.filter((line) => {
      used += Math.ceil(line.length / LETTERS);
      return used <= ROOM;
    });
    if (listed.length < count) listed.splice(-1, 1, "…");
    fill(
      element,
      count > 0 &&
        table.status !== "waiting" && [h("b", {}, t("rules.house")), summaryList(listed)],
    );
  };
  return Object.assign(element, { show });
}
