// The days on which a player has done the puzzle. A day is a local date, such as 2027-01-05.

export const TRIES = 3;
export const [TRIED, SOLVED] = ["puzzles.tried", "puzzles.solved"];
const DAY_MS = 86_400_000;

/** @typedef {Map<string, "solved" | "unsolved">} Days those whose puzzle is over */

/** Since 1970. It is counted in UTC, where no day is longer than another. @param {string} day */
export function dayNumber(day) {
  return Date.parse(day) / DAY_MS;
}

/** @type {(day: string, days: number) => string} */
export function addDays(day, days) {
  return new Date((dayNumber(day) + days) * DAY_MS).toISOString().slice(0, 10);
}

/** @param {string} name a puzzle's */
export function isDay(name) {
  return /^\d{4}-\d\d-\d\d$/.test(name) && dayNumber(name) >= 0 && addDays(name, 0) === name;
}

/**
 * @param {Earnings["of"]} of
 * @returns {Days}
 */
export function daysDone(of) {
  /** @type {Days} */
  const days = new Map();
  const tries = new Map();
  for (const [name] of of(TRIED).map((each) => each.split(" "))) {
    tries.set(name, (tries.get(name) ?? 0) + 1);
    if (tries.get(name) === TRIES && isDay(name)) days.set(name, "unsolved");
  }
  for (const day of of(SOLVED).filter(isDay)) days.set(day, "solved");
  return days;
}

/**
 * The puzzles solved in an unbroken run of days. A day that was tried in vain adds nothing and
 * breaks nothing, since it cannot be made up. Today's puzzle may still be to come.
 * @param {Days} days
 * @param {string} today
 */
export function streaks(days, today) {
  let [current, longest] = [0, 0];
  for (const first of days.keys()) {
    if (days.has(addDays(first, -1))) continue;
    let [end, solved] = [first, 0];
    for (; days.has(end); end = addDays(end, 1)) solved += Number(days.get(end) === "solved");
    longest = Math.max(longest, solved);
    // A run may reach beyond today, after a flight to the west.
    if (first <= today && today <= end) current = solved;
  }
  return { current, longest };
}
