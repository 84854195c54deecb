// A live table: it joins the connection, the queue of what happened, and the game's board.

import { lazy } from "../../base/lazy.js";
import { FINAL } from "../../base/refusals.js";
import { noteVisit } from "../../device/table-address.js";
import { icon } from "../../dom/art.js";
import { fill, find, h } from "../../dom/dom.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { loadGame } from "../../play/game-loader.js";
import { keepGame } from "../../play/keep-game.js";
import { PlaybackQueue } from "../../play/playback-queue.js";
import { hasRemotePlayers, isAloneWithBots, takesPart } from "../../play/seats.js";
import { rulesInForce } from "../../play/table-rules.js";
import { toolbar } from "../../play/toolbar.js";
import { TurnAlert } from "../../play/turn-alert.js";
import { playMusic, stopSpeech } from "../../sound/sound.js";
import { preferenceChanges, preferences, watchingPace } from "../../storage/preferences.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { Connection } from "../../transports/connection.js";
import { can } from "../../transports/transport.js";
import { iconButton } from "../../widgets/controls.js";
import { MuteButton } from "../../widgets/mute-button.js";
import {
  attempt,
  confirm,
  dismissDialogs,
  explain,
  toast,
  unlessDismissed,
} from "../../widgets/notices.js";
import { go, refresh } from "../../widgets/router.js";
import { WakeLock } from "../../widgets/wake-lock.js";
import { HouseRules } from "./house-rules.js";
import { ReactionLoader } from "./reaction-loader.js";
import { result } from "./result.js";
import { SkipSign } from "./skip-sign.js";
import { StatusStrip } from "./status-strip.js";
import { tellOfHost, tellOfMissed, tellOfRules } from "./table-news.js";
import { TurnClock } from "./turn-clock.js";

/** @type {() => Promise<typeof import("../lobby/people-dialog.js")>} */
const peopleDialog = lazy("screens/lobby/people-dialog.js");

/**
 * @typedef {object} Parts those that only some tables need, and so are loaded only for those
 * @property {HTMLElement & {show(table: Snapshot): void}} [room] the waiting room
 * @property {Child} [invitation] a big screen's
 * @property {Child} [soundPrompt]
 * @property {Opponent} [opponent]
 */

/**
 * @param {string} id
 * @param {string} [tv] for a big screen, which is an onlooker whoever opens it
 */
export default async function table(id, tv) {
  noteVisit(id, Boolean(tv));
  const snapshot = await api.look(id, Boolean(tv));
  const game = await loadGame(snapshot.game);
  /** @type {Parts} */
  const parts = tv ? await (await import("./big-screen.js")).bigScreenParts(game, snapshot) : {};
  if (!tv && preferences.ladderTables.includes(id))
    parts.opponent = await (await game.opponent?.())?.opponentAt(game, snapshot);
  const screen = new TableScreen(game, snapshot, Boolean(tv), parts);
  if (!tv && snapshot.status === "waiting") {
    const { WaitingRoom } = await import("../lobby/waiting-room.js");
    parts.room = new WaitingRoom(game, () => screen.shown);
  }
  return screen;
}

