// Which way leads to a table. Most are on this device's own: its server, or the app's worker.

/** @type {Transport} */
let own;
/** @type {(table: string) => Transport | undefined} */
let other = () => undefined;

/**
 * @param {Transport} transport this device's own
 * @param {typeof other} [findOther] for the tables that another way leads to
 */
export function useTransport(transport, findOther = () => undefined) {
  [own, other] = [transport, findOther];
}

/** @param {string} [table] without one, this device's own, on which new tables are opened */
export function transportOf(table = "") {
  return other(table) ?? own;
}

/** What the way to a table can do. @param {string} [table] */
export function can(table) {
  return transportOf(table).can;
}
