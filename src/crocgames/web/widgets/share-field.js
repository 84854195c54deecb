// Something to pass on, with a button for the device's own way to share it or, failing that, to copy.

import { fill, h } from "../dom/dom.js";
import { t } from "../text/text.js";
import { button } from "./controls.js";
import { announce } from "./notices.js";

/** @param {string} url */
export function shareField(url) {
  const field = h("input", {
    type: "text",
    readonly: true,
    value: url,
    "aria-label": t("invite.link"),
  });
  return h("div", { class: "line" }, field, shareButton(field, { url }));
}

/** @param {string} text */
export function shareText(text) {
  const hidden = { class: "visually-hidden", tabindex: -1, "aria-hidden": true };
  const field = h("textarea", { readonly: true, ...hidden }, text);
  return [field, shareButton(field, { text }, "invite.share")];
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {ShareData} data
 * @param {string} [key] of its label
 */
function shareButton(field, data, key = "share" in navigator ? "invite.share" : "invite.copy") {
  const copy = () => {
    field.select();
    // Deprecated, but its successor is missing over plain HTTP.
    if (!document.execCommand("copy")) return;
    fill(element.children[1], t("invite.copied"));
    announce(t("invite.copied"));
    element.focus();
  };
  // These mean that the player cancelled, or tapped again while the share sheet was opening.
  const unharmed = ["AbortError", "InvalidStateError"];
  const share = () => navigator.share(data).catch(({ name }) => unharmed.includes(name) || copy());
  const element = button("share", t(key), "share" in navigator ? share : copy, {
    "data-key": "invite",
  });
  return element;
}
