// IndexedDB with promises and time limits, for the page and for the app's worker.

import { withTimeLimit } from "../base/time-limit.js";

/** Safari may never answer an open, and a frozen tab can hold up every transaction. */
const PATIENCE_MS = 4000;

export class Database {
  /** @type {{request: Promise<IDBDatabase>, inTime: Promise<IDBDatabase>} | undefined} */
  #opening;

  /**
   * @param {string} name
   * @param {(database: IDBDatabase) => void} [create] without it, a missing one stays missing
   */
  constructor(name, create) {
    this.name = name;
    this.create = create;
  }

  /**
   * Resolves once all of the work is on disk. If it rejects, none of it is.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {string[]} names
   * @param {(...stores: IDBObjectStore[]) => Promise<T>} work
   * @returns {Promise<T>}
   */
  transact(mode, names, work) {
    // Twice, since Safari drops the connection of a page that has been in the background.
    const once = () => this.#transact(mode, names, work);
    return once()
      .catch(once)
      .catch((error) => {
        // Pyodide never wakes a task that awaits an event or a DOMException.
        throw Object.assign(new Error("IndexedDB has failed."), { name: error?.name ?? "Error" });
      });
  }

  /** @type {Database["transact"]} */
  async #transact(mode, names, work) {
    const connection = await this.#open();
    let transaction;
    try {
      transaction = connection.transaction(names, mode, { durability: "strict" });
    } catch (error) {
      this.#close(connection);
      throw error;
    }
    const ended = new Promise((oncomplete, onabort) =>
      Object.assign(transaction, { oncomplete, onabort }),
    );
    const stores = names.map((name) => transaction.objectStore(name));
    try {
      // Only the wait for its turn is limited, since a large restore takes long.
      const begun = withTimeLimit(answer(stores[0].count(0)), PATIENCE_MS);
      return (await Promise.all([work(...stores), begun, ended]))[0];
    } catch (error) {
      this.#close(connection);
      // Half of a write that threw must not be committed.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  }

  /** While an open is overdue each call fails at once, so that play is not held up again. */
  #open() {
    if (this.#opening) return Promise.race([this.#opening.request, this.#opening.inTime]);
    const opening = indexedDB.open(this.name, 1);
    opening.onupgradeneeded = () =>
      this.create ? this.create(opening.result) : opening.transaction?.abort();
    const request = answer(opening);
    request.then(
      // A later release may want to migrate it.
      (connection) => (connection.onversionchange = () => this.#close(connection)),
      () => (this.#opening = undefined),
    );
    this.#opening = { request, inTime: withTimeLimit(request, PATIENCE_MS) };
    return this.#opening.inTime;
  }

  /** @param {IDBDatabase} connection */
  #close(connection) {
    connection.close();
    this.#opening = undefined;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
