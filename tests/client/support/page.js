// Gives Node the globals of a page. Client modules read them as they load, so load those with `client`.

import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { Window } from "happy-dom";

const PACKAGE = new URL("../../../src/crocgames/", import.meta.url);
const window = new Window({ url: "http://crocs.test/games/" });
const NAMES = `Blob CSS customElements document Element FileReader HTMLElement localStorage
  MutationObserver ResizeObserver SVGElement`.split(/\s+/);

const read = (tag, name) =>
  JSON.parse(readFileSync(new URL(`web/languages/${tag}/${name}.json`, PACKAGE)));
const TAGS = readdirSync(new URL("web/languages", PACKAGE));
const byTag = (make) => JSON.stringify(Object.fromEntries(TAGS.map((tag) => [tag, make(tag)])));

// A server makes these two from the catalogues.
const meta = window.document.head.appendChild(window.document.createElement("meta"));
meta.name = "crocgames-languages";
meta.content = byTag((tag) => read(tag, "shared")["language.name"]);
const defaultNames = (game) =>
  byTag((tag) =>
    Object.entries(read(tag, game)).flatMap(([key, name]) =>
      key.startsWith("default_name.") ? name : [],
    ),
  );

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
  async fetch(path) {
    const game = /games\/(.*)\/default-names/.exec(path)?.[1];
    return new Response(game ? defaultNames(game) : await readFile(new URL(path, PACKAGE)));
  },
});

/** @param {string} path relative to the client's folder. With a query, it is loaded afresh. */
export const client = (path) => import(new URL(`web/${path}`, PACKAGE));

export function setHidden(value) {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}
