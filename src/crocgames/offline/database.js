// The app's IndexedDB. database.py describes its rows, and these three functions.

import { answer, Database } from "../web/storage/indexed-db.js";

const STORES = ["tables", "steps"];

/** @param {string} name one for each address of the app, since several may share a host */
export function database(name) {
  const stored = new Database(name, (created) => {
    const tables = created.createObjectStore("tables", { keyPath: "id" });
    for (const index of ["key", "code", "unfinished"]) tables.createIndex(index, index);
    created.createObjectStore("steps", { keyPath: ["table", "version"] });
  });

  return {
    /** @type {(table: string, steps: string) => Promise<boolean>} */
    add: (table, steps) =>
      stored.transact("readwrite", STORES, async (tables, allSteps) => {
        const [row, rows] = [JSON.parse(table), JSON.parse(steps)];
        const before = await answer(tables.get(row.id));
        if ((before?.version ?? -1) + 1 !== rows[0].version) return false;
        for (const index of before ? [] : ["key", "code"]) {
          if (row[index] && (await answer(tables.index(index).count(row[index])))) return false;
        }
        tables.put(row);
        for (const step of rows) allSteps.add(step);
        return true;
      }),
    /** @type {(index?: string, value?: string | number) => Promise<string>} */
    tables: (index, value) =>
      stored.transact("readonly", STORES, async (tables) => {
        const source = index && index !== "id" ? tables.index(index) : tables;
        return asJson(await answer(source.getAll(value)));
      }),
    /** @type {(id: string, first: number) => Promise<string>} */
    steps: (id, first) =>
      stored.transact("readonly", STORES, async (_, steps) =>
        asJson(await answer(steps.getAll(from(id, first)))),
      ),
  };
}

/**
 * @param {string} id
 * @param {number} first
 */
function from(id, first) {
  return IDBKeyRange.bound([id, first], [id, Infinity]);
}

/**
 * A damaged row may hold what JSON cannot, and then only that row is lost.
 * @param {unknown[]} rows
 */
function asJson(rows) {
  const texts = rows.map((row) => {
    try {
      return JSON.stringify(row);
    } catch {
      return JSON.stringify({ id: Object(row).id });
    }
  });
  return `[${texts}]`;
}
