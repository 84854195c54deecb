// Questions about who sits at a table.

import { icon } from "../dom/art.js";
import { h, isolated } from "../dom/dom.js";
import { t } from "../text/text.js";

const MARKS = { bot: "robot", stand_in: "robot", away: "offline", helper: "bulb" };

/**
 * A small picture for a bot, a stand-in, and someone who is away or has a helper.
 * @param {Seat} seat
 */
export function seatMark({ kind, away, stand_in: standIn, helper }) {
  const status = kind === "bot" ? "bot" : standIn ? "stand_in" : away ? "away" : helper && "helper";
  if (!status) return null;
  const label = t(`seat.${status}`);
  return h(
    "span",
    { class: "mark", "data-status": status, role: "img", "aria-label": label, title: label },
    icon(MARKS[status]),
  );
}

/**
 * @param {Game} game
 * @returns {Record<string, string>} the name of each bot, by level
 */
export function botNames({ levels, own_levels: own }) {
  return Object.fromEntries([
    ...levels.map((level) => [level, t(`level.${level}`)]),
    ...own.map((level) => [level, isolated(level)]),
  ]);
}

/**
 * Whether people play at this table from another device.
 * @param {Pick<Snapshot, "seats" | "yours">} table
 */
export function hasRemotePlayers({ seats, yours }) {
  return seats.some(({ kind }, seat) => kind === "person" && !yours.includes(seat));
}

/** @param {Snapshot} table */
export function takesPart({ hosting, yours, latecomers }) {
  return hosting || yours.length > 0 || latecomers.some((seat) => seat.yours);
}

/**
 * Those who are seated, and then those who wait for the next round.
 * @param {Snapshot} table
 */
export function everyone({ seats, yours, latecomers }) {
  return [
    ...seats.map((seat, index) => ({ ...seat, yours: yours.includes(index) })),
    ...latecomers,
  ];
}

/**
 * Whether this device's player is the only person, with nobody else to wait for or to hide from.
 * @param {Snapshot} table
 */
export function isAloneWithBots(table) {
  const people = everyone(table).filter(({ kind }) => kind === "person");
  return people.length === 1 && table.yours.length === 1 && !people[0].stand_in;
}
