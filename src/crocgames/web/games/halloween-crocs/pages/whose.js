// Whose ladder or puzzles a page shows, where that is in doubt.

import { players } from "../../../device/players.js";
import { h } from "../../../dom/dom.js";
import { loadFaces } from "../../../play/faces.js";

/** Her face and her name, or nothing on a device with one player. @param {Player} player */
export async function whose(player) {
  const faces = players().length > 1 && (await loadFaces());
  return () => {
    const now = players().find(({ id }) => id === player.id) ?? player;
    const name = faces && h("bdi", {}, faces.nameOf(now));
    return faces && h("span", { class: "line whose" }, faces.face(now), name);
  };
}
