// This device's settings, and what it last chose.

import { isLike, localValue } from "./local-value.js";

export const PACES = { slow: 1.5, normal: 1, fast: 0.55, instant: 0 };

export const DEFAULTS = {
  /** Empty means the browser's own. */
  language: "",
  /** The ID of whoever is playing. */
  player: "",
  /** What a guest was called before there were players. It becomes the first player's name. */
  name: "",
  muted: false,
  voice: true,
  leftHanded: false,
  /** @type {boolean | null} null plays it on a big screen only */
  music: null,
  /** How long things take, as a multiple of the usual. */
  pace: 1,
  tips: true,
  /** Whether a hidden tab says that it is this device's turn. */
  notify: false,
  /** The table at which this device makes its own sound, although a big screen is on. */
  ownSoundAt: "",
  /** @type {string[]} games played to the end here, whose tips are no longer needed */
  learnt: [],
  /** @type {string[]} games whose tutorial was finished or skipped here */
  tutorialsSeen: [],
  /** @type {Record<string, string[]>} by game, the cards that have yet to explain themselves */
  unmetCards: {},
  /** @type {Record<string, TableSetup>} the latest set-up of each game, under the key that is stored */
  plans: {},
  /** @type {Record<string, RuleSet[]>} by game */
  ruleSets: {},
  /** @type {string[]} the latest tables that a ladder opened */
  ladderTables: [],
  wasOfferedBackup: false,
};

const stored = localValue("crocgames", /** @type {Partial<typeof DEFAULTS>} */ ({}));

export const preferences = read();

/** A damaged one is forgotten, and the rest stand. */
function read() {
  const all = { ...DEFAULTS, ...stored.read() };
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    if (usual !== null && !isLike(Reflect.get(all, name), usual)) Reflect.set(all, name, usual);
  }
  return all;
}

// These are written back whole, so another tab's additions must be known. Settings stay a tab's own.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => {
    const { learnt, tutorialsSeen, unmetCards, plans, ruleSets, ladderTables } = read();
    Object.assign(preferences, {
      learnt,
      tutorialsSeen,
      unmetCards,
      plans,
      ruleSets,
      ladderTables,
    });
  });
}

/** Fires "change". */
export const preferenceChanges = new EventTarget();

/**
 * @param {Partial<typeof DEFAULTS>} changes
 * @returns {boolean} whether they will outlast a reload
 */
export function remember(changes) {
  Object.assign(preferences, changes);
  // Merged with what is stored, which another tab may have changed.
  const isSaved = stored.write({ ...stored.read(), ...changes });
  preferenceChanges.dispatchEvent(new Event("change"));
  return isSaved;
}

/** The chosen pace, for wherever Instant does not apply. */
export function watchingPace() {
  return preferences.pace || PACES.fast;
}

/** As far as the preferences tell. @param {Pick<Game, "name">} game */
export function isNewTo({ name }) {
  return ![...preferences.learnt, ...preferences.tutorialsSeen].includes(name);
}

/** @param {Game} game */
export function wantsTips(game) {
  return preferences.tips && !preferences.learnt.includes(game.name);
}
