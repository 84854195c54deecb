// A finished game, step by step, with all cards shown.

import { Refused } from "../../base/refusals.js";
import { noteVisit, tablePath } from "../../device/table-address.js";
import { loadStyles } from "../../dom/art.js";
import { fill, h, range, set } from "../../dom/dom.js";
import { pause } from "../../dom/motion.js";
import { loadGame } from "../../play/game-loader.js";
import { PlaybackQueue } from "../../play/playback-queue.js";
import { download, openedFile, recordOf } from "../../play/record-files.js";
import { toolbar } from "../../play/toolbar.js";
import { alertTurn } from "../../play/turn-alert.js";
import { stopSpeech } from "../../sound/sound.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { Connection } from "../../transports/connection.js";
import { button, iconButton, menu } from "../../widgets/controls.js";
import { dialog, explain, toast } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";
import { chart, winChances } from "./win-chances.js";

/** @typedef {ReplayPage} Round its first page, to which later pages add their frames */

/**
 * @param {string} [id] a table's; without one, the file that was opened is shown
 * @param {string} [tv] for a big screen, which stays an onlooker
 */
export default async function replay(id, tv) {
  if (id) noteVisit(id, Boolean(tv));
  // A table's replay opens at the round that has just been played.
  const { file: record, rounds } = id ? await recordOf(id) : { file: openedFile(), rounds: 1 };
  if (!record) throw new Refused({ code: "no_file" });
  return replayScreen(record, rounds - 1, { id, isBigScreen: Boolean(tv) });
}

/**
 * @param {Blob} record
 * @param {number} index of the round to open
 * @param {{id?: string, isBigScreen?: boolean, back?: Child}} from a table, or another way back
 */
