// A player who gives no name gets their portrait's. It follows each screen's own language.
//
// It is stored in English, and only that spelling is translated: Lila may be a child's real name.

import { fetchFile } from "../base/files.js";
import { isolated, range } from "../dom/dom.js";
import { language } from "./text.js";

/**
 * @param {string} game
 * @returns {Promise<Pick<Game, "nameOf" | "defaultName" | "portraitNames" | "avatarsOf">>}
 */
export async function loadDefaultNames(game) {
  /** @type {Record<string, [string, ...string[]]>} by language, and then by portrait */
  const defaults = await fetchFile(`web/games/${game}/default-names.json`, JSON.parse);
  const count = defaults.en.length;
  /** @type {(name: string, avatar: number) => boolean} */
  const isDefault = (name, avatar) =>
    Object.values(defaults).some((names) => names[avatar % count] === name);
  const defaultName = (/** @type {number} */ avatar) => defaults.en[avatar % count];
  return {
    defaultName,
    portraitNames: Object.values({ en: defaults.en, ...defaults }),
    nameOf({ name, avatar }) {
      // A table numbers it if someone else's name reads the same in any language.
      const [, given, number = ""] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
      const isOwn = !name || given === defaultName(avatar);
      return isolated(isOwn ? defaults[language()][avatar % count] + number : name);
    },
    avatarsOf(names) {
      const told = names.map((name) => range(count).find((avatar) => isDefault(name, avatar)));
      const free = range(names.length).filter((avatar) => !told.includes(avatar));
      return told.map((avatar) => avatar ?? free.shift() ?? 0);
    },
  };
}
