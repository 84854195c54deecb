// Adding the games to the home screen, and the one offer to keep the history safe.

import { lazy } from "../../base/lazy.js";
import { countGames } from "../../device/history-store.js";
import { players } from "../../device/players.js";
import { progress } from "../../device/progress.js";
import { fill, h, part } from "../../dom/dom.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { preferences, remember } from "../../storage/preferences.js";
import { t } from "../../text/text.js";
import { button, buttonRow, iconButton } from "../../widgets/controls.js";
import { attempt, dialog, unlessDismissed } from "../../widgets/notices.js";

/** @type {() => Promise<typeof import("../history/back-up.js")>} */
const backups = lazy("screens/history/back-up.js");

/** @type {(Event & {prompt(): void}) | undefined} Chromium's own offer to install */
let offer;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
});

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

export async function install() {
  if (offer) {
    offer.prompt();
    offer = undefined;
    return;
  }
  const atRisk = await unlessDismissed(hasSomethingToLose());
  if (atRisk === undefined) return;
  dialog(t("app.install"), () => [
    h("p", {}, t("app.install.apple")),
    atRisk && [h("p", {}, h("b", {}, t("app.install.empty"))), buttonRow(backUpButton())],
    h("p", {}, t("app.install.other")),
  ]);
}

/** It is empty unless the browser may clear what this device has kept, and then is filled once. */
export function safekeepingOffer() {
  const panel = h("section", { class: "panel safekeeping optional", role: "status" });
  requestAnimationFrame(async () => {
    if (preferences.wasOfferedBackup || !(await hasSomethingToLose())) return;
    // Plain HTTP has no way to ask.
    if (await navigator.storage?.persist?.().catch(() => false)) return;
    if (!panel.isConnected) return;
    // It pushes the games down.
    holdBriefly(part("screen"));
    remember({ wasOfferedBackup: true });
    const dismiss = iconButton("close", t("close"), () => panel.remove());
    const installing = !isInstalled() && button("plus", t("app.install"), attempt(install));
    fill(
      panel,
      h("div", { class: "line" }, h("p", {}, t("home.at_risk")), dismiss),
      buttonRow(backUpButton(), installing),
    );
  });
  return panel;
}

async function hasSomethingToLose() {
  return (
    players().some((player) => Object.keys(progress(player)).length > 0) ||
    (await countGames().catch(() => 0)) > 0
  );
}

function backUpButton() {
  const backUp = attempt(async () => (await backups()).backUp());
  return button("download", t("backup.save"), backUp, { "data-key": "back-up" });
}
