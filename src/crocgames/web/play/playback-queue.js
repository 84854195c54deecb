// The one queue that shows what happened, in order.

import { hurry } from "../dom/motion.js";

/** With so many items waiting, animations run faster, and then are skipped. */
const HURRY_FROM = 4;
const SKIP_FROM = 16;

/** @template T */
export class PlaybackQueue {
  /** @type {T[]} */
  #waiting = [];
  #running = false;

  /**
   * @param {(item: T, animated: boolean) => Promise<void>} present
   * @param {() => void} onIdle called whenever nothing more is waiting
   */
  constructor(present, onIdle) {
    this.present = present;
    this.onIdle = onIdle;
  }

  get running() {
    return this.#running;
  }

  /** @param {T} item */
  async add(item) {
    this.#waiting.push(item);
    if (this.#running) return;
    this.#running = true;
    try {
      for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
        const behind = this.#waiting.length;
        hurry(behind >= HURRY_FROM);
        await this.present(next, behind < SKIP_FROM && !document.hidden);
      }
    } finally {
      this.#running = false;
      hurry(false);
    }
    this.onIdle();
  }

  clear() {
    this.#waiting = [];
  }
}
