// The parties that this device has hosted or been to, and its secret key for each.

import { localValue } from "../../storage/local-value.js";

/** A party's table has an id that ends with its host's public key. */
const PARTY_ID = /^[A-Za-z0-9]{16}([0-9a-f]{64})$/;
const PARTIES_KEPT = 10;
const HOUR_MS = 3_600_000;
export const LISTED_HOURS = { unfinished: 24 * 365, betweenGames: 36 };

/**
 * @typedef {object} OwnKey
 * @property {string} [secret]
 * @property {boolean} [isHosts] whether this device runs the party
 * @property {string[]} [guests] the keys of those whom it has let in
 *
 * @typedef {object} Visit
 * @property {number} at in milliseconds since 1970
 * @property {Pick<Snapshot, "id" | "game" | "seats">} table as it was last seen
 * @property {number} listedHours for how long after that the home page offers it
 */

const visits = localValue("crocgames.parties", /** @type {Visit[]} */ ([]));
/** @type {Map<string, ReturnType<typeof localValue<OwnKey>>>} */
const ownKeys = new Map();

/** Also if its link was cut short. Other ids have 16 characters. @param {string} id */
export function isParty(id) {
  return id.length > 16;
}

/** Nothing unless it is the whole id of a party. @param {string} id */
export function hostKeyOf(id) {
  return PARTY_ID.exec(id)?.[1];
}

/**
 * Each is stored by itself, so that no other tab's write can lose it.
 * @param {string} hostKey
 */
export function ownKeyAt(hostKey) {
  const stored =
    ownKeys.get(hostKey) ?? localValue(`crocgames.party.${hostKey}`, /** @type {OwnKey} */ ({}));
  ownKeys.set(hostKey, stored);
  return stored;
}

/** @param {string} id */
export function isGuestAt(id) {
  return isParty(id) && !ownKeyAt(hostKeyOf(id) ?? "").read().isHosts;
}

/** The latest first. @param {number} hours how long ago at most */
export function partiesVisited(hours = Infinity) {
  const since = Date.now() - hours * HOUR_MS;
  return visits.read().filter((visit) => Array.isArray(visit?.table?.seats) && visit.at > since);
}

export function partiesListed() {
  return partiesVisited().filter(({ at, listedHours }) => Date.now() < at + listedHours * HOUR_MS);
}

/**
 * @param {Visit["table"]} table
 * @param {number} listedHours
 */
export function noteParty({ id, game, seats }, listedHours) {
  const others = partiesVisited().filter(({ table }) => table.id !== id);
  const latest = { at: Date.now(), table: { id, game, seats }, listedHours };
  visits.write([latest, ...others].slice(0, PARTIES_KEPT));
}

/** Takes it off the home page. Its link still works. @param {string} id */
export function unlistParty(id) {
  const unlisted = (/** @type {Visit} */ visit) =>
    visit.table.id === id ? { ...visit, listedHours: 0 } : visit;
  visits.write(partiesVisited().map(unlisted));
}
