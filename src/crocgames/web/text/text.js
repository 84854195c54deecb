// Text in the chosen language. Each folder with text has `text/LANGUAGE.json`.
//
// What a table does not need is in `text/pages/LANGUAGE.json`, so that a table opens sooner.

import { fetchFile } from "../base/files.js";
import { plain } from "../dom/dom.js";
import { preferences, remember } from "../storage/preferences.js";

export const LANGUAGES = {
  en: "English",
  nl: "Nederlands",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
};

/** @type {Map<string, Record<string, string | Record<string, string>>>} by folder */
const catalogues = new Map();
/** @type {Map<string, {folder: string, part: "" | "pages/", code: string}>} */
const loaded = new Map();

export function language() {
  const wishes = [preferences.language, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wishes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** The language with the browser's region, which decides how a date is written. */
export function locale() {
  return navigator.languages.find((tag) => tag.startsWith(`${language()}-`)) ?? language();
}

/**
 * @param {string} folder
 * @param {"" | "pages/"} [part]
 */
export async function loadText(folder, part = "") {
  const code = language();
  if (loaded.get(folder + part)?.code === code) return;
  const texts = await fetchFile(`${folder}text/${part}${code}.json`, JSON.parse);
  catalogues.set(folder, { ...catalogues.get(folder), ...texts });
  loaded.set(folder + part, { folder, part, code });
  document.documentElement.lang = code;
}

/** @param {string} code */
export async function switchLanguage(code) {
  remember({ language: code });
  await Promise.all([...loaded.values()].map(({ folder, part }) => loadText(folder, part)));
}

/**
 * A text with a `count` among its values may have a form for each plural category.
 * @param {string} folder
 * @returns {Game["t"]}
 */
export function translator(folder) {
  return (key, values = {}) => {
    let text = catalogues.get(folder)?.[key];
    if (text === undefined) {
      console.error(`No text for ${key} in ${folder}`);
      return key;
    }
    if (typeof text !== "string") {
      text = text[new Intl.PluralRules(language()).select(Number(values.count))] ?? text.other;
    }
    return text.replace(/\{(\w+)\}/g, (_, name) => values[name]?.toLocaleString(language()));
  };
}

export const t = translator("web/");

/** @param {string} key */
export function hasText(key) {
  return Object.hasOwn(catalogues.get("web/") ?? {}, key);
}

/** As in 2026-10-31, by this device's clock. Swedish writes dates that way. */
export function today() {
  return new Date().toLocaleDateString("sv");
}

/** @param {number} time in milliseconds since 1970 */
export function dateAndTime(time) {
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} chance */
export function percent(chance) {
  return chance.toLocaleString(language(), { style: "percent" });
}

/** @param {string[]} items */
export function listed(items) {
  // Spanish chooses its "and" by the first letter of the next name, which a mark would hide.
  const parts = new Intl.ListFormat(language()).formatToParts(items.map(plain));
  let next = 0;
  return parts.map(({ type, value }) => (type === "element" ? items[next++] : value)).join("");
}

/**
 * A text about some players, such as who has won. Its verb agrees with their number.
 * @type {(key: string, names: string[]) => string}
 */
export const aboutNames = (key, names) => t(key, { names: listed(names), count: names.length });
