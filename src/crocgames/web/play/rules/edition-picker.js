// Says which edition a page shows, and offers the others.

import { h, isolated } from "../../dom/dom.js";
import { t } from "../../text/text.js";
import { menu } from "../../widgets/controls.js";
import { link } from "../../widgets/router.js";
import { hasSameRules } from "../rule-sets.js";
import { houseRules, summaryList } from "../table-rules.js";

/** @typedef {import("./editions.js").Edition} Edition */

/**
 * @param {Game} game
 * @param {{edition: Edition, editions: Edition[]}} choice
 * @param {(edition: Edition) => void} choose
 */
export function editionPicker(game, { edition, editions }, choose) {
  const labels = editions.map(({ name, source }, index) => [
    index,
    source ? t(`edition.from_${source}`, { name }) : isolated(name),
  ]);
  const current = editions.findIndex(
    ({ name, options }) => name === edition.name && hasSameRules(game, options, edition.options),
  );
  const select = menu(
    t("edition"),
    Object.fromEntries(labels),
    String(current),
    (index) => choose(editions[Number(index)]),
    "edition",
  );
  const changes = houseRules(game, edition.options, t("rules.deck"));
  return h(
    "div",
    { class: "edition" },
    h("label", { class: "field" }, h("span", {}, t("edition")), select),
    changes.length > 0 && summaryList(changes),
    link(`new/${game.name}`, { class: "make-edition" }, t("edition.make")),
  );
}
