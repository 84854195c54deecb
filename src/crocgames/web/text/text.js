// Text in the chosen language. Its catalogues are in `languages/TAG/`: one for each game, and `shared`.
//
// What a table does not need is in each one's `-pages` part, so that a table opens sooner.

import { fetchFile } from "../base/files.js";
import { isRightToLeft, plain } from "../dom/dom.js";
import { preferences, remember } from "../storage/preferences.js";
import { areAlike, LANGUAGES, languageFor } from "./languages.js";

/** @typedef {Record<string, string | Record<string, string>>} Catalogue */

/** @type {Map<string, Catalogue>} by file */
let catalogues = new Map();
let current = wishedLanguage();

export function language() {
  return current;
}

function wishedLanguage(chosen = preferences.language) {
  return [chosen, ...navigator.languages].map(languageFor).find(Boolean) ?? "en";
}

/** Whether nobody has chosen a language here, and the browser's first is not among ours. */
export function lacksLanguage() {
  return ![preferences.language, navigator.languages[0] ?? "en"].some(languageFor);
}

/** The language with the browser's region, which decides dates and plurals. */
export function locale() {
  return navigator.languages.find((tag) => tag !== current && areAlike(tag, current)) ?? current;
}

/** Digits are always those on the cards. */
const DIGITS = { numberingSystem: "latn" };

/**
 * @param {string} name a game's, or "shared"
 * @param {"" | "-pages"} [part]
 */
export async function loadText(name, part = "") {
  const file = name + part;
  // The language may be switched while it is on its way.
  while (!catalogues.has(file)) {
    const into = catalogues;
    into.set(file, await fetchCatalogue(current, file));
  }
}

/** @type {(tag: string, file: string) => Promise<Catalogue>} */
const fetchCatalogue = (tag, file) => fetchFile(`web/languages/${tag}/${file}.json`, JSON.parse);

/** Nothing changes unless all that is in use arrives. @param {string} tag */
export async function useLanguage(tag) {
  /** @type {typeof catalogues} */
  const fetched = new Map();
  const lacking = () => ["shared", ...catalogues.keys()].filter((file) => !fetched.has(file));
  const add = async (/** @type {string} */ file) =>
    fetched.set(file, await fetchCatalogue(tag, file));
  while (lacking().length) await Promise.all([...new Set(lacking())].map(add));
  [catalogues, current] = [fetched, tag];
  const dir = isRightToLeft(LANGUAGES[tag]) ? "rtl" : "ltr";
  Object.assign(document.documentElement, { lang: tag, dir });
}

/** @param {string} tag none goes back to the browser's own */
export async function switchLanguage(tag) {
  await useLanguage(wishedLanguage(tag));
  remember({ language: tag });
}

/** @type {(name: string, key: string) => Catalogue[string] | undefined} */
const textOf = (name, key) => catalogues.get(name)?.[key] ?? catalogues.get(`${name}-pages`)?.[key];

/**
 * A text with a `count` among its values may have a form for each plural category.
 * @param {string} name a game's, or "shared"
 * @returns {Game["t"]}
 */
export function translator(name) {
  return (key, values = {}) => {
    let text = textOf(name, key);
    if (text === undefined) {
      console.error(`No text for ${key} in ${name}`);
      return key;
    }
    if (typeof text !== "string") {
      text = text[new Intl.PluralRules(locale()).select(Number(values.count))] ?? text.other;
    }
    return text.replace(/\{(\w+)\}/g, (_, name) => {
      if (values[name] === undefined) console.error(`No ${name} for the text ${key}`);
      return values[name]?.toLocaleString(current, DIGITS);
    });
  };
}

export const t = translator("shared");

/** @param {string} key */
export function hasText(key) {
  return textOf("shared", key) !== undefined;
}

/** With the space that parts it from what follows. A full-width sign has its own. @param {string} text */
export function spaced(text) {
  return /[。！？：」）]$/.test(text) ? text : `${text} `;
}

/**
 * Whole sentences, one after another.
 * @param {(string | false | null | undefined)[]} all
 */
export function sentences(...all) {
  return all
    .map((each) => (each ? spaced(each) : ""))
    .join("")
    .trimEnd();
}

/** A heading as a sentence, so that a voice pauses after it. @param {string} words */
export function stopped(words) {
  return /[.!?؟。！？]$/.test(words) ? words : t("full_stop", { words });
}

/** As in 2026-10-31, by this device's clock. Swedish writes dates that way. */
export function today() {
  return new Date().toLocaleDateString("sv");
}

/**
 * @param {number | string} time in milliseconds since 1970, or as in 2026-10-31
 * @param {Intl.DateTimeFormatOptions} [how]
 */
export function dateAndTime(time, how = { dateStyle: "medium", timeStyle: "short" }) {
  return new Date(time).toLocaleString(locale(), { calendar: "gregory", ...DIGITS, ...how });
}

/** @param {number} chance */
export function percent(chance) {
  return chance.toLocaleString(current, { style: "percent", ...DIGITS });
}

/**
 * @param {string[]} items
 * @param {"long" | "narrow"} [style] narrow leaves out the "and", where a language can
 */
export function listed(items, style = "long") {
  // Spanish chooses its "and" by the first letter of the next name, which a mark would hide.
  const parts = new Intl.ListFormat(current, { style }).formatToParts(items.map(plain));
  let next = 0;
  return parts.map(({ type, value }) => (type === "element" ? items[next++] : value)).join("");
}

/**
 * A text about some players, such as who has won. Its verb agrees with their number.
 * @type {(key: string, names: string[]) => string}
 */
export const aboutNames = (key, names) => t(key, { names: listed(names), count: names.length });
