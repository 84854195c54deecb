// Modules that are fetched only when they are first needed, so that a table opens sooner.

import { loaded } from "./files.js";

/**
 * A browser remembers an import that failed, so each later try is made at another address.
 * @param {string} path relative to the client's folder
 * @returns {() => Promise<any>}
 */
export function lazy(path) {
  let failures = 0;
  return () =>
    loaded(import(`../${path}${failures ? `?try=${failures}` : ""}`)).catch((error) => {
      failures++;
      throw error;
    });
}
