// Questions about who sits at a table.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { t } from "./text.js";

/**
 * A small picture for a bot, a stand-in or someone who is away; nothing for a person who is here.
 * @param {Seat} seat
 */
export function seatMark({ kind, away, stand_in: standIn }) {
  const status = kind === "bot" ? "bot" : standIn ? "stand_in" : away ? "away" : null;
  if (!status) return null;
  const label = t(`seat.${status}`);
  return h(
    "span",
    { class: "mark", "data-status": status, role: "img", "aria-label": label, title: label },
    icon(status === "away" ? "offline" : "robot"),
  );
}

/**
 * Whether people play at this table from another device.
 * @param {Snapshot} table
 */
export function hasCompany({ seats, yours }) {
  return seats.some(({ kind }, seat) => kind === "person" && !yours.includes(seat));
}

/** @param {Snapshot} table */
export function takesPart({ hosting, yours, latecomers }) {
  return hosting || yours.length > 0 || latecomers.some((seat) => seat.yours);
}
