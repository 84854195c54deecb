// What every game's tutorial shares at the table: the spotlight, Skip, and the way on to a real game.

import { noteSeen } from "../../device/last-seen.js";
import { h } from "../../dom/dom.js";
import { preferences, remember } from "../../storage/preferences.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { button } from "../../widgets/controls.js";
import { attempt } from "../../widgets/notices.js";
import { preparePage } from "../game-loader.js";
import { Spotlight } from "./spotlight.js";

/**
 * @typedef {object} Teacher one game's part
 * @property {(table: Snapshot) => void} explain the move that the learner is to make
 * @property {(table: Snapshot) => Promise<void>} follow the events that the board is showing
 * @property {(table: Snapshot) => string} moral for the result
 * @property {() => Promise<unknown>} playOn opens the first real game
 */

/** @param {Game} game */
export async function loadSpotlight(game) {
  await preparePage([game], "web/play/tutorial/tutorial.css");
  return new Spotlight();
}

/**
 * Explains each decision once, and stops when it is made. A snapshot with no move changes nothing.
 * @param {Spotlight} spotlight
 * @param {(table: Snapshot) => void} explain
 * @returns {TablePart["show"]}
 */
export function atEachDecision(spotlight, explain) {
  /** @type {number | undefined} */
  let explained;
  return ({ table, isReady, isMoving }) => {
    const version = table.played_version;
    const isPast = explained !== undefined && (isMoving || explained !== version);
    if (isPast || table.status === "over") {
      explained = undefined;
      spotlight.show();
    }
    if (!isReady || !table.moves.length || explained === version) return;
    explained = version;
    explain(table);
  };
}

/**
 * @param {Game} game
 * @param {string} id the table's
 * @param {Spotlight} spotlight
 * @param {Teacher} teacher
 * @returns {Coach}
 */
export function tutorialCoach(game, id, spotlight, { explain, follow, moral, playOn }) {
  const markSeen = () =>
    remember({ tutorialsSeen: [...new Set([...preferences.tutorialsSeen, game.name])] });
  const leave = attempt(async () => {
    markSeen();
    // Or the home page would list it as unfinished.
    await api.act(id, "leave", {});
    await playOn();
    noteSeen(id, { players: [] });
  });
  return {
    element: spotlight,
    skip: button(null, t("tutorial.skip"), leave, { "data-key": "skip-tutorial" }),
    play: follow,
    show: atEachDecision(spotlight, explain),
    farewell(table) {
      markSeen();
      const look = { class: "primary large", "data-key": "onward" };
      return {
        words: h("p", { class: "tutorial-moral" }, moral(table)),
        onward: button("play", t("tutorial.play"), attempt(playOn), look),
        isBeaten: true,
      };
    },
  };
}
