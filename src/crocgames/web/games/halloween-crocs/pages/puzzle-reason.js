// Why a puzzle's answer is the best move, in one sentence with no figures.

/** A chance or a gap of 20% is worth telling. This is a little less, to allow for rounding. */
export const CLEAR = 0.195;

/** The hints' reasons that say it all. */
const TELLING = ["not_yet", "wins_unless_blocked", "cure"];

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
 * @param {Puzzle} puzzle
 * @param {number[]} closing the rivals who are one candy from ending the round
 * @returns {{key: string, seat?: number}} a text, and the seat that it names
 */
export function leadOf(puzzle, closing) {
  const { reason, view, best, threat } = puzzle;
  if (TELLING.includes(reason)) return { key: `why.${reason}` };
  const advantage = advantageOf(puzzle);
  if (advantage !== "danger" || !closing.length) {
    return { key: `lead.${advantage}`, seat: threat?.seat };
  }
  const [target, next] = [Number(best.split(" ")[2]), nextSeat(view)];
  if (closing.includes(target)) {
    if (reason === "spoil") return { key: "lead.apple", seat: target };
    if (["steal", "spill", "reap"].includes(reason)) return { key: "lead.theft", seat: target };
  }
  if (closing.includes(next)) {
    if (reason === "skip") return { key: "lead.skip", seat: next };
    if (reason === "wait" && view.slots.length > 2) return { key: "lead.reverse", seat: next };
  }
  return { key: reason === "fill" ? "lead.points" : "lead.closing", seat: closing[0] };
}
