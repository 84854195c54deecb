// A player who gives no name gets their portrait's. It follows each screen's own language.
//
// It is stored in English, and only that spelling is translated: Lila may be a child's real name.

import { range } from "./dom.js";
import { fetchFile } from "./files.js";
import { isolated, language } from "./text.js";

/**
 * @param {string} folder a game's
 * @returns {Promise<Pick<Game, "nameOf" | "defaultName" | "avatarsOf">>}
 */
export async function loadDefaultNames(folder) {
  /** @type {Record<string, string[]>} by language, and then by portrait */
  const defaults = await fetchFile(`${folder}text/default-names.json`, JSON.parse);
  const count = defaults.en.length;
  /** @type {(name: string, avatar: number) => boolean} */
  const isDefault = (name, avatar) =>
    Object.values(defaults).some((names) => names[avatar % count] === name);
  const defaultName = (/** @type {number} */ avatar) => defaults.en[avatar % count];
  return {
    defaultName,
    nameOf: ({ name, avatar }) =>
      !name || name === defaultName(avatar) ? defaults[language()][avatar % count] : isolated(name),
    avatarsOf(names) {
      const told = names.map((name) => range(count).find((avatar) => isDefault(name, avatar)));
      const free = range(names.length).filter((avatar) => !told.includes(avatar));
      return told.map((avatar) => avatar ?? free.shift() ?? 0);
    },
  };
}
