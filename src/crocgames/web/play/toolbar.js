// The buttons that are one tap away on every screen.

import { lazy } from "../base/lazy.js";
import { h } from "../dom/dom.js";
import { t } from "../text/text.js";
import { iconButton } from "../widgets/controls.js";
import { MuteButton } from "../widgets/mute-button.js";
import { attempt, unlessDismissed } from "../widgets/notices.js";
import { go } from "../widgets/router.js";

/** @type {() => Promise<typeof import("../widgets/settings-dialog.js")>} */
const settingsDialog = lazy("widgets/settings-dialog.js");
const showSettings = attempt(async () => (await unlessDismissed(settingsDialog()))?.showSettings());
/** @type {() => Promise<typeof import("./rules/rules-dialog.js")>} */
const rulesDialog = lazy("play/rules/rules-dialog.js");
const showRules = attempt(async (/** @type {Game} */ game, /** @type {Options} */ options) =>
  (await unlessDismissed(rulesDialog()))?.showRules(game, options),
);
const goHome = () => go("");

/**
 * @param {Child} title
 * @param {{leave?: (() => unknown) | null, game?: Game, options?: () => Options, extra?: Child,
 *   gated?: boolean, mute?: MuteButton}} [parts] gated puts the buttons behind the grown-ups' gate
 */
export function toolbar(title, { leave = goHome, game, options, extra, gated, mute } = {}) {
  const gate = { "data-gate": gated };
  return h(
    "header",
    { class: "line toolbar" },
    leave && iconButton("home", t("home"), leave, gate),
    h("h1", {}, title),
    extra,
    game && iconButton("rules", t("rules"), () => showRules(game, options?.() ?? {}), gate),
    mute ?? new MuteButton(gated),
    iconButton("settings", t("settings"), showSettings, gate),
  );
}
