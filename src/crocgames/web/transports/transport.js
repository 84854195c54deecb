// Which way leads to a table. Most are on this device's own: its server, or the app's worker.

/** @type {Transport} */
let own;
/** @type {Map<string, Transport>} by table */
const others = new Map();

/**
 * @param {Transport} transport
 * @param {string} [table] without one, it becomes this device's own
 */
export function useTransport(transport, table) {
  if (table) others.set(table, transport);
  else own = transport;
}

/** @param {string} [table] without one, this device's own, on which new tables are opened */
export function transportOf(table = "") {
  return others.get(table) ?? own;
}

/** What the way to a table can do. @param {string} [table] */
export function can(table) {
  return transportOf(table).can;
}
