// Which languages there are, and which of them a browser's wishes come to.

import { contentOf } from "../base/site.js";

/** @type {Record<string, string>} each one's name for itself, by its tag */
export const LANGUAGES = JSON.parse(contentOf("crocgames-languages") ?? "{}");

/**
 * Whether they are one language in one script, as pt and pt-PT are, but not zh-CN and zh-TW.
 * @param {string} one
 * @param {string} other
 */
export function areAlike(one, other) {
  const [a, b] = [one, other].map(inFull);
  return Boolean(a && a.language === b?.language && a.script === b.script);
}

/**
 * The language that we have for a tag. One for its own region comes first.
 * @param {string} tag
 */
export function languageFor(tag) {
  const alike = Object.keys(LANGUAGES).filter((each) => areAlike(each, tag));
  return alike.find((each) => inFull(each)?.region === inFull(tag)?.region) ?? alike[0];
}

/** @param {string} tag */
function inFull(tag) {
  try {
    // Android's voices write zh_CN_#Hans.
    return new Intl.Locale(tag.replaceAll("_", "-").split("-#")[0]).maximize();
  } catch {
    // It is no tag.
  }
}
