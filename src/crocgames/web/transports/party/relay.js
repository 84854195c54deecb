// One socket to a Nostr relay, which passes events on to whoever is subscribed (NIP-01).

import { Allowance } from "./allowance.js";
import { awakeTime } from "./awake.js";
import { parsed } from "./packets.js";

/** In the range that relays pass on and do not keep. */
export const KIND = 27_318;
/** Public relays commonly take 60 events a minute. */
const BURST = 15;
const EVENTS_A_SECOND = 0.75;
const PATIENCE_MS = 3000;
const CHECK_MS = 30_000;
const MOST_RETRY_MS = 6000;
/** After a refusal for being too quick. It doubles while the refusals go on. */
const FIRST_PAUSE_MS = 5000;
/** After any other refusal, such as a demand for payment. */
const LONGEST_PAUSE_MS = 600_000;
const LONGEST_MESSAGE = 100_000;

/**
 * @typedef {{id: string, pubkey: string, tags: string[][], content: string}} NostrEvent
 * @typedef {object} Subscriber
 * @property {() => string[]} topics
 * @property {() => NostrEvent} probe an event that should come straight back
 * @property {(event: unknown) => void} hear
 * @property {() => void} changed `isUp` has
 */

export class Relay {
  /** Whether it has shown that it passes our events on. Some take them and do nothing. */
  isUp = false;
  allowance = new Allowance(BURST, EVENTS_A_SECOND);
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<string, () => void>} what to do for each event that turns out to be lost */
  #unconfirmed = new Map();
  #probe = "";
  /** When the relay must have spoken again, or 0 if nothing is awaited. */
  #dueAt = 0;
  #heardAt = 0;
  #retryAt = 0;
  #failures = 0;
  #pausedUntil = 0;
  #pause = FIRST_PAUSE_MS;

  /**
   * @param {string} url
   * @param {Subscriber} subscriber
   */
  constructor(url, subscriber) {
    this.url = url;
    this.subscriber = subscriber;
  }

  get isReady() {
    return this.isUp && !this.#isPaused && this.allowance.left >= 1;
  }

  get #isPaused() {
    return performance.now() < this.#pausedUntil;
  }

  tick() {
    const now = awakeTime();
    if (!this.#socket) {
      if (now >= this.#retryAt && !this.#isPaused) this.#open();
    } else if (this.#dueAt && now > this.#dueAt) this.#fail();
    else if (!this.#dueAt && now - this.#heardAt > CHECK_MS) this.subscribe();
  }

  /** After a sleep or on another network, a socket that looks open may be dead. */
  check() {
    this.#failures = this.#retryAt = 0;
    if (this.#socket) this.subscribe();
    else this.tick();
  }

  /** The relay answers, so this also shows that it is still there. */
  subscribe() {
    this.#send(["REQ", "party", { kinds: [KIND], "#p": this.subscriber.topics(), limit: 0 }]);
  }

  /**
   * @param {NostrEvent} event
   * @param {() => void} [lost]
   */
  publish(event, lost = () => {}) {
    this.allowance.spend();
    this.#unconfirmed.set(event.id, lost);
    // A relay that confirms nothing must not fill the memory.
    if (this.#unconfirmed.size > BURST) this.#unconfirmed.delete([...this.#unconfirmed.keys()][0]);
    this.#send(["EVENT", event]);
  }

  close() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null });
    this.#socket?.close();
    this.#socket = undefined;
    this.#probe = "";
    this.isUp = false;
  }

  #open() {
    try {
      this.#socket = new WebSocket(this.url);
    } catch {
      return this.#fail(); // Some browsers and filters forbid it outright.
    }
    // A slow network gets longer with each try.
    this.#dueAt = awakeTime() + PATIENCE_MS * (2 + Math.min(this.#failures, 3));
    this.#socket.onopen = () => this.subscribe();
    this.#socket.onclose = () => this.#fail();
    this.#socket.onmessage = ({ data }) => {
      const message = parsed(data, LONGEST_MESSAGE);
      if (Array.isArray(message)) this.#hear(message);
    };
  }

  /** @param {unknown[]} message */
  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#dueAt ||= awakeTime() + PATIENCE_MS;
    this.#socket.send(JSON.stringify(message));
  }

  /** @param {Json[]} message */
  #hear([type, subject, detail, reason]) {
    this.#heardAt = awakeTime();
    if (type === "OK" || type === "CLOSED") {
      const lost = this.#unconfirmed.get(subject);
      this.#unconfirmed.delete(subject);
      const refusal = type === "CLOSED" ? `${detail}` : detail === false && `${reason}`;
      if (refusal === false) this.#pause = FIRST_PAUSE_MS;
      else this.#obey(refusal, type === "CLOSED" || subject === this.#probe, lost);
    } else if (type === "EOSE" && !this.#probe) {
      const probe = this.subscriber.probe();
      this.#probe = probe.id;
      this.publish(probe);
    } else if (type === "EVENT" && detail?.id === this.#probe) {
      this.#failures = 0;
      this.isUp = true;
      this.subscriber.changed();
    } else if (type === "EVENT") this.subscriber.hear(detail);
    if (this.isUp) this.#dueAt = 0;
  }

  /**
   * @param {string} refusal
   * @param {boolean} isFatal whether the socket is of no more use
   * @param {() => void} [lost]
   */
  #obey(refusal, isFatal, lost) {
    if (refusal.startsWith("duplicate:")) return;
    const isForGood = /^(blocked|restricted|auth-required|pow):/.test(refusal);
    this.#pausedUntil = performance.now() + (isForGood ? LONGEST_PAUSE_MS : this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    if (isFatal || isForGood) this.#fail();
    lost?.();
  }

  #fail() {
    const wasUp = this.isUp;
    this.close();
    this.#retryAt = awakeTime() + Math.min(MOST_RETRY_MS, 500 * (2 ** this.#failures++ - 1));
    const lost = [...this.#unconfirmed.values()];
    this.#unconfirmed.clear();
    if (wasUp) this.subscriber.changed();
    for (const sendAgain of lost) sendAgain();
  }
}
