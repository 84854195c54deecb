// What has been earned or tried on this device: stickers, rungs of the ladder, answers to puzzles.
//
// Each kind is a list that only grows, so those of two devices merge without a conflict.

import { localValue } from "../storage/local-value.js";
import { t } from "../text/text.js";
import { toast } from "../widgets/notices.js";

/** @typedef {Record<string, string[]>} Progress */

const stored = localValue("crocgames.progress", /** @type {Progress} */ ({}));
stored.carryOver();
let hasWarned = false;

/** @returns {Progress} without whatever is damaged */
export function progress() {
  const kinds = Object.entries(stored.read()).filter(([, items]) => Array.isArray(items));
  return Object.fromEntries(
    kinds.map(([kind, items]) => [kind, items.filter((item) => typeof item === "string")]),
  );
}

/** @param {string} kind */
export function earned(kind) {
  return progress()[kind] ?? [];
}

/**
 * @param {Progress} more
 * @returns {boolean} whether it will outlast a reload
 */
export function addProgress(more) {
  const all = new Map(Object.entries(progress()));
  const kinds = Object.entries(more).filter(([, items]) => items.length);
  for (const [kind, items] of kinds) {
    all.set(kind, [...new Set([...(all.get(kind) ?? []), ...items])]);
  }
  return !kinds.length || stored.write(Object.fromEntries(all));
}

/** Adds progress, and warns once if it cannot be saved. @param {Progress} more */
export function earn(more) {
  const isSaved = addProgress(more);
  if (!isSaved && !hasWarned) toast(t("progress.unsaved"));
  hasWarned ||= !isSaved;
  return isSaved;
}

/** @param {boolean} sharedToo also what earlier releases shared among the copies on an origin */
export function deleteProgress(sharedToo) {
  if (sharedToo) stored.deleteShared();
  return stored.write({});
}
