// Loads a game's folder when it is first needed.

import { loaded, onceEach } from "../base/files.js";
import { Refused } from "../base/refusals.js";
import { loadSprites, loadStyles } from "../dom/art.js";
import { loadDefaultNames } from "../text/default-names.js";
import { loadText, translator } from "../text/text.js";
import { api } from "../transports/api.js";

/** @type {Record<string, GameFacts> | undefined} */
let facts;

export async function gameFacts() {
  facts ??= await api.games();
  return facts;
}

/** @param {string} name */
export function folderOf(name) {
  return `web/games/${name}/`;
}

export const loadGame = onceEach(load);

/**
 * @param {string} name
 * @returns {Promise<Game>}
 */
async function load(name) {
  const known = await gameFacts();
  if (!Object.hasOwn(known, name)) throw new Refused({ code: "not_found" });
  const folder = folderOf(name);
  const [{ default: parts }, names] = await Promise.all([
    /** @type {Promise<{default: GameParts}>} */ (loaded(import(`../games/${name}/game.js`))),
    loadDefaultNames(name),
    loadText(name),
    loadStyles(`${folder}style.css`),
  ]);
  await Promise.all(parts.sprites.map((file) => loadSprites(`${folder}art/${file}`)));
  return { ...parts, ...known[name], ...names, name, t: translator(name) };
}

/**
 * Loads the words and the style sheet of something that is not part of a table.
 * @param {Game[]} shown
 * @param {string} styles its address
 */
export function preparePage(shown, styles) {
  const names = ["shared", ...shown.map(({ name }) => name)];
  return Promise.all([loadStyles(styles), ...names.map((each) => loadText(each, "-pages"))]);
}

/**
 * The view of any seat that a scene holds, for reading what is public.
 * @template {View} V
 * @param {Scene<V>} scene
 */
export function anyView(scene) {
  return Object.values(scene.views)[0];
}
