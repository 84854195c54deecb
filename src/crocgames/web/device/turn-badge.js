// The number on the installed app's icon: the games in which someone elsewhere waits for this device.

import { localValue } from "../storage/local-value.js";

/** Their ids, so that a table can put its own share right without asking after the others. */
const waiting = localValue("crocgames.your-turn", /** @type {string[]} */ ([]));

/**
 * A game against bots, or on one device, keeps nobody waiting, and so never counts.
 * @param {Pick<Snapshot, "seats"> & Partial<Snapshot>} table
 */
export function isYourTurn({ seats, yours = [], actor, status, hosting, start }) {
  if (!seats.some(({ kind }, seat) => kind === "person" && !yours.includes(seat))) return false;
  if (status === "waiting") return Boolean(hosting) && start === "host" && seats.length > 1;
  return yours.includes(actor ?? -1);
}

/** @param {string[]} ids all the tables at which it is this device's turn */
export function showBadge(ids) {
  if (String(ids) !== String(waiting.read())) waiting.write(ids);
  // Zero clears it. A browser refuses if the app is not installed, or may not notify.
  navigator.setAppBadge?.(ids.length).catch(() => {});
}

/** @param {Snapshot} table */
export function updateBadge(table) {
  const ids = waiting.read();
  if (ids.includes(table.id) === isYourTurn(table)) return;
  showBadge(isYourTurn(table) ? [...ids, table.id] : ids.filter((id) => id !== table.id));
}
