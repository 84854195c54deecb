// A finished game, step by step, with all cards shown.

import { Refused } from "../../base/refusals.js";
import { noteVisit, tablePath } from "../../device/table-address.js";
import { loadStyles } from "../../dom/art.js";
import { fill, h, range, set } from "../../dom/dom.js";
import { pause } from "../../dom/motion.js";
import { loadGame } from "../../play/game-loader.js";
import { PlaybackQueue } from "../../play/playback-queue.js";
import { openedFile, recordOf } from "../../play/record-files.js";
import { toolbar } from "../../play/toolbar.js";
import { alertTurn } from "../../play/turn-alert.js";
import { stopSpeech } from "../../sound/sound.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { Connection } from "../../transports/connection.js";
import { button, iconButton, menu } from "../../widgets/controls.js";
import { dialog, explain, toast } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";
import { chart, WinChances } from "./win-chances.js";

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
  const [round, table] = await Promise.all([
    api.replay(record, rounds - 1),
    id ? api.look(id, Boolean(tv)) : undefined,
  ]);
  return new ReplayScreen(
    await loadForReplay(round.game),
    record,
    rounds - 1,
    round,
    table,
    Boolean(tv),
  );
}

/** @param {string} name a game's */
export async function loadForReplay(name) {
  const [game] = await Promise.all([loadGame(name), loadStyles("web/styles/replay.css")]);
  return game;
}

