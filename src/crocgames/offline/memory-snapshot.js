// Keeps a copy of Python's memory on the device, so that later starts need not import anything.
// It only saves time: whatever goes wrong here, Python starts in the ordinary way.

import { withTimeLimit } from "../web/base/time-limit.js";
import { allocate, MemoryImage } from "./memory-image.js";

/** Games come first, so nothing is stored on a device with less room. */
const ROOM_BYTES = 200e6;
const PATIENCE_MS = 5000;
/** Starts in a row that began with a snapshot and never ended. One may be a closed tab. */
const MOST_FAILURES = 2;
/** How long a device then does without. */
const PAUSE_MS = 7 * 24 * 3600 * 1000;

/** Into a buffer that can be freed. @param {Response} response */
async function read(response) {
  const blob = await response.blob();
  const buffer = allocate(blob.size);
  const bytes = new Uint8Array(buffer, 0, blob.size);
  const reader = blob.stream().getReader();
  for (let at = 0, piece = await reader.read(); piece.value; piece = await reader.read()) {
    bytes.set(piece.value, at);
    at += piece.value.length;
  }
  return buffer;
}

export class MemorySnapshot {
  #cacheName;
  #identity;
  #failures = 0;

  /**
   * @param {string} cacheName
   * @param {string} identity a snapshot that was made under another is never used
   */
  constructor(cacheName, identity) {
    this.#cacheName = cacheName;
    this.#identity = encodeURI(identity);
  }

  load() {
    return withTimeLimit(this.#load(), PATIENCE_MS).catch(() => void this.drop());
  }

  async #load() {
    const cache = await caches.open(this.#cacheName);
    const [stored, note] = await Promise.all([cache.match("/memory"), cache.match("/failures")]);
    const failures = this.#isOurs(note) ? await note.json().catch(() => ({})) : {};
    this.#failures = Date.now() - failures.at < PAUSE_MS ? failures.count : 0;
    if (!stored) return undefined;
    if (this.#isPaused || !this.#isOurs(stored)) throw new Error("It is not to be used.");
    return new MemoryImage(await read(stored));
  }

  get #isPaused() {
    return this.#failures >= MOST_FAILURES;
  }

  /**
   * The start counts as a failure until `succeeded`, since it may take the whole tab down. Call this
   * at the last moment, so that a tab which is closed early seldom counts.
   */
  begin() {
    return withTimeLimit(this.#noteFailures(this.#failures + 1), PATIENCE_MS);
  }

  succeeded() {
    return this.#noteFailures(0).catch(() => {});
  }

  /** @param {() => ArrayBuffer} take makes an image. It is called at once, or not at all */
  async keep(take) {
    try {
      if (this.#isPaused || !globalThis.caches) return;
      const image = take();
      const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
      if (quota - usage >= ROOM_BYTES) await this.#put("/memory", image);
    } catch {
      await this.drop();
    }
  }

  async drop() {
    try {
      await (await caches.open(this.#cacheName)).delete("/memory");
    } catch {
      // Then none can be read either.
    }
  }

  /** @param {number} count */
  #noteFailures(count) {
    return this.#put("/failures", JSON.stringify({ count, at: Date.now() }));
  }

  /**
   * @param {string} key
   * @param {BodyInit} body
   */
  async #put(key, body) {
    const cache = await caches.open(this.#cacheName);
    await cache.put(key, new Response(body, { headers: { Identity: this.#identity } }));
  }

  /**
   * @param {Response | undefined} response
   * @returns {response is Response}
   */
  #isOurs(response) {
    return response?.headers.get("Identity") === this.#identity;
  }
}
