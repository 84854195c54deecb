// What the app says on any screen: that games cannot be saved.

import { h } from "../dom/dom.js";
import { t } from "../text/text.js";
import { python } from "../transports/worker/python.js";
import { tell } from "../widgets/notices.js";
import { refresh } from "../widgets/router.js";

export function watchPython() {
  let hasWarned = false;
  python.addEventListener("change", () => {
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
