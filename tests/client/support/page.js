// Gives Node the globals of a page. Client modules read them as they load, so load those with `client`.

import { readFile } from "node:fs/promises";
import { Window } from "happy-dom";

const PACKAGE = new URL("../../../src/crocgames/", import.meta.url);
const window = new Window({ url: "http://crocs.test/games/" });
const NAMES = `Blob CSS customElements document Element FileReader HTMLElement localStorage
  MutationObserver ResizeObserver SVGElement`.split(/\s+/);

/** Newer versions of Node have some of these themselves, as getters. */
export function setGlobals(values) {
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}

setGlobals({
  ...Object.fromEntries(NAMES.map((name) => [name, window[name]])),
  window,
  Event: window.Event,
  EventTarget: window.EventTarget,
  navigator: { languages: ["en-GB"] },
  addEventListener: window.addEventListener.bind(window),
  dispatchEvent: window.dispatchEvent.bind(window),
  fetch: async (path) => new Response(await readFile(new URL(path, PACKAGE))),
});

/** @param {string} path relative to the client's folder. With a query, it is loaded afresh. */
export const client = (path) => import(new URL(`web/${path}`, PACKAGE));

export function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}
