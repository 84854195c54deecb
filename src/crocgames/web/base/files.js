// Fetching the client's own files. A network may drop one, stall, or send its login page instead.

import { Refused } from "./refusals.js";
import { withTimeLimit } from "./time-limit.js";

const PATIENCE_MS = 30_000;

/**
 * @template T
 * @param {Promise<T>} loading
 */
export function loaded(loading) {
  return withTimeLimit(loading, PATIENCE_MS).catch(() => {
    reportNotLoaded();
    throw new Refused({ code: "not_loaded" });
  });
}

/** not-loaded.js listens. */
export function reportNotLoaded() {
  document.dispatchEvent(new Event("notloaded", { cancelable: true }));
}

/**
 * @template T
 * @param {string} url
 * @param {(text: string) => T} read it throws if the text is not what was asked for
 */
export function fetchFile(url, read) {
  const text = fetch(url).then((response) => (response.ok ? response.text() : Promise.reject()));
  return loaded(text.then(read));
}

/**
 * Loads each name once. One that failed is tried again when it is next asked for.
 * @template T
 * @param {(name: string) => Promise<T>} load
 */
export function onceEach(load) {
  /** @type {Map<string, Promise<T>>} */
  const known = new Map();
  return (/** @type {string} */ name) => {
    const loading = known.get(name) ?? load(name);
    known.set(name, loading);
    loading.catch(() => known.delete(name));
    return loading;
  };
}
