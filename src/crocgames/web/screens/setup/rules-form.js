// The host's dialog for a table's length, clock and house rules.

import { h } from "../../dom/dom.js";
import { allOptions } from "../../play/rule-sets.js";
import { everyone } from "../../play/seats.js";
import { comingRules } from "../../play/table-rules.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { button, buttonRow, reportValidity } from "../../widgets/controls.js";
import { attempt, dialog } from "../../widgets/notices.js";
import { GameOptions } from "./game-options.js";
import { StallWarning } from "./stall-warning.js";

/**
 * It stays open if someone starts the next round meanwhile, and the table then shows its note.
 * @param {Game} game
 * @param {Snapshot} table
 */
export function showRulesForm(game, table) {
  const rules = comingRules(table);
  const draft = { ...rules, options: { ...rules.options } };
  const check = () => stallWarning.check(everyone(table).length, draft.options);
  const fields = new GameOptions(game, draft, check, true);
  const stallWarning = new StallWarning(game, (options) => fields.change(options));
  /** @param {() => void} close */
  const content = (close) => {
    const save = attempt(async () => {
      if (!reportValidity(fields) || (await stallWarning.isNews())) return;
      await api.act(table.id, "rules", {
        // Each is sent, since one that "the usual rules" has cleared would otherwise stay as it is.
        options: allOptions(game, draft.options),
        tournament: draft.tournament,
        clock: draft.clock,
        even_in_play: true,
      });
      close();
    });
    const attributes = { class: "primary", "data-key": "save-rules" };
    return [
      fields,
      h("p", { class: "in-play", role: "status" }),
      stallWarning,
      buttonRow(button("check", t("rules.save"), save, attributes)),
    ];
  };
  check();
  dialog(t("rules.change"), content, "rules-form");
}
