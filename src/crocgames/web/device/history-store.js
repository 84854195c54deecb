// This device's finished games, in IndexedDB. Their moves are kept apart, so that a list is quick.

import { Refused } from "../base/refusals.js";
import { isApp, ROOT } from "../base/site.js";
import { answer, Database } from "../storage/indexed-db.js";
import { ownName } from "../storage/local-value.js";

/**
 * @typedef {Api["FinishedGame"] & {ended: number}} KeptGame in milliseconds since 1970
 * @typedef {Omit<KeptGame, "rounds"> & {rounds: number}} Summary
 */

const NAME = "crocgames.history";
const STORES = ["games", "rounds"];

const shared = new Database(NAME);
const own = new Database(ownName(NAME), (database) => {
  database.createObjectStore("games", { keyPath: "id" });
  database.createObjectStore("rounds");
  database.createObjectStore("carried");
});

let isCarriedOver = false;

/**
 * Copies the games that earlier releases shared among the copies on an origin. It notes each, so that
 * a deleted one stays away, and looks again on each visit, since an old tab may have added one.
 * @returns {Promise<boolean>} false if there is no room for them
 */
async function carryOver() {
  const keysOf = (/** @type {IDBObjectStore} */ store) => answer(store.getAllKeys());
  const carried = new Set(await own.transact("readonly", ["carried"], keysOf));
  const ids = (await inShared("readonly", keysOf)) ?? [];
  const found = ids.some((id) => !carried.has(id)) && (await inShared("readonly", everything));
  if (!found) return true;
  const copying = own.transact(
    "readwrite",
    [...STORES, "carried"],
    async (games, rounds, notes) => {
      const [done, here] = (await Promise.all([notes, games].map(keysOf))).map(
        (ids) => new Set(ids),
      );
      for (const summary of found.summaries) {
        const { id } = summary;
        notes.put(true, id);
        if (done.has(id) || here.has(id)) continue;
        games.put(summary);
        rounds.put(found.texts.get(id), id);
      }
      return true;
    },
  );
  return copying.catch(() => false);
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore, rounds: IDBObjectStore) => Promise<T>} work
 */
function inShared(mode, work) {
  return shared.transact(mode, STORES, work).catch((error) => {
    if (error.name !== "AbortError") throw error; // It means that no shared history exists.
  });
}

/** Whether no other copy on this origin still needs the shared history, as far as can be known. */
export async function isLastToCarryOver() {
  // Another app is found by its database's name. A server behind a proxy cannot be found.
  const found = (isApp || ROOT.pathname === "/") && (await indexedDB.databases?.());
  const names = (found || []).map(({ name = "" }) => name);
  const apps = names.flatMap((name) => /^crocgames (\/.*)/.exec(name)?.[1] ?? []);
  const others = apps.filter((path) => path !== ROOT.pathname);
  return Boolean(found) && (await Promise.all(others.map(hasCarriedOver))).every(Boolean);
}

/** @param {string} path another copy's */
async function hasCarriedOver(path) {
  const count = (/** @type {IDBObjectStore} */ notes) => answer(notes.count());
  return new Database(ownName(NAME, path)).transact("readonly", ["carried"], count).catch(() => 0);
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore, rounds: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  try {
    isCarriedOver ||= await carryOver();
    if (isCarriedOver) return await own.transact(mode, STORES, work);
    // Until there is room, the shared history can still be read and backed up.
    if (mode === "readonly") return await shared.transact(mode, STORES, work);
  } catch {
    // Browsers name storage errors in many ways, and all get the same message.
  }
  throw new Refused({ code: "no_storage" });
}

/**
 * @param {IDBObjectStore} games
 * @param {IDBObjectStore} rounds
 */
async function everything(games, rounds) {
  const [summaries, ids, texts] = await Promise.all(
    [games.getAll(), rounds.getAllKeys(), rounds.getAll()].map(answer),
  );
  return { summaries, texts: new Map(ids.map((id, index) => [id, texts[index]])) };
}

export function countGames() {
  return transact("readonly", (games) => answer(games.count()));
}

/** @returns {Promise<Json[]>} as they are stored, and so perhaps damaged */
export function storedSummaries() {
  return transact("readonly", (games) => answer(games.getAll()));
}

/** The summaries, and the text of each game's rounds by its id. Any may be damaged. */
export function storedGames() {
  return transact("readonly", everything);
}

/**
 * @param {string} id
 * @returns {Promise<Json[]>} a record for each
 */
export async function roundsOf(id) {
  const [summary, text] = await transact("readonly", (...stores) =>
    Promise.all(stores.map((store) => answer(store.get(id)))),
  );
  if (!summary) throw new Refused({ code: "not_found" });
  const rounds = readRounds(summary, text);
  if (!rounds) throw new Refused({ code: "damaged" });
  return rounds;
}

/**
 * Whether their moves are legal is seen when they are replayed.
 * @param {Json} summary
 * @param {string} text
 * @returns {Json[] | undefined} nothing if they are damaged
 */
export function readRounds(summary, text) {
  try {
    const rounds = JSON.parse(text);
    const areRecords = rounds.every((/** @type {Json} */ each) => each.options && each.moves);
    return areRecords && rounds.length === summary.rounds ? rounds : undefined;
  } catch {}
}

/**
 * A game that is here already stays as it is, unless it is a tournament that has gone on since.
 * @param {KeptGame[]} arriving
 * @param {IDBValidKey[]} [damaged] the ids of those that are here, but may be replaced
 * @returns {Promise<number>} how many were new
 */
export function addGames(arriving, damaged = []) {
  return transact("readwrite", async (games, rounds) => {
    /** @type {Summary[]} */
    const here = await answer(games.getAll(arriving.length === 1 ? arriving[0].id : null));
    /** @type {Map<IDBValidKey, number>} */
    const played = new Map(here.map((game) => [game.id, game.rounds]));
    for (const id of damaged) played.delete(id);
    const added = new Set();
    for (const game of arriving) {
      if (game.rounds.length <= (played.get(game.id) ?? 0)) continue;
      played.set(game.id, game.rounds.length);
      added.add(game.id);
      games.put({ ...game, rounds: game.rounds.length });
      rounds.put(JSON.stringify(game.rounds), game.id);
    }
    return added.size;
  });
}

/** @param {IDBValidKey} [id] without one, every game is deleted */
export async function deleteGames(id) {
  /** @param {IDBObjectStore[]} stores */
  const remove = async (...stores) => {
    for (const store of stores) id === undefined ? store.clear() : store.delete(id);
  };
  // The shared one first, since that may make the room that carrying it over needs.
  await isLastToCarryOver()
    .then(async (isLast) => isLast && inShared("readwrite", remove))
    .catch(() => {});
  await transact("readwrite", remove);
}
