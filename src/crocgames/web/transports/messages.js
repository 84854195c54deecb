// Requests and lines as numbered messages, for any channel to tables/api/messages.py.

import { Refused } from "../base/refusals.js";

/**
 * @typedef {{frame(frame: any): void, closed(error: Refusal): void}} Waiter
 * @typedef {(text: string, file?: Uint8Array) => unknown} Post
 */

/** Enough of a file for Python to see that it is too large. */
const FILE_BYTES = 5_000_000;

export class Messages {
  /** @type {Map<number, Waiter>} the requests and lines that are open */
  #open = new Map();
  #latestNumber = 0;

  /** @param {Post} post */
  constructor(post) {
    this.post = post;
  }

  /** @type {Transport["request"]} */
  async request(path, { body, query, stop }) {
    const isFile = body instanceof Blob;
    const file = isFile ? new Uint8Array(await body.slice(0, FILE_BYTES).arrayBuffer()) : undefined;
    const message = { method: body ? "POST" : "GET", body: isFile ? "" : JSON.stringify(body) };
    return new Promise((resolve, reject) => {
      const closed = (/** @type {Refusal} */ error) => reject(new Refused(error));
      const frame = (/** @type {unknown} */ answer) => {
        this.#open.delete(number);
        resolve(answer);
      };
      const number = this.#begin(message, path, query, { frame, closed }, file);
      stop?.addEventListener("abort", () => {
        this.#close(number);
        closed({ code: "not_now" });
      });
    });
  }

  /**
   * Whoever owns the channel watches over it, so the line needs no pings.
   * @type {(table: string, query: Query, events: Waiter) => Line}
   */
  line(id, query, events) {
    const number = this.#begin({ method: "OPEN" }, `tables/${id}/live`, query, events);
    return {
      send: (body) => this.post(JSON.stringify({ number, method: "SEND", body })),
      close: () => this.#close(number),
    };
  }

  /** @param {{number: number, frame?: unknown, error?: Refusal}} answer */
  hear({ number, frame, error }) {
    const waiter = this.#open.get(number);
    if (!error) return waiter?.frame(frame);
    this.#open.delete(number);
    waiter?.closed(error);
  }

  /**
   * For when the channel is lost.
   * @param {Refusal} error its code is "interrupted" if another has taken the channel's place
   */
  endAll(error) {
    for (const number of [...this.#open.keys()]) this.hear({ number, error });
  }

  /**
   * @param {object} message
   * @param {string} path
   * @param {Query | undefined} values
   * @param {Waiter} waiter
   * @param {Uint8Array} [file]
   */
  #begin(message, path, values, waiter, file) {
    const number = ++this.#latestNumber;
    this.#open.set(number, waiter);
    const query = Object.fromEntries(Object.entries(values ?? {}).map(([k, v]) => [k, `${v}`]));
    this.post(JSON.stringify({ number, ...message, path: `/api/${path}`, query }), file);
    return number;
  }

  /** @param {number} number */
  #close(number) {
    if (this.#open.delete(number)) this.post(JSON.stringify({ number, method: "CLOSE" }));
  }
}
