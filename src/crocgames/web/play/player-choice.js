// A row of faces by which people say who is playing. A device with one player has none.

import { lazy } from "../base/lazy.js";
import { currentPlayer, playAs, players } from "../device/players.js";
import { icon, loadStyles } from "../dom/art.js";
import { h } from "../dom/dom.js";
import { sound } from "../sound/sound.js";
import { t } from "../text/text.js";
import { tiles } from "../widgets/controls.js";
import { link } from "../widgets/router.js";

/** The others are on the players' page. */
const MOST_IN_SIGHT = 5;

/** @type {() => Promise<typeof import("./faces.js")>} */
const faces = lazy("play/faces.js");

export async function allFaces() {
  return (await faces()).loadFaces();
}

/** The earliest are the household, and they keep their places, which a child knows by heart. */
export function playersInSight() {
  const [all, current] = [players(), currentPlayer()];
  const first = all.slice(0, MOST_IN_SIGHT);
  return first.some(({ id }) => id === current.id) ? first : [...first.slice(0, -1), current];
}

/** @param {() => unknown} changed */
export async function playerChoice(changed) {
  if (players().length < 2) return null;
  const [{ face, nameOf }] = await Promise.all([allFaces(), loadStyles("web/styles/players.css")]);
  const choices = playersInSight().map((player) => ({
    value: player.id,
    label: nameOf(player),
    content: [face(player), h("bdi", { class: "clipped" }, nameOf(player))],
  }));
  const choose = (/** @type {string} */ id) => {
    playAs({ id });
    sound("tap");
    changed();
  };
  const named = { class: "button round", "aria-label": t("players"), title: t("players") };
  return h(
    "div",
    { class: "who-plays" },
    tiles("player", t("players.who"), choices, currentPlayer().id, choose),
    link("players", { ...named, "data-key": "all-players" }, icon("plus")),
  );
}
