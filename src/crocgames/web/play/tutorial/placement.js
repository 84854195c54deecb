// Finds the place for a bubble that hides the least of what matters.

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

const STEP = 6;

/** @type {(one: Box, other: Box) => number} */
function overlap(one, other) {
  const right = Math.min(one.left + one.width, other.left + other.width);
  const bottom = Math.min(one.top + one.height, other.top + other.height);
  const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

/**
 * @param {{width: number, height: number}} size
 * @param {Box} room
 * @param {Box[]} avoided
 * @param {Box} near of the places that hide equally little, the nearest to this wins
 * @returns {Box}
 */
export function placeBubble({ width, height }, room, avoided, near) {
  const [x, y] = [near.left + (near.width - width) / 2, near.top + (near.height - height) / 2];
  /** @type {(wanted: number, start: number, spare: number) => number[]} */
  const along = (wanted, start, spare) => {
    const end = start + Math.max(spare, 0);
    const steps = Math.min(Math.ceil(Math.max(spare, 1) / STEP), 80);
    const evenly = Array.from({ length: steps + 1 }, (_, n) => start + ((end - start) * n) / steps);
    return [Math.min(Math.max(wanted, start), end), ...evenly];
  };
  let best = { cost: Infinity, box: { left: room.left, top: room.top, width, height } };
  for (const left of along(x, room.left, room.width - width)) {
    for (const top of along(y, room.top, room.height - height)) {
      const box = { left, top, width, height };
      // By the share that is hidden, so that a button counts for as much as a whole board.
      const hidden = avoided.reduce(
        (sum, each) => sum + overlap(box, each) / (each.width * each.height),
        0,
      );
      const cost = hidden * 20_000 + Math.hypot(left - x, top - y);
      if (cost < best.cost) best = { cost, box };
    }
  }
  return best.box;
}
