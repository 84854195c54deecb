// What the app says on any screen: how far Python has started, and that games cannot be saved.

import { fill, h, set } from "../dom/dom.js";
import { t } from "../text/text.js";
import { python } from "../transports/worker/python.js";
import { tell } from "../widgets/notices.js";
import { refresh } from "../widgets/router.js";

export function watchPython() {
  const bar = h("progress", { max: 1 });
  const panel = h("div", { class: "starting", role: "status" });
  let hasWarned = false;
  python.addEventListener("change", () => {
    const isWaiting = python.awaited > 0 && python.progress < 1;
    set(bar, { value: python.progress });
    if (!isWaiting) panel.remove();
    else if (!panel.isConnected) {
      const label = h("label", { class: "panel" }, h("b", {}, t("app.starting")), bar);
      document.body.append(fill(panel, label));
    }
    if (!python.isSaved && !hasWarned) warnOnceAtTable();
    hasWarned = !python.isSaved;
  });
  python.addEventListener("restart", async () => {
    if (python.isSaved) return;
    // What was only in memory has gone, so the screen must go back to what was saved.
    await refresh();
    tell(t("app.unsaved.title"), h("p", {}, t("app.lost")));
  });
}

/** Waits for the table, since changing screens would close the dialog. */
export function warnOnceAtTable() {
  if (!document.querySelector("table-screen")) return void setTimeout(warnOnceAtTable, 200);
  tell(t("app.unsaved.title"), h("p", {}, t("app.unsaved")));
}
