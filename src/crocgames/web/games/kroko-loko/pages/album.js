// The page of the current player's album.

import { currentPlayer } from "../../../device/players.js";
import { fill, find, h } from "../../../dom/dom.js";
import { loadFaces } from "../../../play/faces.js";
import { withMissedGames } from "../../../play/keep-game.js";
import { toolbar } from "../../../play/toolbar.js";
import { iconButton } from "../../../widgets/controls.js";
import { album } from "../album/album.js";
import { collectionOf } from "../album/collection.js";
import { showGrowth } from "../album/growth.js";

/** @param {Game} game */
export default async function albumPage(game) {
  const player = currentPlayer();
  const [collection, faces] = await Promise.all([collectionOf(player, game), loadFaces()]);
  const face = h("span", { class: "album-owner", role: "img", "aria-label": faces.nameOf(player) });
  const growth = () => showGrowth(game, collection.played, faces.nameOf(player));
  const extra = iconButton("chart", game.t("memory"), growth, { "data-gate": true });
  const bar = toolbar([face, h("span", {}, game.t("page.album"))], { extra });
  // A child may go home, but not into the settings.
  find(bar, "[data-key=settings]")?.setAttribute("data-gate", "");
  const drawFace = () => fill(face, faces.face(player));
  const pages = album(game, collection, player.avatars[game.name] ?? 0, drawFace);
  return withMissedGames(h("div", { class: "page album" }, bar, pages));
}