class TableScreen extends HTMLElement {
  #stage = h("div", { class: "stage" });
  #subtitle = h("small");
  #offline = h("p", { class: "offline", role: "status" });
  #playback = new PlaybackQueue(
    (/** @type {Snapshot} */ snapshot, animated) => this.#present(snapshot, animated),
    () => this.#onIdle(),
  );
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Board | undefined} */
  #board;
  /** What the stage holds, so that it is only rebuilt when that changes. */
  #staged = "";
  /** Whether a move has been sent and not yet answered. */
  #moving = false;
  /** The version at which a formal move was last made for the player. */
  #formalMoveAt = -1;
  /** @type {import("../lobby/player-list.js").PlayerList | undefined} */
  #playerList;
  /** @type {Promise<unknown> | undefined} */
  #winnerShown;
  #clock = new TurnClock();
  #turnAlert = new TurnAlert();
  #wakeLock = new WakeLock();

  /**
   * @param {Game} game
   * @param {Snapshot} snapshot
   * @param {boolean} bigScreen
   * @param {Parts} parts
   */
  constructor(game, snapshot, bigScreen, parts) {
    super();
    this.game = game;
    this.shown = snapshot;
    Object.assign(this.dataset, { game: game.name, title: game.title });
    this.className = bigScreen ? "table big-screen" : "table";
    this.bigScreen = bigScreen;
    this.parts = parts;
    const gated = game.isForSmallChildren;
    const latest = () => this.shown;
    this.statusStrip = new StatusStrip(game, latest);
    this.skipSign = new SkipSign(game, snapshot, this.#stage);
    this.reactions = new ReactionLoader(game, latest, () => this.#board);
    this.houseRules = new HouseRules(game);
    this.mute = new MuteButton(gated);
    const people =
      !bigScreen &&
      iconButton("person", peopleTitle(snapshot), this.#showPeople, { "data-gate": gated });
    // Whoever gets at this button has passed the gate already.
    const leave = async () => (await this.mayLeave(false)) && go("");
    const bar = toolbar([game.title, this.#subtitle], {
      leave,
      gated,
      game,
      options: () => rulesInForce(this.shown).options,
      extra: [parts.soundPrompt, this.#clock, people],
      mute: this.mute,
    });
    const aside = parts.invitation ?? this.statusStrip;
    fill(
      this,
      bar,
      this.#stage,
      this.houseRules,
      aside,
      this.skipSign,
      this.reactions,
      parts.opponent,
      this.#offline,
    );
  }

  connectedCallback() {
    document.documentElement.classList.toggle("on-big-screen", this.bigScreen);
    playMusic(this.game, this.bigScreen);
    this.#followBigScreen(this.shown);
    this.#playback.add(this.shown);
    keepIfOver(this.shown);
    let played = this.shown.played_version;
    this.#connection = new Connection(this.shown.id, this.bigScreen, {
      snapshot: (snapshot) => {
        keepIfOver(snapshot);
        // A choice that was being made belongs to a position that is gone.
        if (snapshot.played_version > played) dismissDialogs(".of-move");
        // What waits for a tap would keep the next player from seeing that their time is running.
        if (snapshot.played_version > played && snapshot.timed_out !== undefined)
          dismissDialogs(".waits-for-tap");
        played = snapshot.played_version;
        if (!snapshot.hosting) dismissDialogs(".rules-form");
        const note = find(document, ".rules-form .in-play");
        const words = snapshot.status === "playing" ? t("rules.begun") : "";
        if (note && note.textContent !== words) fill(note, words);
        this.#followBigScreen(snapshot, true);
        this.skipSign.receive(snapshot);
        this.#wakeLock.renew();
        // The clock runs on while the events before it are still being shown.
        this.#clock.show(snapshot);
        this.#playback.add(snapshot);
      },
      reaction: (reaction) => this.reactions.show(reaction),
      isBigScreen: this.bigScreen,
      refused: (error) => this.#refused(error),
      status: (online) => {
        this.dataset.online = String(online);
        fill(this.#offline, !online && [icon("offline"), t("table.offline")]);
      },
    });
    preferenceChanges.addEventListener("change", this.#followPreferences);
  }

  async followHash() {
    if (!can(this.shown.id).seatGuests || this.bigScreen || !location.hash) return;
    (await import("../lobby/seat-claim.js")).offerSeat(this.game, () => this.shown);
  }

  disconnectedCallback() {
    document.documentElement.classList.remove("on-big-screen");
    preferenceChanges.removeEventListener("change", this.#followPreferences);
    this.#connection?.close();
    this.#playback.clear();
    this.#wakeLock.release();
    this.#turnAlert.end();
    playMusic(null);
    stopSpeech();
  }

  async mayLeave(forGrownUps = this.game.isForSmallChildren) {
    if (this.shown.status !== "playing" || !this.shown.yours.length) return true;
    const text = t(hasRemotePlayers(this.shown) ? "leave.text.others" : "leave.text");
    const words = { title: t("leave.title"), text, yes: t("leave.yes"), no: t("leave.no") };
    return confirm(words, { forGrownUps });
  }

  #showPeople = attempt(async () => {
    const fetched = await unlessDismissed(peopleDialog());
    if (!fetched) return;
    if (this.isConnected)
      this.#playerList = fetched.showPeople(this.game, () => this.shown, peopleTitle(this.shown));
  });

  /**
   * While a big screen is on, it makes the sounds.
   * @param {Snapshot} table
   */
  #followBigScreen(table, isNews = false) {
    if (this.bigScreen) return;
    const wasQuiet = this.mute.isQuiet;
    this.mute.follow(table);
    if (isNews && !wasQuiet && this.mute.isQuiet) toast([icon("tv"), t("sound.moved")], "news");
  }

  #followPreferences = () => {
    // Drawn again, so that a tip comes or goes at once.
    if (this.#board && !this.#playback.running) this.#playback.add(this.shown);
    this.#sharePace();
  };

  /** The bots keep the pace of the host's screen. */
  #sharePace() {
    const { id, hosting, pace } = this.shown;
    if (!hosting || pace === watchingPace()) return;
    api.act(id, "pace", { pace: watchingPace() }).catch((error) => toast(explain(error)));
  }

  /** @param {string} move */
  #send(move) {
    this.#moving = true;
    this.skipSign.beginWait();
    this.#connection?.send(this.shown.version, move);
  }

  /** @param {Refusal} error */
  #refused(error) {
    if (FINAL.includes(error.code)) return refresh();
    toast(explain(error));
    this.#moving = false;
    if (!this.#playback.running) this.#onIdle();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} animated
   */
  async #present(snapshot, animated) {
    const before = this.shown;
    if (snapshot.version < before.version) return;
    // Another device may be quicker to start the next round than this one is to count.
    if (animated && snapshot.round > before.round) await this.#winnerShown;
    const wasPlayed = snapshot.played_version > before.played_version;
    if (wasPlayed) this.#moving = false;
    if (wasPlayed && snapshot.timed_out !== undefined) {
      const name = this.game.nameOf(snapshot.seats[snapshot.timed_out]);
      toast(t("clock.moved", { name }), "news");
    }
    const seating = (/** @type {Snapshot} */ { round, yours }) => `${round} ${yours}`;
    if (seating(snapshot) !== seating(before)) this.#board = undefined;
    else if (animated && wasPlayed) await this.#board?.play(snapshot);
    this.shown = snapshot;
    if (!this.isConnected) return;
    tellOfHost(this.game, before, snapshot);
    tellOfRules(this.game, before, snapshot, this.bigScreen);
    this.#draw(snapshot, before.status === "playing" && before !== snapshot);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} justEnded
   */
  #draw(snapshot, justEnded) {
    const { game } = this;
    const { status, round, tournament } = snapshot;
    const number = (tournament?.scores.length ?? 0) + Number(status !== "over");
    fill(this.#subtitle, tournament && status !== "waiting" && t("round", { number }));
    const staged = `${status} ${round} ${takesPart(snapshot)}`;
    if (!this.bigScreen) tellOfMissed(game, snapshot);
    this.dataset.status = status;
    this.toggleAttribute("data-hosting", snapshot.hosting);
    if (this.#playerList?.isConnected) this.#playerList.show(snapshot);
    if (this.statusStrip.isConnected) this.statusStrip.show(snapshot);
    if (!snapshot.moves.length) this.#turnAlert.end();
    this.skipSign.show(snapshot);
    this.houseRules.show(snapshot);
    if (status === "waiting") {
      if (!this.#staged) fill(this.#stage, this.parts.room);
      this.parts.room?.show(snapshot);
    } else if (status === "playing") {
      if (!this.#board) {
        const ask = () => api.hint(snapshot.id);
        this.#board = game.board(game, (move) => this.#send(move), ask);
        this.#board.onBigScreen = this.bigScreen;
        fill(this.#stage, this.#board);
      }
      this.#board.show(snapshot);
      this.parts.opponent?.follow(snapshot, this.#board);
    } else if (this.#staged !== staged) {
      this.#board = undefined;
      const { element, shown } = result(game, () => this.shown, justEnded, this.parts.opponent);
      this.#winnerShown = shown;
      fill(this.#stage, element);
    }
    if (this.#staged && this.#staged !== staged) holdBriefly(this.#stage);
    this.#staged = staged;
    this.reactions.update();
  }

  #onIdle() {
    if (!this.isConnected || this.#moving) return;
    const { moves, version } = this.shown;
    // Among people, an answer that came at once would show that there was no other.
    const isFormal =
      moves.length === 1 &&
      this.game.formalMoves?.includes(moves[0]) &&
      isAloneWithBots(this.shown);
    // Only once: if it is refused, the player is asked after all.
    if (isFormal && version !== this.#formalMoveAt) {
      this.#formalMoveAt = version;
      return this.#send(moves[0]);
    }
    if (moves.length) this.skipSign.endWait();
    this.#board?.acceptMoves();
    if (moves.length) this.#turnAlert.call(this.game, this.shown);
  }
}

/**
 * As soon as it is known, since the player may leave before the ending has been shown.
 * @param {Snapshot} table
 */
function keepIfOver({ id, round, status, yours }) {
  if (status === "over" && yours.length) keepGame(id, round);
}

/** @param {Snapshot} table */
function peopleTitle({ id }) {
  return t(can(id).seatGuests ? "people" : "people.here");
}

customElements.define("table-screen", TableScreen);
