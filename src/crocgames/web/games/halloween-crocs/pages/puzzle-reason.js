// Why a puzzle's answer is the best move, in one sentence with no percentages.

import { isOneCandyShort } from "../cards.js";

/** A chance or a gap of 20% is worth telling. This is a little less, to allow for rounding. */
export const CLEAR = 0.195;

/**
 * @typedef {object} Lead a text, and what goes into its slots
 * @property {string} key
 * @property {number} [seat] whom it is about
 * @property {string} [card]
 */

/**
 * How the best move differs from the obvious one: it is safer, holds a rival back, or is quicker.
 * @param {Puzzle} puzzle
 */
export function advantageOf({ soon, best, obvious, threat }) {
  const safer = soon[obvious].lost - soon[best].lost;
  if (safer > CLEAR || (!threat && safer > soon[best].won - soon[obvious].won)) return "danger";
  return threat ? "threat" : "quicker";
}

/** The seat that would play after the solver. @param {Puzzle["view"]} view */
export function nextSeat({ seat, direction, slots }) {
  return (seat + direction + slots.length) % slots.length;
}

/**
 * @param {Game} game
 * @param {Puzzle} puzzle
 * @param {Pick<Seat, "name" | "avatar">[]} seats
 */
export function leadText(game, puzzle, seats) {
  const { key, seat = 0, card } = leadOf(game, puzzle);
  const { scores } = viewAfter(puzzle);
  return game.t(key, {
    name: game.nameOf(seats[seat]),
    next: game.nameOf(seats[nextSeat(puzzle.view)]),
    card: card ? game.t(`card.${card}`) : "",
    yours: scores[puzzle.view.seat],
    theirs: scores[seat],
  });
}

/**
 * The first sentence that is true of the puzzle, or else the hint's reason.
 * @param {Game} game
 * @param {Puzzle} puzzle
 * @returns {Lead}
 */
export function leadOf(game, puzzle) {
  const { reason, view, best, obvious, threat, answer } = puzzle;
  const [after, slots] = [viewAfter(puzzle), Number(game.options.slots.usual)];
  const [target, next] = [Number(best.split(" ")[2]), nextSeat(view)];
  if (reason === "wins_unless_blocked") return { key: "lead.wins", seat: target };
  const closing = closingSeats(game, puzzle).sort((a, b) => view.scores[b] - view.scores[a]);
  if (reason === "not_yet" && closing.length && closing[0] !== next) {
    return { key: "lead.not_yet", seat: closing[0] };
  }
  const stop = leadOfStop(puzzle, closing);
  if (stop && advantageOf(puzzle) === "danger") return stop;
  if (answer.winning_card) return { key: "lead.finish", card: answer.winning_card };
  if (stop) return stop;
  const hasGained = after.scores[view.seat] > view.scores[view.seat];
  if (hasGained && isOneCandyShort(game, after.slots[view.seat], slots))
    return { key: "lead.close" };
  if (reason === "spoil" && target === next && view.slots[next].length === slots - 2) {
    return { key: "lead.spoil", seat: next };
  }
  if (reason === "steal" && target === threat?.seat) return { key: "lead.threat", seat: target };
  const [verb, kept] = obvious.split(" ");
  if (threat && verb === "play" && after.hand?.includes(kept)) {
    return { key: "lead.keep", seat: threat.seat, card: kept };
  }
  return { key: `why.${reason}` };
}

/**
 * The rivals who are one candy from ending the round.
 * @type {(game: Game, puzzle: Puzzle) => number[]}
 */
export function closingSeats(game, { view }) {
  const slots = Number(game.options.slots.usual);
  return [...view.slots.keys()].filter(
    (seat) => seat !== view.seat && isOneCandyShort(game, view.slots[seat], slots),
  );
}

/** @param {Puzzle} puzzle */
function viewAfter({ view, answer }) {
  return { ...view, ...answer.changes };
}

/**
 * What the best move does about a rival who is about to end the round.
 * @param {Puzzle} puzzle
 * @param {number[]} closing the highest score first
 * @returns {Lead | undefined}
 */
function leadOfStop(puzzle, closing) {
  const { reason, view, best } = puzzle;
  const [target, next] = [Number(best.split(" ")[2]), nextSeat(view)];
  if (closing.includes(target)) {
    if (reason === "spoil") return { key: "lead.apple", seat: target };
    if (["steal", "spill", "reap"].includes(reason)) return { key: "lead.theft", seat: target };
  }
  if (closing.includes(next)) {
    if (reason === "skip") return { key: "lead.skip", seat: next };
    if (reason === "wait" && view.slots.length > 2) return { key: "lead.reverse", seat: next };
  }
  const { scores } = viewAfter(puzzle);
  const isAhead = scores[view.seat] > scores[closing[0]];
  return reason === "fill" && isAhead ? { key: "lead.points", seat: closing[0] } : undefined;
}