export async function replayScreen(record, index, { id, isBigScreen = false, back }) {
  const looking = id ? api.look(id, isBigScreen) : undefined;
  let [round, table] = await Promise.all([api.replay(record, index), looking]);
  const [game] = await Promise.all([loadGame(round.game), loadStyles("web/styles/replay.css")]);
  let board = game.board(game, () => {});
  let wanted = 0;
  let shown = -1;
  let isRunning = false;
  let closeDialog = () => {};
  /** Ends the work on a chart that nobody will see. */
  let reviewing = new AbortController();
  /** @type {Connection | undefined} keeps a player at the table while they look back */
  let connection;
  /** Whether this device has been called to make the move that is due. */
  let isAlerted = false;

  const playback = new PlaybackQueue(present, () => {
    if (isRunning && page.isConnected) goTo(wanted + 1, true);
  });
  const chances = winChances(game, (step, toWatch) => {
    if (toWatch) closeDialog();
    goTo(step);
  });
  const stage = h("div", { class: "stage" }, board);
  const buttons = h("span", { class: "line" });
  const slider = h("input", { type: "range", min: 0, value: 0, "aria-label": t("replay.step") });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const timeline = h("div", { class: "timeline" }, slider);
  const aside = h("section", {
    class: "panel side-panel",
    "aria-label": t("chances"),
    tabindex: 0,
  });
  const nextRoundNotice = h("div", { class: "line next-round-notice", role: "status" });
  const save = () => download(record, game.name);
  const toTable = () => id && go(tablePath(id));
  const tableButton = iconButton("back", t("replay.back"), toTable);
  const rounds = range(round.rounds).map((each) => [each, t("round", { number: each + 1 })]);
  const page = h(
    "replay-screen",
    { class: "table replay", "data-game": game.name, "data-title": t("replay") },
    toolbar([game.title, h("small", {}, t("replay"))], {
      game,
      options: () => round.options,
      extra: table ? tableButton : back,
    }),
    stage,
    fill(aside, h("h2", {}, t("chances")), chances),
    h(
      "div",
      { class: "line replay-controls" },
      nextRoundNotice,
      buttons,
      iconButton("chart", t("chances"), openChances),
      // An onlooker has no history to save it from, nor has a browser that blocks storage.
      (id || back) && iconButton("download", t("result.save"), save, { "data-key": "save" }),
      round.rounds > 1 &&
        menu(t("replay.round"), Object.fromEntries(rounds), String(index), openRound),
      timeline,
    ),
  );
  return Object.assign(page, { onShown });

  /** @param {AbortSignal} left */
  function onShown(left) {
    goTo(0);
    review();
    const listener = { snapshot: follow, refused: () => {}, status: () => {} };
    if (table) connection = new Connection(table.id, isBigScreen, listener);
    left.addEventListener("abort", () => {
      connection?.close();
      reviewing.abort();
      playback.clear();
      stopSpeech();
    });
  }

  /** @param {Snapshot} table as it is now */
  function follow({ status, moves }) {
    const playing = status === "playing";
    if (playing && isBigScreen) {
      // Nobody stands by a TV to tap it.
      connection?.close();
      return toTable();
    }
    const label = t(playing ? "replay.to_table" : "replay.back");
    set(tableButton, { "aria-label": label, title: label });
    if (playing !== nextRoundNotice.hasChildNodes()) {
      const join = button(null, label, toTable, { class: "primary" });
      fill(nextRoundNotice, playing && [h("b", {}, t("replay.begun")), join]);
    }
    if (moves.length && !isAlerted) alertTurn();
    isAlerted = moves.length > 0;
  }

  /** @type {(index: number, start: number) => Promise<Round | undefined>} */
  function fetchPage(index, start) {
    return api.replay(record, index, start).catch((error) => void toast(explain(error)));
  }

  /**
   * Makes sure of a step's frame, and says if that worked.
   * @param {Round} round the one that is open
   * @param {number} step
   */
  async function load({ frames }, step) {
    if (frames[step]) return true;
    // From a little earlier, so that stepping back does not fetch again at once.
    const start = Math.max(0, step - 50);
    const fetched = await fetchPage(index, start);
    for (const [offset, frame] of fetched?.frames.entries() ?? []) frames[start + offset] = frame;
    return Boolean(fetched);
  }

  /**
   * The events of each turning point.
   * @param {Round} reviewed
   * @param {Api["Review"]} review
   */
  async function turningPointEvents(reviewed, { points, turning_points: turning }) {
    const happened = [];
    for (const { point } of turning) {
      const events = [];
      for (let step = points[point - 1].step + 1; step <= points[point].step; step++) {
        if (reviewed !== round || !(await load(reviewed, step))) break;
        events.push(...reviewed.frames[step].events);
      }
      happened.push(events);
    }
    return happened;
  }

  /** @param {string} chosen its index */
  async function openRound(chosen) {
    const fetched = await fetchPage(Number(chosen), 0);
    if (!fetched) return;
    round = fetched;
    index = Number(chosen);
    shown = -1;
    board = game.board(game, () => {});
    fill(stage, board);
    goTo(0);
    review();
  }

  /** Where there is no room beside the table, the chart is shown over it. */
  async function openChances() {
    await dialog(t("chances"), (close) => {
      closeDialog = close;
      return chances;
    });
    aside.append(chances);
  }

  async function review() {
    const reviewed = round;
    timeline.querySelector(".chart")?.remove();
    chances.wait(t("chances.working"));
    reviewing.abort();
    reviewing = new AbortController();
    try {
      const found = await api.review(record, index, reviewing.signal);
      const happened = await turningPointEvents(reviewed, found);
      if (reviewed !== round) return;
      const seats = seatsOf(game, round, table);
      timeline.prepend(chart(game, seats, found));
      chances.show(seats, found, happened);
      chances.point(wanted);
    } catch (error) {
      if (reviewed === round) chances.wait(explain(error));
    }
  }

  /** @param {number} step */
  function goTo(step, runOn = false) {
    const last = round.steps - 1;
    wanted = Math.max(0, Math.min(last, step));
    isRunning = runOn && wanted < last;
    playback.clear();
    playback.add({ step: wanted });
    const position = t("replay.position", { step: wanted + 1, steps: last + 1 });
    set(slider, { max: last, "aria-valuetext": position }).value = String(wanted);
    chances.point(wanted);
    const toggle = () => goTo(wanted + Number(!isRunning), !isRunning);
    const playing = isRunning ? "pause" : "play";
    fill(
      buttons,
      iconButton("previous", t("replay.previous"), () => goTo(wanted - 1)),
      iconButton(playing, t(`replay.${playing}`), toggle, { "data-key": "run" }),
      iconButton("next", t("replay.next"), () => goTo(wanted + 1)),
    );
  }

  /** @type {(item: {step: number}, animated: boolean) => Promise<void>} */
  async function present({ step }, animated) {
    // Another round may be opened meanwhile.
    const [ownRound, ownBoard] = [round, board];
    if (!(await load(ownRound, step))) {
      isRunning = false;
      return;
    }
    const scene = sceneAt(ownRound, seatsOf(game, ownRound, table), step);
    if (animated && step > 0 && step === shown + 1) await ownBoard.play(scene);
    ownBoard.show(scene);
    ownBoard.acceptMoves();
    shown = step;
    if (isRunning) await pause(0.4);
  }
}

/** @type {(game: Game, round: Round, table?: Snapshot) => Seat[]} */
function seatsOf(game, { players, avatars }, table) {
  // Records from release 0.1.0 and from the terminal hold no portraits.
  const seats = table?.seats.length === players.length ? table.seats : undefined;
  const known = avatars ?? seats?.map(({ avatar }) => avatar) ?? game.avatarsOf(players);
  return players.map((name, seat) => ({
    kind: "person",
    player: seat,
    name,
    avatar: known[seat],
    level: null,
  }));
}

/** @type {(round: Round, seats: Seat[], step: number) => Scene} */
function sceneAt({ frames, options }, seats, step) {
  const { view, events } = frames[step];
  return {
    options,
    seats,
    yours: [],
    actor: view.actor,
    moves: [],
    views: { onlooker: view },
    events: { onlooker: events },
    log: frames.slice(Math.max(0, step - 50), step + 1).flatMap((frame) => frame.events),
  };
}
