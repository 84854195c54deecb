// The end of a game or a round: who won, a tournament's scoreboard, and what to do next.

import { lazy } from "../../base/lazy.js";
import { newKey } from "../../base/refusals.js";
import { noteSeen } from "../../device/last-seen.js";
import { tablePath } from "../../device/table-address.js";
import { fill, guideFocus, h } from "../../dom/dom.js";
import { confetti, pause, pop } from "../../dom/motion.js";
import { quietMoment } from "../../input/stray-touches.js";
import { anyView } from "../../play/game-loader.js";
import { scoreboard } from "../../play/scoreboard.js";
import { isAloneWithBots, takesPart } from "../../play/seats.js";
import { sound, speak } from "../../sound/sound.js";
import { preferences, remember } from "../../storage/preferences.js";
import { aboutNames, t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { button, buttonRow } from "../../widgets/controls.js";
import { announce, attempt, unlessDismissed } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";
import { changeRulesButton } from "../setup/change-rules.js";

/** How long the winner stays up, whatever a small child taps or another device starts. */
const WINNER_SECONDS = 3.5;

/** @type {() => Promise<typeof import("./picture/share.js")>} */
const pictureModule = lazy("screens/table/picture/share.js");

/**
 * `shown` resolves when the winner has been on the screen for a moment, or this player plays on.
 * @param {Game} game
 * @param {GameEnding} parts
 * @param {() => Snapshot} latest
 * @param {boolean} justEnded
 * @param {Opponent | Coach} [opponent]
 */
export function result(game, parts, latest, justEnded, opponent) {
  const table = latest();
  const { tournament } = table;
  const view = anyView(table);
  const ending = parts.ending(game, table, justEnded);
  const heading = h("h2", { tabindex: -1 }, game.t("ending.before"));
  const winners = tournament?.over ? tournament.winners : view.winners;
  const won = tournament?.over ? "result.tournament" : tournament ? "result.round" : "result.game";
  const headline = aboutNames(
    won,
    winners.map((seat) => game.nameOf(table.seats[seat])),
  );
  // A small child is cheered whoever won. Other players get no confetti when they lose.
  const hasLost =
    !game.isForSmallChildren &&
    table.yours.length > 0 &&
    !table.yours.some((seat) => winners.includes(seat));
  const wins = tally(game, table);
  // It would give the winner away.
  wins?.classList.add("untold");
  const playOn = attempt(() =>
    api.act(table.id, "next", { version: latest().version, key: newKey() }),
  );
  const [picture, label] =
    tournament?.over === false ? ["play", "result.next"] : ["again", "result.again"];

  const farewell = opponent?.farewell?.(table);
  const again = farewell?.isBeaten
    ? farewell.onward
    : button(picture, t(label), playOn, { class: "primary large", "data-key": "play-on" });
  const replay = button("film", t("result.replay"), () => go(`${tablePath(table.id)}/replay`), {
    "data-key": "replay",
    "data-gate": game.isForSmallChildren,
  });
  const scores = tournament?.over ? tournament.totals : view.scores;
  const showPicture = attempt(async () => {
    const loaded = await unlessDismissed(pictureModule());
    await loaded?.sharePicture(game, table, { headline, scores, winners });
  });
  const share = button("share", t("invite.share"), showPicture, {
    "data-key": "share",
    "data-gate": game.isForSmallChildren,
  });
  // A child who is still tapping must not skip the winner.
  again.disabled = true;
  replay.disabled = share.disabled = justEnded;

  if (!table.tutorial) remember({ learnt: [...new Set([...preferences.learnt, game.name])] });
  ending.shown.then(async () => {
    if (game.isForSmallChildren) await pause(WINNER_SECONDS).then(quietMoment);
    again.disabled = false;
  });
  ending.shown.then(() => {
    replay.disabled = share.disabled = false;
    wins?.classList.remove("untold");
    if (!heading.isConnected) return;
    guideFocus(element, fill(heading, headline));
    if (farewell) heading.after(farewell.words);
    else if (hasLost) heading.after(h("p", { class: "sympathy" }, t("result.sympathy")));
    announce(headline);
    pop(heading);
    if (!justEnded) return;
    sound(hasLost ? "sympathy" : "fanfare");
    if (!hasLost) confetti();
    // A game for small children speaks its own ending.
    const isHeard = heading.closest(".big-screen") || isAloneWithBots(table);
    if (isHeard && !game.isForSmallChildren) speak(headline);
  });

  ending.shown
    .then(whenInSight)
    .then(() => heading.isConnected && noteSeen(table.id, { round: null }));

  const element = h(
    "section",
    {
      class: "panel sheet result",
      "data-tournament": Boolean(tournament),
      "data-crowded": table.seats.length > 8,
    },
    heading,
    h(
      "div",
      { class: "sheet-body", tabindex: 0, role: "group", "aria-label": t("result.scores") },
      view.ended_by === "turn_limit" && h("p", {}, t("result.turn_limit")),
      ending.element,
      tournament && scoreboard(game, table.seats, tournament, false),
      wins,
      costliestMoveButton(game, table),
      table.yours.length > 0 && parts.reward?.(game, table, ending.shown),
    ),
    buttonRow(
      takesPart(table) && again,
      farewell ? !farewell.isBeaten && farewell.onward : changeRulesButton(game, latest),
      replay,
      share,
    ),
  );
  const tapped = new Promise((resolve) => again.addEventListener("click", resolve));
  return { element, shown: Promise.race([tapped, ending.shown.then(() => pause(WINNER_SECONDS))]) };
}

/**
 * @param {Game} game
 * @param {Snapshot} table
 */
function costliestMoveButton(game, { id, seats, yours }) {
  const { costliestMove } = game;
  if (!costliestMove || !yours.length) return null;
  const show = attempt(async () => {
    const fetched = await unlessDismissed(Promise.all([costliestMove(), api.record(id)]));
    if (!fetched) return;
    const [parts, record] = fetched;
    await parts.showCostliestMove(game, { rounds: [record].flat(), seats, yours });
  });
  const label = t("costliest", { count: yours.length });
  return button("bulb", label, show, { class: "look-back", "data-key": "costliest" });
}

/**
 * Who has won how often at this table, from the first rematch on.
 * @param {Game} game
 * @param {Snapshot} table
 */
function tally(game, { seats, tally }) {
  if (!tally || tally.games < 2) return null;
  const entries = [...seats.keys()]
    .filter((seat) => seats.length <= 4 || tally.wins[seat] > 0)
    .sort((a, b) => tally.wins[b] - tally.wins[a])
    .map((seat) =>
      h(
        "li",
        { class: "line" },
        game.portrait(seats[seat].avatar),
        h("bdi", { class: "clipped" }, game.nameOf(seats[seat])),
        h("b", {}, tally.wins[seat]),
      ),
    );
  return h("div", { class: "tally" }, h("h3", {}, t("result.tally")), h("ol", {}, entries));
}

/** @returns {Promise<unknown> | undefined} */
function whenInSight() {
  if (!document.hidden) return;
  return new Promise((resolve) =>
    document.addEventListener("visibilitychange", resolve, { once: true }),
  );
}
