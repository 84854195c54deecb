// A puzzle's table: its position, and the best move played out on it.

import { fill } from "../../../dom/dom.js";
import { pause } from "../../../dom/motion.js";
import { usualOptions } from "../../../play/table-rules.js";

/** Time to take in the position before the move is made. */
const LOOK_SECONDS = 0.9;

/**
 * @param {Game} game
 * @param {Puzzle} puzzle
 * @param {string} name the solver's
 * @param {HTMLElement} stage
 * @param {(move: string) => void} send
 */
export function puzzleTable(game, puzzle, name, stage, send) {
  const { view, log, chances, answer } = puzzle;
  const { seat } = view;
  const table = { options: usualOptions(game), seats: seatsFor(view, name), yours: [seat] };
  // No warning before a losing move, since that would spare the player a try.
  const advice = view.advice && { ...view.advice, losing: [] };
  /** @type {HalloweenScene} */
  const before = {
    ...table,
    actor: seat,
    moves: Object.keys(chances).sort(),
    views: { [seat]: { ...view, advice } },
    events: { [seat]: [] },
    log,
  };
  const changed = { ...view, ...answer.changes };
  // It stops before the next player's draw, which a table never waits for.
  const actor = changed.actor === null ? null : changed.turn;
  /** @type {HalloweenScene} */
  const after = {
    ...table,
    actor,
    moves: [],
    views: { [seat]: { ...changed, actor } },
    events: { [seat]: answer.events },
  };
  /** @type {Board} */
  let board;

  /** A new board, since the old one may be in the middle of the move. */
  function reset() {
    board = game.board(game, send);
    fill(stage, board);
    board.show(before);
  }

  function ask() {
    board.show(before);
    board.acceptMoves();
  }

  /** @param {boolean} isOwnMove whether the player has just made it */
  async function playAnswer(isOwnMove) {
    if (!isOwnMove) reset();
    const playing = board;
    if (!isOwnMove) await pause(LOOK_SECONDS);
    if (playing.isConnected) await playing.play(after);
    if (playing.isConnected) playing.show(after);
  }

  return { seats: table.seats, reset, ask, playAnswer };
}

/**
 * Every device shows the same characters, so that people can discuss the puzzle.
 * @param {Puzzle["view"]} view
 * @param {string} name
 * @returns {Seat[]}
 */
function seatsFor({ seat: own, slots }, name) {
  return slots.map((_, seat) => ({
    kind: "person",
    player: seat,
    name: seat === own ? name : "",
    avatar: (seat - own + slots.length) % slots.length,
    level: null,
  }));
}
