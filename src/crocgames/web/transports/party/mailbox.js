// Packets between devices by way of several relays. A device's address is its public key.
//
// Relays take few events. So a packet is made only when it can leave, with all that is due by then,
// and packets for several devices share an event.

import { partyHosts } from "../../base/site.js";
import { Allowance } from "./allowance.js";
import { finalizeEvent, getConversationKey, getPublicKey } from "./libraries.js";
import { isEvent } from "./packets.js";
import { KIND, Relay } from "./relay.js";
import { newNonce, seal, unseal } from "./sealing.js";

/** Of sealed text. Relays commonly take events of 64 kB. */
const LONGEST_LETTER = 16_000;
const LONGEST_EVENT = 60_000;
const MOST_UNSENT = 200;
const KEYS_KEPT = 100;
const LETTERS_REMEMBERED = 200;
const TICK_MS = 250;
/** Of a stream, in characters. Text that deflates badly is sent in smaller pieces. */
const LARGEST_PIECE = 48_000;

/**
 * @typedef {object} Letter
 * @property {string} to
 * @property {number} reach a bit for each relay that may take it
 * @property {(most: number) => object} packet with at most so many characters of a stream
 */

/** Fires "change" when its reach has, "tick" several times a second, and "wake" after a pause. */
export class Mailbox extends EventTarget {
  /** @type {Map<unknown, Letter>} */
  #unsent = new Map();
  /** @type {Map<string, Uint8Array>} by the other device's key */
  #conversationKeys = new Map();
  /** @type {Set<string>} the endings of the latest letters, which several relays may bring */
  #seen = new Set();
  /** @type {Map<string, (from: string, note: string) => void>} */
  #topics = new Map();
  /** Working out a key takes milliseconds, and anyone can send an event. */
  #strangers = new Allowance(40, 10);
  #closing = new AbortController();
  #secret;
  #relays;
  #timer;

