// The middle of a table's screen: the waiting room, the game's board or the result.

import { lazy } from "../../base/lazy.js";
import { fill } from "../../dom/dom.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { takesPart } from "../../play/seats.js";
import { api } from "../../transports/api.js";

/** @type {() => Promise<typeof import("./result.js")>} */
const resultModule = lazy("screens/table/result.js");

export class TableStage extends HTMLElement {
  /** @type {Board | undefined} */
  board;
  /** @type {Promise<unknown> | undefined} */
  #winnerShown;
  /** @type {[typeof import("./result.js"), GameEnding] | undefined} */
  #ending;

  /**
   * @param {Game} game
   * @param {() => Snapshot} latest
   * @param {(move: string) => void} send
   * @param {TableExtras} extras
   */
  constructor(game, latest, send, extras) {
    super();
    this.className = "stage";
    this.game = game;
    this.latest = latest;
    this.send = send;
    this.extras = extras;
  }

  /** Fetches what a snapshot needs before it can be shown. @param {Snapshot} table */
  async prepare({ status }) {
    if (status === "over") this.#ending ??= await Promise.all([resultModule(), this.game.ending()]);
    if (status !== "waiting" || this.extras.room) return;
    const { WaitingRoom } = await import("../lobby/waiting-room.js");
    this.extras.room = new WaitingRoom(this.game, this.latest);
  }

  /** @type {TablePart["show"]} */
  show({ table, isBigScreen, isReady, hasTips }, was) {
    const mustRedraw = table !== was.table || (isReady && hasTips !== was.hasTips);
    if (mustRedraw) this.#draw(table, was.table, isBigScreen);
    if (isReady && (mustRedraw || !was.isReady)) this.board?.acceptMoves();
  }

  /**
   * Shows what happened between two snapshots.
   * @param {Snapshot} before
   * @param {Snapshot} table
   */
  play(before, table) {
    // Another device may be quicker to start the next round than this one is to count.
    if (table.round > before.round) return this.#winnerShown;
    if (table.played_version > before.played_version && isSameSeating(before, table))
      return this.board?.play(table);
  }

  /**
   * @param {Snapshot} table
   * @param {Snapshot | undefined} before
   * @param {boolean} onBigScreen
   */
  #draw(table, before, onBigScreen) {
    const { game } = this;
    const { room, opponent } = this.extras;
    const { status, round } = table;
    const isNew =
      status !== before?.status || round !== before.round || takesPart(table) !== takesPart(before);
    if (isNew && before) holdBriefly(this);
    if (status === "waiting") {
      if (!before) fill(this, room);
      room?.show(table);
    } else if (status === "playing") {
      if (!this.board || (before && !isSameSeating(before, table))) {
        this.board = game.board(game, this.send, () => api.hint(table.id));
        fill(this, Object.assign(this.board, { onBigScreen }));
      }
      this.board.show(table);
      opponent?.follow(table, this.board);
    } else if (isNew && this.#ending) {
      this.board = undefined;
      const [{ result }, parts] = this.#ending;
      const justEnded = before?.status === "playing";
      const { element, shown } = result(game, parts, this.latest, justEnded, opponent);
      this.#winnerShown = shown;
      fill(this, element);
    }
  }
}

/**
 * A board serves one round, as seen from the same seats.
 * @param {Snapshot} one
 * @param {Snapshot} other
 */
function isSameSeating({ round, yours }, other) {
  const hasSeats = yours.every((seat) => other.yours.includes(seat));
  return round === other.round && yours.length === other.yours.length && hasSeats;
}

customElements.define("table-stage", TableStage);
