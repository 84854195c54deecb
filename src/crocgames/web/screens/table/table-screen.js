// A live table: its state, what changes that state, and the one function that draws it.

import { loaded } from "../../base/files.js";
import { FINAL } from "../../base/refusals.js";
import { noteVisit } from "../../device/table-address.js";
import { updateBadge } from "../../device/turn-badge.js";
import { icon } from "../../dom/art.js";
import { fill, h, set } from "../../dom/dom.js";
import { loadGame } from "../../play/game-loader.js";
import { keepGame } from "../../play/keep-game.js";
import { PlaybackQueue } from "../../play/playback-queue.js";
import { everyone, isAloneWithBots } from "../../play/seats.js";
import { TurnAlert } from "../../play/turn-alert.js";
import { playMusic, stopSpeech } from "../../sound/sound.js";
import {
  preferenceChanges,
  preferences,
  wantsTips,
  watchingPace,
} from "../../storage/preferences.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { Connection } from "../../transports/connection.js";
import { can } from "../../transports/transport.js";
import { explain, toast } from "../../widgets/notices.js";
import { refresh } from "../../widgets/router.js";
import { WakeLock } from "../../widgets/wake-lock.js";
import { CatchUp, hasUnseenMoves, lookBack } from "./catch-up.js";
import { houseRulesNote } from "./house-rules.js";
import { reactionLoader } from "./reaction-loader.js";
import { SkipSign } from "./skip-sign.js";
import { statusStrip } from "./status-strip.js";
import { dismissOutdated, tellNews, tellOfTimeOut } from "./table-news.js";
import { tableStage } from "./table-stage.js";
import { mayLeave, tableToolbar } from "./table-toolbar.js";

/**
 * @param {string} id
 * @param {string} [tv] for a big screen, which is an onlooker whoever opens it
 */
export default async function table(id, tv) {
  noteVisit(id, Boolean(tv));
  const snapshot = await api.look(id, Boolean(tv));
  const game = await loadGame(snapshot.game);
  /** @type {TableExtras} */
  const extras = tv
    ? await (await loaded(import("./big-screen.js"))).bigScreenExtras(game, snapshot)
    : {};
  if (!tv && game.isDuel?.(snapshot))
    extras.opponent = await (await game.opponent?.())?.opponentAt(game, snapshot);
  const hasMoreToLearn = snapshot.tutorial || preferences.unmetCards[game.name]?.length > 0;
  if (hasMoreToLearn && snapshot.yours.length)
    extras.coach = await (await game.tutorial?.())?.coachAt(game, snapshot);
  if (hasUnseenMoves(snapshot)) extras.missed = await lookBack(snapshot);
  const screen = new TableScreen(game, snapshot, Boolean(tv), extras);
  await screen.stage.prepare(snapshot);
  return screen;
}

class TableScreen extends HTMLElement {
  /** @type {TableState} */
  #state;
  /** @type {TablePart[]} */
  #parts;
  #reactions;
  #catchUp;
  /** The latest snapshot to have had its turn. What is shown may be a missed move before it. */
  #presented;
  #offline = h("p", { class: "offline", role: "status" });
  #turnAlert = new TurnAlert();
  #wakeLock = new WakeLock();
  #playback = new PlaybackQueue(this.#present.bind(this), () => this.#onIdle());
  /** @type {Connection | undefined} */
  #connection;

  /** For a button or a dialog, which acts long after it was drawn. */
  shown = () => this.#state.table;

