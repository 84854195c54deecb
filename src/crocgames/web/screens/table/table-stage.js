// The middle of a table's screen: the waiting room, the game's board or the result.

import { loaded } from "../../base/files.js";
import { lazy } from "../../base/lazy.js";
import { fill, h } from "../../dom/dom.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { takesPart } from "../../play/seats.js";
import { api } from "../../transports/api.js";

/** @type {() => Promise<typeof import("./result.js")>} */
const resultModule = lazy("screens/table/result.js");

/**
 * @param {Game} game
 * @param {() => Snapshot} latest
 * @param {(move: string) => void} send
 * @param {TableExtras} extras
 */
export function tableStage(game, latest, send, { room, opponent, coach }) {
  const stage = h("div", { class: "stage" });
  /** @type {Board | undefined} */
  let board;
  /** @type {Promise<unknown> | undefined} */
  let winnerShown;
  /** @type {[typeof import("./result.js"), GameEnding] | undefined} */
  let ending;

  /** Fetches what a snapshot needs before it can be shown. @param {Snapshot} table */
  async function prepare({ status }) {
    if (status === "over") ending ??= await Promise.all([resultModule(), game.ending()]);
    if (status !== "waiting" || room) return;
    const { WaitingRoom } = await loaded(import("../lobby/waiting-room.js"));
    room = new WaitingRoom(game, latest);
  }

  /** @type {TablePart["show"]} */
  function show({ table, isBigScreen, isReady, hasTips }, was) {
    const mustRedraw = table !== was.table || (isReady && hasTips !== was.hasTips);
    if (mustRedraw) draw(table, was.table, isBigScreen);
    if (isReady && (mustRedraw || !was.isReady)) board?.acceptMoves();
  }

  /** Shows what happened in between. @type {(before: Snapshot, table: Snapshot) => unknown} */
  function play(before, table) {
    // Another device may be quicker to start the next round than this one is to count.
    if (table.round > before.round) return winnerShown;
    // The coach comes first, since it may set the speed.
    if (table.played_version > before.played_version && isSameSeating(before, table))
      return Promise.all([coach?.play?.(table), board?.play(table)]);
  }

  /** @type {(table: Snapshot, before: Snapshot | undefined, onBigScreen: boolean) => void} */
  function draw(table, before, onBigScreen) {
    const { status, round } = table;
    const isNew =
      status !== before?.status || round !== before.round || takesPart(table) !== takesPart(before);
    if (isNew && before) holdBriefly(stage);
    if (status === "waiting") {
      if (!before) fill(stage, room);
      room?.show(table);
    } else if (status === "playing") {
      if (!board || (before && !isSameSeating(before, table))) {
        board = game.board(game, send, () => api.hint(table.id));
        fill(stage, Object.assign(board, { onBigScreen }));
      }
      board.show(table);
      opponent?.follow(table, board);
    } else if (isNew && ending) {
      board = undefined;
      const [{ result }, parts] = ending;
      const justEnded = before?.status === "playing";
      const { element, shown } = result(game, parts, latest, justEnded, opponent ?? coach);
      winnerShown = shown;
      fill(stage, element);
    }
  }

  return Object.assign(stage, { prepare, show, play, board: () => board });
}

/** A board serves one round, from the same seats. @type {(a: Snapshot, b: Snapshot) => boolean} */
function isSameSeating(one, other) {
  return one.round === other.round && String(one.yours) === String(other.yours);
}
