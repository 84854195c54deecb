// The rules of one edition of a game, for someone who plays it with real cards.

import { fill, h, isolated } from "../../dom/dom.js";
import { loadGame } from "../../play/game-loader.js";
import { pathOf } from "../../play/rules/edition-links.js";
import { editionPicker } from "../../play/rules/edition-picker.js";
import { editionsAt } from "../../play/rules/editions.js";
import { loadRulebook, rulesView, showRule } from "../../play/rules/rules-view.js";
import { toolbar } from "../../play/toolbar.js";
import { t } from "../../text/text.js";
import { anchor, go, replaceAddress } from "../../widgets/router.js";

// On paper a question cannot be opened.
addEventListener("beforeprint", () => {
  for (const question of document.querySelectorAll(".questions details"))
    question.setAttribute("open", "");
});

/**
 * @param {string} name
 * @param {string} [code] the end of an address that carries an edition
 * @returns {Promise<Page>}
 */
export default async function rulesScreen(name, code) {
  const game = await loadGame(name);
  const rulebook = await loadRulebook(game);
  const { edition: first, editions } = editionsAt(game, code);
  const page = h("div", {
    class: "page rules-page",
    "data-game": name,
    "data-title": t("rules.title", { game: game.title }),
  });
  /** @param {typeof first} edition */
  const draw = (edition) => {
    const picker = editionPicker(game, { edition, editions }, (chosen) => {
      replaceAddress(pathOf("rules", game, chosen.code));
      draw(chosen);
    });
    const subtitle = `${t("rules")} · ${isolated(edition.name)}`;
    fill(
      page,
      toolbar([game.title, h("small", {}, subtitle)], { leave: () => go("") }),
      rulesView(game, rulebook, edition.options, { code: edition.code, picker }),
    );
  };
  draw(first);
  return Object.assign(page, { followHash: () => showRule(page, anchor()) });
}