export class ReplayScreen extends HTMLElement {
  #stage = h("div", { class: "stage" });
  #buttons = h("span", { class: "line" });
  #slider = h("input", { type: "range", min: 0, value: 0, "aria-label": t("replay.step") });
  #timeline = h("div", { class: "timeline" }, this.#slider);
  #aside = h("section", { class: "panel side-panel", "aria-label": t("chances"), tabindex: 0 });
  #nextRoundNotice = h("div", { class: "line next-round-notice", role: "status" });
  #back = iconButton("back", t("replay.back"), () => this.#toTable());
  /** @type {Connection | undefined} keeps a player at the table while they look back */
  #connection;
  /** Whether this device has been called to make the move that is due. */
  #alerted = false;
  #closeDialog = () => {};
  #playback = new PlaybackQueue(
    (/** @type {{step: number}} */ { step }, animated) => this.#present(step, animated),
    () => this.#onIdle(),
  );
  #index;
  #wanted = 0;
  #shown = -1;
  #running = false;
  /** Ends the work on a chart that nobody will see. */
  #reviewing = new AbortController();

  /**
   * @param {Game} game
   * @param {Blob} record
   * @param {number} index of the round
   * @param {Round} round
   * @param {Snapshot | undefined} table
   * @param {boolean} bigScreen
   * @param {Child} [back] the way back, without a table
   */
  constructor(game, record, index, round, table, bigScreen, back) {
    super();
    this.game = game;
    this.record = record;
    this.#index = index;
    this.round = round;
    this.table = table;
    this.bigScreen = bigScreen;
    this.board = game.board(game, () => {});
    this.chances = new WinChances(game, (step, toWatch) => {
      if (toWatch) this.#closeDialog();
      this.#goTo(step);
    });
    Object.assign(this.dataset, { game: game.name, title: t("replay") });
    this.className = "table replay";
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    const rounds = range(round.rounds).map((each) => [each, t("round", { number: each + 1 })]);
    fill(
      this,
      toolbar([game.title, h("small", {}, t("replay"))], {
        leave: () => go(""),
        game,
        options: () => this.round.options,
        extra: table ? this.#back : back,
      }),
      fill(this.#stage, this.board),
      fill(this.#aside, h("h2", {}, t("chances")), this.chances),
      h(
        "div",
        { class: "replay-controls" },
        this.#nextRoundNotice,
        this.#buttons,
        iconButton("chart", t("chances"), () => this.#openChances()),
        round.rounds > 1 &&
          menu(t("replay.round"), Object.fromEntries(rounds), String(index), (n) =>
            this.#openRound(Number(n)),
          ),
        this.#timeline,
      ),
    );
  }

  connectedCallback() {
    this.#goTo(0);
    this.#review();
    if (!this.table) return;
    this.#connection = new Connection(this.table.id, this.bigScreen, {
      snapshot: (table) => this.#follow(table),
      refused: () => {},
      status: () => {},
    });
  }

  disconnectedCallback() {
    this.#connection?.close();
    this.#reviewing.abort();
    this.#playback.clear();
    stopSpeech();
  }

  #toTable() {
    if (this.table) go(tablePath(this.table.id));
  }

  /** @param {Snapshot} table as it is now */
  #follow({ status, moves }) {
    const playing = status === "playing";
    if (playing && this.bigScreen) {
      // Nobody stands by a TV to tap it.
      this.#connection?.close();
      return this.#toTable();
    }
    const label = t(playing ? "replay.to_table" : "replay.back");
    set(this.#back, { "aria-label": label, title: label });
    if (playing !== this.#nextRoundNotice.hasChildNodes()) {
      const back = button(null, label, () => this.#toTable(), { class: "primary" });
      fill(this.#nextRoundNotice, playing && [h("b", {}, t("replay.begun")), back]);
    }
    if (moves.length && !this.#alerted) alertTurn();
    this.#alerted = moves.length > 0;
  }

  /**
   * @param {number} index
   * @param {number} start
   * @returns {Promise<Round | undefined>}
   */
  #fetch(index, start) {
    return api.replay(this.record, index, start).catch((error) => void toast(explain(error)));
  }

  /**
   * Makes sure of a step's frame, and says if that worked.
   * @param {Round} round the one that is open
   * @param {number} step
   */
  async #load(round, step) {
    if (round.frames[step]) return true;
    // From a little earlier, so that stepping back does not fetch again at once.
    const start = Math.max(0, step - 50);
    const page = await this.#fetch(this.#index, start);
    for (const [offset, frame] of page?.frames.entries() ?? [])
      round.frames[start + offset] = frame;
    return Boolean(page);
  }

  /**
   * The events of each turning point.
   * @param {Round} round
   * @param {Api["Review"]} review
   */
  async #turningPointEvents(round, { points, turning_points: turning }) {
    const happened = [];
    for (const { point } of turning) {
      const events = [];
      for (let step = points[point - 1].step + 1; step <= points[point].step; step++) {
        if (round !== this.round || !(await this.#load(round, step))) break;
        events.push(...round.frames[step].events);
      }
      happened.push(events);
    }
    return happened;
  }

  /** @param {number} index */
  async #openRound(index) {
    const round = await this.#fetch(index, 0);
    if (!round) return;
    this.round = round;
    this.#index = index;
    this.#shown = -1;
    this.board = this.game.board(this.game, () => {});
    fill(this.#stage, this.board);
    this.#goTo(0);
    this.#review();
  }

  /** Where there is no room beside the table, the chart is shown over it. */
  async #openChances() {
    await dialog(t("chances"), (close) => {
      this.#closeDialog = close;
      return this.chances;
    });
    this.#aside.append(this.chances);
  }

  async #review() {
    const { round, chances } = this;
    this.#timeline.querySelector(".chart")?.remove();
    chances.wait(t("chances.working"));
    this.#reviewing.abort();
    this.#reviewing = new AbortController();
    try {
      const review = await api.review(this.record, this.#index, this.#reviewing.signal);
      const happened = await this.#turningPointEvents(round, review);
      if (round !== this.round) return;
      this.#timeline.prepend(chart(this.game, this.#seats(round), review));
      chances.show(this.#seats(round), review, happened);
      chances.point(this.#wanted);
    } catch (error) {
      if (round === this.round) chances.wait(explain(error));
    }
  }

  /** @param {number} step */
  #goTo(step, running = false) {
    const last = this.round.steps - 1;
    this.#wanted = Math.max(0, Math.min(last, step));
    this.#running = running && this.#wanted < last;
    this.#playback.clear();
    this.#playback.add({ step: this.#wanted });
    const position = t("replay.position", { step: this.#wanted + 1, steps: last + 1 });
    set(this.#slider, { max: last, "aria-valuetext": position }).value = String(this.#wanted);
    this.chances.point(this.#wanted);
    const toggle = () => this.#goTo(this.#wanted + Number(!this.#running), !this.#running);
    const playing = this.#running ? "pause" : "play";
    fill(
      this.#buttons,
      iconButton("previous", t("replay.previous"), () => this.#goTo(this.#wanted - 1)),
      iconButton(playing, t(`replay.${playing}`), toggle, { "data-key": "run" }),
      iconButton("next", t("replay.next"), () => this.#goTo(this.#wanted + 1)),
    );
  }

  /**
   * @param {number} step
   * @param {boolean} animated
   */
  async #present(step, animated) {
    const { round, board } = this;
    if (!(await this.#load(round, step))) {
      this.#running = false;
      return;
    }
    const scene = this.#scene(round, step);
    if (animated && step > 0 && step === this.#shown + 1) await board.play(scene);
    board.show(scene);
    board.acceptMoves();
    this.#shown = step;
    if (this.#running) await pause(0.4);
  }

  #onIdle() {
    if (this.#running && this.isConnected) this.#goTo(this.#wanted + 1, true);
  }

  /**
   * @param {Round} round
   * @returns {Seat[]}
   */
  #seats({ players, avatars }) {
    // Records from release 0.1.0 and from the terminal hold no portraits.
    const seats = this.table?.seats.length === players.length ? this.table.seats : undefined;
    const known = avatars ?? seats?.map(({ avatar }) => avatar) ?? this.game.avatarsOf(players);
    return players.map((name, seat) => ({
      kind: "person",
      player: seat,
      name,
      avatar: known[seat],
      level: null,
    }));
  }

  /**
   * @param {Round} round
   * @param {number} step
   * @returns {Scene}
   */
  #scene(round, step) {
    const { frames } = round;
    const { view, events } = frames[step];
    return {
      options: round.options,
      seats: this.#seats(round),
      yours: [],
      actor: view.actor,
      moves: [],
      views: { onlooker: view },
      events: { onlooker: events },
      log: frames.slice(Math.max(0, step - 50), step + 1).flatMap((frame) => frame.events),
    };
  }
}

customElements.define("replay-screen", ReplayScreen);
