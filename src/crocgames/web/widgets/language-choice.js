// Offers every language, each in its own name, to a browser whose own is not among them.

import { h } from "../dom/dom.js";
import { remember } from "../storage/preferences.js";
import { LANGUAGES } from "../text/languages.js";
import { language, switchLanguage, t } from "../text/text.js";
import { button, buttonRow } from "./controls.js";
import { attempt, dialog } from "./notices.js";
import { refresh } from "./router.js";

export default async function offerLanguages() {
  const choose = attempt(async (/** @type {string} */ tag) => {
    await switchLanguage(tag);
    await refresh();
  });
  const choices = Object.entries(LANGUAGES).map(([tag, name]) =>
    button(null, name, () => choose(tag), { lang: tag, translate: "no", "data-key": tag }),
  );
  await dialog(t("language"), () => h("div", {}, buttonRow(choices)), "languages");
  // It is asked once.
  remember({ language: language() });
}
