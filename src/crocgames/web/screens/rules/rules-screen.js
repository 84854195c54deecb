// A game's rules as printed, for someone with the box.

import { h } from "../../dom/dom.js";
import { loadGame } from "../../play/game-loader.js";
import { loadRulebook, rulesView, showRule } from "../../play/rules/rules-view.js";
import { usualOptions } from "../../play/table-rules.js";
import { toolbar } from "../../play/toolbar.js";
import { t } from "../../text/text.js";
import { anchor, go } from "../../widgets/router.js";

// On paper a question cannot be opened.
addEventListener("beforeprint", () => {
  for (const question of document.querySelectorAll(".questions details"))
    question.setAttribute("open", "");
});

/**
 * @param {string} name
 * @returns {Promise<Page>}
 */
export default async function rulesScreen(name) {
  const game = await loadGame(name);
  const view = rulesView(game, await loadRulebook(game, usualOptions(game), false), true);
  const page = h(
    "div",
    {
      class: "page rules-page",
      "data-game": name,
      "data-title": t("rules.title", { game: game.title }),
    },
    toolbar([game.title, h("small", {}, t("rules"))], { leave: () => go("") }),
    view,
  );
  return Object.assign(page, { followHash: () => showRule(view, anchor()) });
}
