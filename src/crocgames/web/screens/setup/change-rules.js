// The host's way to other rules, in the waiting room and between games.

import { lazy } from "../../base/lazy.js";
import { t } from "../../text/text.js";
import { button } from "../../widgets/controls.js";
import { attempt, unlessDismissed } from "../../widgets/notices.js";

/** @type {() => Promise<typeof import("./rules-form.js")>} */
const rulesForm = lazy("screens/setup/rules-form.js");

/**
 * It is in sight only while this device hosts, which may change after it is drawn.
 * @param {Game} game
 * @param {() => Snapshot} latest
 */
export function changeRulesButton(game, latest) {
  const open = attempt(async () =>
    (await unlessDismissed(rulesForm()))?.showRulesForm(game, latest()),
  );
  return button("settings", t("rules.change"), open, {
    class: "host-only",
    "data-key": "change-rules",
    "data-gate": game.isForSmallChildren,
  });
}
