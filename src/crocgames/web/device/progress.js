// What is kept for a player because no stored game tells it, such as her answers to puzzles.
//
// Each kind is a list that only grows, so those of two devices merge without a conflict.

import { localValue } from "../storage/local-value.js";
import { t } from "../text/text.js";
import { toast } from "../widgets/notices.js";

/** @typedef {Record<string, string[]>} Progress */

const KEY = "crocgames.progress";
const firstPlayers = localValue(KEY, /** @type {Progress} */ ({}));
firstPlayers.carryOver();
/** @type {Map<string, typeof firstPlayers>} */
const others = new Map();
let hasWarned = false;

/** @param {Player} player */
function storeOf({ id, inherits }) {
  if (inherits !== undefined) return firstPlayers;
  const store = others.get(id) ?? localValue(`${KEY}.${id}`, /** @type {Progress} */ ({}));
  others.set(id, store);
  return store;
}

/**
 * @param {Player} player
 * @returns {Progress} without whatever is damaged
 */
export function progress(player) {
  const kinds = Object.entries(storeOf(player).read()).filter(([, items]) => Array.isArray(items));
  return Object.fromEntries(
    kinds.map(([kind, items]) => [kind, items.filter((item) => typeof item === "string")]),
  );
}

/**
 * @param {Player} player
 * @param {string} kind
 */
export function earned(player, kind) {
  return progress(player)[kind] ?? [];
}

/**
 * @param {Progress[]} parts
 * @returns {Progress}
 */
export function together(...parts) {
  /** @type {Map<string, string[]>} */
  const all = new Map();
  for (const [kind, items] of parts.flatMap(Object.entries)) {
    if (items.length) all.set(kind, [...new Set([...(all.get(kind) ?? []), ...items])]);
  }
  return Object.fromEntries(all);
}

/**
 * @param {Player} player
 * @param {Progress} more
 * @returns {boolean} whether it will outlast a reload
 */
export function addProgress(player, more) {
  const isEmpty = Object.values(more).every((items) => !items.length);
  return isEmpty || storeOf(player).write(together(progress(player), more));
}

/**
 * Adds progress, and warns once if it cannot be saved.
 * @param {Player} player
 * @param {Progress} more
 */
export function earn(player, more) {
  const isSaved = addProgress(player, more);
  if (!isSaved && !hasWarned) toast(t("progress.unsaved"));
  hasWarned ||= !isSaved;
  return isSaved;
}

/**
 * @param {Player} player
 * @param {boolean} sharedToo also what earlier releases shared among the copies on an origin
 */
export function deleteProgress(player, sharedToo) {
  if (sharedToo) storeOf(player).deleteShared();
  return storeOf(player).write({});
}
