// The worker in which Python runs. If the system kills it, another takes its place.

import { reportNotLoaded } from "../../base/files.js";
import { newKey } from "../../base/refusals.js";
import { Messages } from "../messages.js";

const TICK_MS = 2000;
/** Ticks without a word. No request keeps Python busy for as long, even on a slow tablet. */
const SILENT_TICKS = 10;
/** The same while it is being fetched and started. */
const STARTING_TICKS = 45;

/**
 * Fires "change" when any of these has, "restart" when the worker has died, "guests" with what it
 * has for a party's guests, and "refused" when a party's move could not be stored.
 */
export const python = Object.assign(new EventTarget(), {
  /** From 0, to 1 when it is ready. */
  progress: 0,
  isSaved: true,
  hasFailed: false,
  /** How many requests are waiting for it, apart from those that nobody is looking at. */
  awaited: 0,
});

/** @type {object[]} what waits for Python to be ready */
let unsent = [];

export const messages = new Messages((text, file) => post({ text, file }));

/** @param {object} news as offline/guests.py describes it */
export const tellOfGuest = (news) => post({ ofGuest: JSON.stringify(news) });

/** @param {object} message */
function post(message) {
  start();
  if (python.progress < 1) unsent.push(message);
  else worker?.postMessage(message);
}

/** @type {Worker | undefined} */
let worker;
let silentTicks = 0;
let hasDiedStarting = false;

/** @param {Partial<typeof python>} changes */
export function update(changes) {
  Object.assign(python, changes).dispatchEvent(new Event("change"));
}

export function start() {
  if (worker) return;
  const name = newKey();
  const started = new Worker("python/worker.js", { type: "module", name });
  worker = started;
  silentTicks = 0;
  update({ progress: 0, hasFailed: false });
  started.onerror = () => python.progress < 1 && giveUp("not_loaded");
  // It holds its lock by the time that it first speaks.
  const watchLock = () =>
    navigator.locks?.request(name, () => worker === started && restart()).catch(() => {});
  started.addEventListener("message", watchLock, { once: true });
  started.onmessage = ({ data }) => hear(JSON.parse(data));
}

/** @param {any} news */
function hear(news) {
  silentTicks = 0;
  if (news.failed) return giveUp(news.failed);
  if (news.saving === "overtaken") return restart();
  if (news.saving === "refused") python.dispatchEvent(new Event("refused"));
  else if (news.saving) update({ isSaved: news.saving === "saved" });
  if (news.progress && python.progress < 1) update({ progress: news.progress });
  if (news.number) messages.hear(news);
  if (news.for_guests || news.admitted)
    python.dispatchEvent(new CustomEvent("guests", { detail: news }));
  if (!news.ready) return;
  hasDiedStarting = false;
  update({ progress: 1 });
  for (const message of unsent.splice(0)) worker?.postMessage(message);
}

function stop() {
  worker?.terminate();
  worker = undefined;
  update({ progress: 0 });
}

function restart() {
  const wasReady = python.progress === 1;
  if (!wasReady && hasDiedStarting) return giveUp("not_loaded");
  hasDiedStarting = !wasReady;
  stop();
  if (wasReady) messages.endAll({ code: "interrupted" });
  python.dispatchEvent(new Event("restart"));
  update({ isSaved: true });
  start();
}

/** @param {string} code */
function giveUp(code) {
  stop();
  hasDiedStarting = false;
  update({ hasFailed: true });
  if (code === "not_loaded") reportNotLoaded();
  unsent = [];
  messages.endAll({ code });
}

// For a worker that hangs, and for browsers with no locks. Ticks stop while a tablet sleeps.
setInterval(() => {
  if (!worker || document.hidden) return;
  silentTicks++;
  if (python.progress < 1) {
    if (silentTicks > STARTING_TICKS) giveUp("not_loaded");
  } else if (silentTicks > SILENT_TICKS) restart();
  else worker.postMessage({});
}, TICK_MS);
