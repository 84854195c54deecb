// The worker in which Python runs. If the system kills it, another takes its place.

import { reportNotLoaded } from "../../base/files.js";
import { newKey, Refused } from "../../base/refusals.js";

const TICK_MS = 2000;
/** Ticks without a word. No request keeps Python busy for as long, even on a slow tablet. */
const SILENT_TICKS = 10;
/** The same while it is being fetched and started. */
const STARTING_TICKS = 45;
const PING = JSON.stringify({ number: 0, method: "ping" });

/**
 * @typedef {{method: string, table?: string, action?: string, body?: string, round?: number,
 *   start?: number, seat?: number}} Message as in offline/messages.py
 * @typedef {{message: Message, file?: Uint8Array, repeats: boolean, hasSeenDeath?: boolean,
 *   frame: (frame: any) => void, error: (error: Refused) => void}} Request
 */

/** Fires "change" when any of these has, and "restart" when the worker has died. */
export const python = Object.assign(new EventTarget(), {
  /** From 0, to 1 when it is ready. */
  progress: 0,
  isSaved: true,
  hasFailed: false,
  /** How many requests are waiting for it, apart from those that nobody is looking at. */
  awaited: 0,
});

/** @type {Map<number, Request>} those still open, by number */
const requests = new Map();
let latestNumber = 0;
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
  if (news.saving) update({ isSaved: news.saving === "saved" });
  if (news.progress && python.progress < 1) update({ progress: news.progress });
  if (news.number) answer(news);
  if (!news.ready) return;
  hasDiedStarting = false;
  update({ progress: 1 });
  for (const number of requests.keys()) post(number);
}

/**
 * @param {Request} request one that repeats gets frame after frame
 * @returns {() => void} the means to cancel it
 */
export function ask(request) {
  const number = ++latestNumber;
  requests.set(number, request);
  start();
  post(number);
  return () => {
    if (!requests.delete(number) || python.progress < 1) return;
    worker?.postMessage({ text: JSON.stringify({ number, method: "cancel" }) });
  };
}

/** @param {number} number */
function post(number) {
  const request = requests.get(number);
  if (!request || python.progress < 1) return;
  worker?.postMessage({ text: JSON.stringify({ number, ...request.message }), file: request.file });
}

/** @param {{number: number, frame?: unknown, error?: Refusal}} news */
function answer({ number, frame, error }) {
  const request = requests.get(number);
  if (error || !request?.repeats) requests.delete(number);
  if (error) request?.error(new Refused(error));
  else request?.frame(frame);
}

function stop() {
  worker?.terminate();
  worker = undefined;
  update({ progress: 0 });
}

/** Open requests are made again. Their keys make that safe. */
function restart() {
  const wasReady = python.progress === 1;
  if (!wasReady && hasDiedStarting) return giveUp("not_loaded");
  hasDiedStarting = !wasReady;
  stop();
  for (const [number, request] of wasReady ? requests : []) {
    // A request that was open at two deaths may be their cause.
    if (request.hasSeenDeath && !request.repeats) answer({ number, error: { code: "not_now" } });
    request.hasSeenDeath = true;
  }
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
  for (const number of [...requests.keys()]) answer({ number, error: { code } });
}

// For a worker that hangs, and for browsers with no locks. Ticks stop while a tablet sleeps.
setInterval(() => {
  if (!worker || document.hidden) return;
  silentTicks++;
  if (python.progress < 1) {
    if (silentTicks > STARTING_TICKS) giveUp("not_loaded");
  } else if (silentTicks > SILENT_TICKS) restart();
  else worker.postMessage({ text: PING });
}, TICK_MS);
