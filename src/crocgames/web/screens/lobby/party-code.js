// Joining a party by its short code, which the host confirms on her own screen.

import { fill, h } from "../../dom/dom.js";
import { t } from "../../text/text.js";
import { askForParty } from "../../transports/party/short-code.js";
import { dialog, dismissDialogs } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";

/** @param {string} code */
export async function joinByCode(code) {
  const asking = new AbortController();
  const progress = h("progress", { "aria-label": t("party.searching") });
  const body = h("div", { class: "column", role: "status" }, progress);
  dialog(t("party.searching"), () => body, "asking-host").then(() => asking.abort());
  const show = (/** @type {string} */ number) =>
    fill(body, h("p", {}, t("party.code.show")), h("b", { class: "check-number" }, number));
  try {
    const { table, big_screen: isBigScreen } = await askForParty(code, show, asking.signal);
    dismissDialogs(".asking-host");
    await go(isBigScreen ? `t/${table}/tv` : `t/${table}`);
  } catch (error) {
    if (!asking.signal.aborted) throw error;
  } finally {
    dismissDialogs(".asking-host");
  }
}
