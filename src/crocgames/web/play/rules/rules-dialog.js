// The rules at a table or in set-up, with the house rules in force.

import { h } from "../../dom/dom.js";
import { t } from "../../text/text.js";
import { dialog, unlessDismissed } from "../../widgets/notices.js";
import { allOptions } from "../rule-sets.js";
import { houseRules } from "../table-rules.js";
import { loadRulebook, rulesView } from "./rules-view.js";

/**
 * @param {Game} game
 * @param {Options} chosen
 */
export async function showRules(game, chosen) {
  const options = { ...chosen, ...allOptions(game, chosen) };
  const rulebook = await unlessDismissed(loadRulebook(game));
  if (!rulebook) return;
  const inForce = houseRules(game, options, t("rules.own_deck")).map((line) => h("li", {}, line));
  dialog(
    t("rules.title", { game: game.title }),
    () => [
      inForce.length > 0 &&
        h("section", { class: "house-rules" }, h("h3", {}, t("rules.house")), h("ul", {}, inForce)),
      rulesView(game, rulebook, options),
    ],
    "wide",
  );
}
