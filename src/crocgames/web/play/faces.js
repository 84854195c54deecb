// The faces of this device's players, for pages that have loaded no game.

import { loaded, onceEach } from "../base/files.js";
import { loadSprites } from "../dom/art.js";
import { isolated } from "../dom/dom.js";
import { loadDefaultNames } from "../text/default-names.js";
import { folderOf, gameFacts } from "./game-loader.js";

/**
 * @typedef {Pick<Player, "name" | "game" | "avatars">} Looks
 * @typedef {Awaited<ReturnType<typeof loadFaces>>} AllFaces
 */

export async function loadFaces() {
  const names = Object.keys(await gameFacts());
  const games = await Promise.all(names.map(loadGameFaces));
  /** @param {Looks} player */
  const portraitOf = ({ game, avatars }) => {
    const own = games.find(({ name }) => name === game) ?? games[0];
    return { own, avatar: avatars[own.name] ?? 0 };
  };
  return {
    /** Someone who has never sat down is shown with the first face. @param {Looks} player */
    withFace(player) {
      const { own, avatar } = portraitOf(player);
      return { game: own.name, avatars: { ...player.avatars, [own.name]: avatar } };
    },
    /** Every face that anybody may choose, and those that she has earned. @param {Player} player */
    choices: (player) =>
      games.flatMap(({ name, count, earnedPortraits }) => {
        const earned = (earnedPortraits?.(player) ?? []).filter(({ lock }) => !lock);
        const avatars = [...Array(count).keys(), ...earned.map(({ avatar }) => avatar)];
        return avatars.map((avatar) => ({ game: name, avatar }));
      }),
    /** @param {Player} player */
    face(player) {
      const { own, avatar } = portraitOf(player);
      return own.face(avatar, player);
    },
    /** Her own, or else her face's. @param {Looks} player */
    nameOf(player) {
      const { own, avatar } = portraitOf(player);
      return player.name ? isolated(player.name) : own.nameOf({ name: "", avatar });
    },
  };
}

export const loadGameFaces = onceEach(load);

/** @param {string} name */
async function load(name) {
  const [{ default: faces }, { nameOf }] = await Promise.all([
    /** @type {Promise<{default: Faces}>} */ (loaded(import(`../games/${name}/faces.js`))),
    loadDefaultNames(name),
  ]);
  await Promise.all(faces.sprites.map((file) => loadSprites(`${folderOf(name)}art/${file}`)));
  return { ...faces, name, nameOf };
}
