// Everyone whom this device remembers. A tap on a face plays as her.

import { currentPlayer, newPlayer, playAs, players } from "../../device/players.js";
import { fill, h } from "../../dom/dom.js";
import { loadFaces } from "../../play/faces.js";
import { preparePage } from "../../play/game-loader.js";
import { toolbar } from "../../play/toolbar.js";
import { t } from "../../text/text.js";
import { bareButton, button, buttonRow } from "../../widgets/controls.js";
import { watchGates } from "../../widgets/grown-ups-gate.js";
import { go } from "../../widgets/router.js";
import { editPlayer } from "./player-dialog.js";

watchGates();

export default async function playersScreen() {
  const [faces] = await Promise.all([
    loadFaces(),
    preparePage([], "web/screens/players/players.css"),
  ]);
  const list = h("ol", { tabindex: -1, "data-focus-fallback": true });
  const edit = (/** @type {Player} */ player) => editPlayer(player, faces).then(draw);

  /** @param {Player} player */
  function item(player) {
    const name = faces.nameOf(player);
    const onclick = () => {
      playAs(player);
      go("");
    };
    const isCurrent = player.id === currentPlayer().id;
    return h(
      "li",
      {},
      bareButton(
        { class: "button face", onclick, "aria-pressed": isCurrent, "data-key": player.id },
        faces.face(player),
        h("bdi", { class: "clipped" }, name),
      ),
      button("lock", t("players.change"), () => edit(player), {
        "aria-label": t("players.change_one", { name }),
        "data-key": `change-${player.id}`,
        "data-gate": true,
      }),
    );
  }

  function draw() {
    fill(list, players().map(item));
  }

  draw();
  const add = { class: "primary large", "data-key": "add-player" };
  return h(
    "div",
    { class: "page players-page", "data-title": t("players") },
    toolbar(t("players.who")),
    list,
    buttonRow(button("plus", t("players.add"), () => edit(newPlayer()), add)),
    h("p", { class: "credit" }, t("players.explained")),
  );
}
