// The app keeps only the languages that are used on this device. The service worker reads the notes.

import { Refused } from "../base/refusals.js";
import { ROOT } from "../base/site.js";
import { language, useLanguage } from "../text/text.js";

const CACHE = `crocgames ${ROOT}`;
const NOTE = `${ROOT}language/`;

export async function keepLanguage() {
  const cache = await caches.open(CACHE);
  await cache.put(NOTE + language(), new Response());
}

/** For a device that is offline, and whose browser has been given another language. */
export async function useKeptLanguage() {
  const notes = await (await caches.open(CACHE)).keys();
  const kept = notes.flatMap(({ url }) => url.split(NOTE)[1] ?? []);
  const other = (kept.length ? kept : ["en"]).filter((tag) => tag !== language()).pop();
  if (!other) throw new Refused({ code: "not_loaded" });
  await useLanguage(other);
}
