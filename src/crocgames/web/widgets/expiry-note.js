import { h } from "../dom/dom.js";
import { t } from "../text/text.js";

/**
 * Says so if the server deletes old games.
 * @param {GameFacts} facts
 */
export function expiryNote({ keep_days: count }) {
  return count ? h("p", { class: "credit" }, t("expiry", { count })) : null;
}
