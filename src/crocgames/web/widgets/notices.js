// Telling the player something: aloud to a screen reader, in passing, or in a dialog.

import { isApp } from "../base/site.js";
import { fill, h, part } from "../dom/dom.js";
import { holdBriefly } from "../input/tap-guard.js";
import { hasText, t } from "../text/text.js";
import { button, buttonRow, iconButton } from "./controls.js";

const ANNOUNCEMENT_MS = 1500;
const TOAST_MS = 7000;

/**
 * Announcements are soon removed, or they would be a log of where the animals are.
 * @param {Child} text
 */
export function announce(text) {
  const line = h("p", {}, text);
  part("announcer").append(line);
  setTimeout(() => line.remove(), ANNOUNCEMENT_MS);
}

/** For when what was said becomes a secret: a card is turned back, or a hand is covered. */
export function withdrawAnnouncements() {
  fill(part("announcer"));
}

/**
 * @param {Child} content
 * @param {"trouble" | "news"} [kind]
 */
export function toast(content, kind = "trouble", ms = TOAST_MS) {
  const note = h("p", { class: `toast ${kind}` }, content);
  // Everything outside an open dialog lies beneath it, and is hidden from screen readers.
  const holder = [...document.querySelectorAll("dialog[open] > .toasts")].pop() ?? part("toasts");
  fill(holder, note);
  setTimeout(() => note.remove(), ms);
}

export function withdrawToasts() {
  for (const holder of document.querySelectorAll(".toasts")) fill(holder);
}

/**
 * @param {any} error
 * @returns {Child}
 */
export function explain(error) {
  if (typeof error?.code !== "string") console.error(error);
  const given = typeof error?.code === "string" ? error.code : "not_loaded";
  const code = given === "not_loaded" && !isApp ? "offline" : given;
  const { reason, values } = error ?? {};
  const value = hasText(`reason.${reason}`) && t(`reason.${reason}`, values);
  const label = values?.round && t("round", { number: values.round });
  const cause = value && h("small", {}, label ? t("labelled", { label, value }) : value);
  return [t(`error.${code}`), cause];
}

/**
 * Runs a request once at a time, and tells the player if it fails.
 * @template {unknown[]} A
 * @param {(...args: A) => Promise<unknown>} request
 */
export function attempt(request) {
  let busy = false;
  return async (/** @type {A} */ ...args) => {
    if (busy) return;
    busy = true;
    await request(...args).catch((error) => toast(explain(error)));
    busy = false;
  };
}

/** @type {Map<HTMLElement, () => void>} with the means to close each */
const openDialogs = new Map();
let timesAllDismissed = 0;

/** @param {string} [selector] */
export function dismissDialogs(selector = "dialog") {
  if (selector === "dialog") timesAllDismissed++;
  for (const [box, close] of openDialogs) if (box.matches(selector)) close();
}

/**
 * Awaits something that a dialog needs. Gives undefined if the screen was left meanwhile.
 * @template T
 * @param {Promise<T>} fetching
 */
export async function unlessDismissed(fetching) {
  const before = timesAllDismissed;
  const fetched = await fetching;
  return before === timesAllDismissed ? fetched : undefined;
}

/**
 * A modal dialog. It resolves to what `close` was given, or to "" if it was dismissed.
 * @param {string} title
 * @param {(close: (answer?: string) => void) => Child} content
 * @param {string} [className]
 * @returns {Promise<string>}
 */
export function dialog(title, content, className = "") {
  const box = h("dialog", { class: className, "aria-label": title });
  /** @type {(answer: string) => void} */
  let settle;
  /** @type {Promise<string>} */
  const answered = new Promise((resolve) => (settle = resolve));
  // It resolves here, since the browser's "close" event comes late enough for a second dialog.
  const close = (answer = "") => {
    box.close();
    box.remove();
    openDialogs.delete(box);
    settle(answer);
  };
  openDialogs.set(box, close);
  box.addEventListener("close", () => close());
  fill(
    box,
    h(
      "div",
      { class: "line dialog-head" },
      h("h2", {}, title),
      iconButton("close", t("close"), close.bind(null, "")),
    ),
    h(
      "div",
      { class: "column dialog-body", tabindex: 0, role: "group", "aria-label": title },
      content(close),
    ),
    h("div", { class: "toasts", "aria-live": "assertive" }),
  );
  document.body.append(box);
  box.showModal();
  return answered;
}

/**
 * Asks before a step that may be regretted. The button that declines has the focus.
 * @param {{title: string, text: string, yes: string, no?: string}} words
 * @param {{className?: string, forGrownUps?: boolean, option?: Child}} [how]
 */
export async function confirm({ title, text, yes, no }, { className, forGrownUps, option } = {}) {
  const agreeing = { "data-answer": "yes", "data-gate": forGrownUps };
  const content = (/** @type {(answer?: string) => void} */ close) => [
    h("p", {}, text),
    option,
    buttonRow(
      button(null, yes, () => close("yes"), agreeing),
      button("back", no ?? t("people.keep"), () => close(), { class: "primary", autofocus: true }),
    ),
  ];
  return (await dialog(title, content, className)) === "yes";
}

/**
 * For news that must not be missed: a passing note would be gone before a phone is picked up.
 * @param {string} title
 * @param {Child} content
 */
export function tell(title, content) {
  return dialog(title, (close) => {
    const understood = button("check", t("ok"), () => close(), { class: "primary" });
    holdBriefly(understood);
    return [content, buttonRow(understood)];
  });
}