  /**
   * @param {Game} game
   * @param {Snapshot} table
   * @param {boolean} isBigScreen
   * @param {TableExtras} extras
   */
  constructor(game, table, isBigScreen, extras) {
    super();
    this.game = game;
    const first = extras.missed?.before ?? table;
    this.#state = { table: first, newest: table, isBigScreen, hasTips: wantsTips(game) };
    this.#presented = table;
    this.className = isBigScreen ? "table big-screen" : "table";
    this.classList.toggle("tutorial", Boolean(extras.coach?.skip));
    Object.assign(this.dataset, { game: game.name, title: game.title });
    const stage = tableStage(game, this.shown, (move) => this.#send(move), extras);
    const bar = tableToolbar(game, this.shown, isBigScreen, extras);
    const rules = houseRulesNote(game, bar);
    const strip = isBigScreen ? [] : [statusStrip(game, this.shown)];
    const skip = new SkipSign(game, table, stage);
    this.stage = stage;
    this.#reactions = reactionLoader(game, this.shown, stage.board);
    const showPast = (/** @type {Snapshot} */ past) => this.#change({ table: past });
    this.#catchUp = new CatchUp(game, showPast, stage.board, extras.missed);
    // Skipping must end before the board takes a move.
    this.#parts = [bar, rules, ...strip, skip, stage, this.#reactions];
    const { invitation, opponent, coach } = extras;
    if (coach) this.#parts.push(coach);
    fill(
      this,
      bar,
      stage,
      rules,
      invitation,
      strip,
      skip,
      this.#catchUp,
      this.#reactions,
      opponent,
      coach?.element,
      this.#offline,
    );
  }

  connectedCallback() {
    const { newest: table, isBigScreen } = this.#state;
    document.documentElement.classList.toggle("on-big-screen", isBigScreen);
    playMusic(this.game, isBigScreen);
    this.#draw(this.#state, {});
    this.#receive(table);
    this.#connection = new Connection(table.id, isBigScreen, {
      snapshot: (newest) => this.#receive(newest),
      reaction: (reaction) => this.#reactions.receive(reaction),
      refused: (error) => this.#refused(error),
      status: (isOnline, trouble) => this.#change({ isOnline, trouble }),
      isBigScreen,
    });
    preferenceChanges.addEventListener("change", this.#followPreferences);
    document.addEventListener("visibilitychange", this.#onBackInSight);
  }

  disconnectedCallback() {
    document.documentElement.classList.remove("on-big-screen");
    preferenceChanges.removeEventListener("change", this.#followPreferences);
    document.removeEventListener("visibilitychange", this.#onBackInSight);
    this.#connection?.close();
    this.#playback.clear();
    this.#wakeLock.release();
    this.#turnAlert.end();
    playMusic(null);
    stopSpeech();
  }

  async followHash() {
    const hasSecret = location.hash.includes("seat=");
    if (!can(this.shown().id).seatGuests || this.#state.isBigScreen || !hasSecret) return;
    (await loaded(import("../lobby/seat-claim.js"))).offerSeat(this.game, this.shown);
  }

  mayLeave() {
    return mayLeave(this.shown(), this.game.isForSmallChildren);
  }

  /** @type {TablePart["show"]} */
  #draw = (state, was) => {
    const { table, isOnline, trouble, isReady } = state;
    set(this, { "data-status": table.status, "data-hosting": table.hosting });
    if (isOnline !== was.isOnline || trouble !== was.trouble) {
      this.dataset.online = String(isOnline);
      set(this.#offline, { "data-trouble": trouble });
      fill(this.#offline, !isOnline && [icon("offline"), this.#whyOffline(state)]);
    }
    for (const part of this.#parts) part.show(state, was);
    if (!table.moves.length) this.#turnAlert.end();
    else if (isReady) this.#turnAlert.call(this.game, table);
  };

  /** @param {TableState} state */
  #whyOffline({ table, trouble }) {
    if (trouble === "other_release" || trouble === "cut_off") return t(`table.${trouble}`);
    if (trouble !== "host_away") return t("table.offline");
    const host = everyone(table).find(({ player }) => player === table.party_host);
    return host ? t("table.awaiting", { name: this.game.nameOf(host) }) : t("table.awaiting_host");
  }

  /** @param {Partial<TableState>} changes */
  #change(changes) {
    const was = this.#state;
    this.#state = { ...was, ...changes };
    if (this.isConnected) this.#draw(this.#state, was);
  }

  /** @param {Snapshot} newest */
  #receive(newest) {
    // At once, since the player may leave before the ending has been shown.
    if (newest.status === "over" && newest.yours.length) keepGame(newest.id, newest.round);
    dismissOutdated(this.#state.newest, newest);
    if (!this.#state.isBigScreen) updateBadge(newest);
    this.#wakeLock.renew();
    this.#change({ newest, isReady: false });
    this.#playback.add(newest);
  }

  /**
   * @param {Snapshot} table
   * @param {boolean} animated
   */
  async #present(table, animated) {
    const before = this.#presented;
    if (table.version < before.version) return;
    // The result would give away the last moves, so it waits until they can be shown.
    if (document.hidden && table.status === "over" && hasUnseenMoves(table)) return;
    this.#presented = table;
    if (table.played_version > before.played_version) {
      this.#change({ isMoving: false });
      tellOfTimeOut(this.game, table);
    }
    // If a file does not arrive, opening the table afresh tries again and says what is wrong.
    const prepared = this.stage.prepare(table).catch(() => {
      if (this.isConnected) refresh();
    });
    const isCaughtUp =
      this.#catchUp.isDue(before, table, animated) && (await this.#catchUp.showUpTo(table));
    await Promise.all([prepared, animated && !isCaughtUp && this.stage.play(before, table)]);
    if (this.isConnected) tellNews(this.game, before, table, this.#state.isBigScreen);
    this.#change({ table: isCaughtUp ? withoutEvents(table) : table });
  }

  #onBackInSight = () => {
    const { newest } = this.#state;
    if (!document.hidden && hasUnseenMoves(newest)) this.#receive(withoutEvents(newest));
  };

  #onIdle() {
    const { table, isMoving, formalMoveAt } = this.#state;
    const { moves, version } = table;
    if (!this.isConnected || isMoving) return;
    // Only against bots. Among people, an instant answer would reveal that it was the only one.
    const isFormal =
      moves.length === 1 && this.game.formalMoves?.includes(moves[0]) && isAloneWithBots(table);
    // Only once: if it is refused, the player is asked after all.
    if (!isFormal || version === formalMoveAt) return this.#change({ isReady: true });
    this.#change({ formalMoveAt: version });
    this.#send(moves[0]);
  }

  /** @param {string} move */
  #send(move) {
    this.#change({ isMoving: true, isReady: false });
    this.#connection?.send(this.shown().version, move);
  }

  /** @param {Refusal} error */
  #refused(error) {
    if (FINAL.includes(error.code)) return refresh();
    toast(explain(error));
    this.#change({ isMoving: false });
    if (!this.#playback.running) this.#onIdle();
  }

  #followPreferences = () => {
    this.#change({ hasTips: wantsTips(this.game) });
    // The bots keep the pace of the host's screen.
    const { id, hosting, pace } = this.shown();
    if (!hosting || pace === watchingPace()) return;
    api.act(id, "pace", { pace: watchingPace() }).catch((error) => toast(explain(error)));
  };
}

/** For a snapshot whose events are shown as missed moves. @param {Snapshot} table */
function withoutEvents(table) {
  const events = Object.fromEntries(Object.keys(table.events).map((seat) => [seat, []]));
  return { ...table, events };
}

customElements.define("table-screen", TableScreen);
