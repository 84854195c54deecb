// A screen that only one game has, such as its puzzle or its die.

import { Refused } from "../base/refusals.js";
import { folderOf, loadGame, preparePage } from "../play/game-loader.js";

/**
 * @param {string} name
 * @param {string} gameName
 */
export default async function gamePage(name, gameName) {
  const game = await loadGame(gameName);
  if (!Object.hasOwn(game.pages, name)) throw new Refused({ code: "not_found" });
  const styles = `${folderOf(game.name)}pages/${name}.css`;
  const [parts] = await Promise.all([game.pages[name](), preparePage([game], styles)]);
  const page = await parts.default(game);
  Object.assign(page.dataset, { game: game.name, title: game.t(`page.${name}`) });
  return page;
}