  /**
   * @param {Uint8Array} secret
   * @param {(from: string, packet: unknown) => void} receive only `from` can have sealed the packet
   */
  constructor(secret, receive) {
    super();
    this.#secret = secret;
    this.receive = receive;
    this.address = getPublicKey(secret);
    /** @type {import("./relay.js").Subscriber} */
    const subscriber = {
      topics: () => [this.address, ...this.#topics.keys()],
      probe: () => this.#signed([this.address], [newNonce()]),
      hear: (event) => this.#hear(event),
      changed: () => this.dispatchEvent(new Event("change")),
    };
    this.#relays = partyHosts.relays.map((url) => new Relay(url, subscriber));
    const wake = () => {
      if (document.hidden) return;
      for (const relay of this.#relays) relay.check();
      this.dispatchEvent(new Event("wake"));
    };
    const options = { signal: this.#closing.signal };
    document.addEventListener("visibilitychange", wake, options);
    for (const type of ["online", "pageshow"]) addEventListener(type, wake, options);
    this.#timer = setInterval(() => this.tick(), TICK_MS);
    for (const relay of this.#relays) relay.tick();
  }

  /** A bit for each relay that is up. */
  get reach() {
    return this.#relays.reduce((bits, { isUp }, index) => bits | (Number(isUp) << index), 0);
  }

  /** Resolves once a relay is up. */
  async whenInReach() {
    while (!this.reach)
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
  }

  tick() {
    for (const relay of this.#relays) relay.tick();
    this.dispatchEvent(new Event("tick"));
    this.sendNow();
  }

  /**
   * @param {unknown} subject it replaces an unsent letter with the same
   * @param {Letter} letter
   */
  post(subject, letter) {
    if (!this.#unsent.has(subject)) queueMicrotask(() => this.sendNow());
    dropOldest(this.#unsent.set(subject, letter), MOST_UNSENT);
  }

  /** Not everything that looks like a key is one, and new ones are limited. @param {string} key */
  canWriteTo(key) {
    try {
      return (this.#conversationKeys.has(key) || this.#strangers.spend()) && !!this.#keyFor(key);
    } catch {
      return false;
    }
  }

  /**
   * For a device whose relays are not known.
   * @param {string} to
   * @param {{type: string, [field: string]: unknown}} packet
   */
  postEverywhere(to, packet) {
    for (const [index, { isUp }] of this.#relays.entries()) {
      const letter = { to, reach: 1 << index, packet: () => packet };
      if (isUp) this.post(`${to} ${packet.type} ${index}`, letter);
    }
  }

  /**
   * Anyone can read such a note, and anyone can send one.
   * @param {string} topic
   * @param {string} note
   */
  call(topic, note) {
    const event = this.#signed([topic], [note]);
    for (const relay of this.#relays) if (relay.isReady) relay.publish(event);
  }

  /**
   * @param {string} topic
   * @param {(from: string, note: string) => void} hear
   */
  listen(topic, hear) {
    this.#topics.set(topic, hear);
    for (const relay of this.#relays) relay.subscribe();
  }

  sendNow() {
    if (!this.#unsent.size) return;
    // The least used first, so that their allowances add up.
    const relays = [...this.#relays.entries()];
    relays.sort(([, one], [, other]) => other.allowance.left - one.allowance.left);
    for (const [index, relay] of relays) {
      if (relay.isReady) this.#sendBy(relay, 1 << index);
    }
  }

  close() {
    this.sendNow();
    this.#closing.abort();
    clearInterval(this.#timer);
    for (const relay of this.#relays) relay.close();
  }

  /**
   * @param {Relay} relay
   * @param {number} bit
   */
  #sendBy(relay, bit) {
    /** @type {[unknown, Letter][]} */
    const leaving = [];
    /** @type {string[]} */
    const sealed = [];
    for (const [subject, letter] of this.#unsent) {
      if (!(letter.reach & bit) || sealed.join("").length > LONGEST_EVENT - LONGEST_LETTER)
        continue;
      this.#unsent.delete(subject);
      leaving.push([subject, letter]);
      sealed.push(this.#sealed(letter));
    }
    if (!leaving.length) return;
    const addresses = leaving.map(([, { to }]) => to);
    relay.publish(this.#signed(addresses, sealed), () => {
      for (const [subject, letter] of leaving)
        if (!this.#unsent.has(subject)) this.post(subject, letter);
    });
  }

  /** @param {Letter} letter */
  #sealed({ to, packet }) {
    for (let most = LARGEST_PIECE; ; most /= 2) {
      const sealed = seal(packet(most), this.#keyFor(to));
      if (sealed.length <= LONGEST_LETTER) return sealed;
    }
  }

  /**
   * @param {string[]} addresses
   * @param {string[]} parts one for each
   */
  #signed(addresses, parts) {
    const tags = addresses.map((address) => ["p", address]);
    const event = { kind: KIND, tags, content: parts.join(" ") };
    return finalizeEvent({ ...event, created_at: Math.floor(Date.now() / 1000) }, this.#secret);
  }

  /** The event's signature is for the relay. A letter's own authentication says who wrote it. */
  #hear(/** @type {unknown} */ event) {
    if (!isEvent(event) || event.pubkey === this.address) return;
    const parts = event.content.split(" ");
    for (const [index, [, to]] of event.tags.entries()) {
      if (to === this.address) this.#open(event.pubkey, parts[index] ?? "");
      else this.#topics.get(to)?.(event.pubkey, parts[index] ?? "");
    }
  }

  /**
   * @param {string} from
   * @param {string} sealed
   */
  #open(from, sealed) {
    const ending = sealed.slice(-40);
    if (this.#seen.has(ending) || !this.canWriteTo(from)) return;
    let packet;
    try {
      packet = unseal(sealed, this.#keyFor(from));
    } catch {
      return;
    }
    dropOldest(this.#seen.add(ending), LETTERS_REMEMBERED);
    this.receive(from, packet);
  }

  /** @param {string} other */
  #keyFor(other) {
    const key = this.#conversationKeys.get(other) ?? getConversationKey(this.#secret, other);
    // Put last again, so that strangers push out only each other.
    this.#conversationKeys.delete(other);
    dropOldest(this.#conversationKeys.set(other, key), KEYS_KEPT);
    return key;
  }
}

/**
 * @template K
 * @param {Set<K> | Map<K, unknown>} items
 * @param {number} most
 */
function dropOldest(items, most) {
  const [oldest] = items.keys();
  if (items.size > most) items.delete(oldest);
}
