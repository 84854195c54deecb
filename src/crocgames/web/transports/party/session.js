// One page's messages to and from the host: by the relays at first, and directly whenever that works.

import { Allowance } from "./allowance.js";
import { awakeTime } from "./awake.js";
import { Direct } from "./direct.js";
import { isPacket } from "./packets.js";
import { Stream } from "./stream.js";

/** What a line of the stream begins with. */
const MESSAGE = "m";
const DESCRIPTION = "d";

const DIRECT_BEAT_MS = 1000;
/** After this long without a word, the relays are used as well. */
const DIRECT_SILENCE_MS = 2500;
const DIRECT_PIECE = 8000;
const FIRST_OFFER_AGAIN_MS = 20_000;
/** By the relays. All that is unconfirmed goes with each beat, so a beat also mends a loss. */
export const HOSTS_BEAT_MS = 4000;
const GUESTS_BEAT_MS = 8000;
const GUESTS_REPEAT_MS = 2500;
/** Less than this is confirmed only with the next packet that has another reason to go. */
const CONFIRM_AFTER = 16_000;
/** The other side is dropped once it is this far behind. It can begin afresh. */
const MOST_UNCONFIRMED = 8_000_000;

/** What each side takes from the other. A host sends whole records, and a guest only requests. */
const LIMITS = {
  host: { longestLine: 40_000, atOnce: 400, perSecond: 100 },
  guest: { longestLine: 5_000_000, atOnce: 4000, perSecond: 1000 },
};

/**
 * @typedef {object} SessionEvents
 * @property {(text: string) => void} message
 * @property {() => void} [heard] for each packet
 * @property {() => void} ended by the other side, or for its going past a limit
 */

export class Session {
  /** The other side's relays. */
  theirReach = 0;
  #stream = new Stream();
  /** @type {Direct | undefined} */
  #direct;
  #sentDirectly = 0;
  #confirmed = 0;
  #heardAt = awakeTime();
  #heardDirectlyAt = -Infinity;
  #spokeDirectlyAt = -Infinity;
  #postedAt = awakeTime();
  #offerAt = 0;
  #offerAgainMs = FIRST_OFFER_AGAIN_MS;
  #offers = new Allowance(5, 0.1);
  #packets;
  #hasMore = false;
  #isFlushing = false;
  #isClosed = false;

  /**
   * @param {"host" | "guest"} side this one
   * @param {import("./mailbox.js").Mailbox} mailbox
   * @param {string} peer the other side's key
   * @param {string} id the host chose it at random, so no packet of another session fits this one
   * @param {SessionEvents} events
   */
  constructor(side, mailbox, peer, id, events) {
    this.side = side;
    this.mailbox = mailbox;
    this.peer = peer;
    this.id = id;
    this.events = events;
    this.#packets = new Allowance(LIMITS[side].atOnce, LIMITS[side].perSecond);
  }

  get silentMs() {
    return awakeTime() - this.#heardAt;
  }

  get isDirect() {
    return awakeTime() - this.#heardDirectlyAt < DIRECT_SILENCE_MS;
  }

  /** @param {string} text */
  send(text) {
    this.#write(MESSAGE + text);
  }

  /** @param {unknown} packet */
  receive(packet, isDirect = false) {
    if (this.#isClosed) return;
    if (!this.#packets.spend()) return this.#end();
    const expected = this.side === "host" ? "to_host" : "to_guest";
    if (!isPacket(packet) || packet.type !== expected || packet.session !== this.id) return;
    const stream = this.#stream;
    const { acked } = stream;
    const lines = stream.take(packet);
    const longest = lines.reduce((most, { length }) => Math.max(most, length), stream.arriving);
    const isTooMuch = longest > LIMITS[this.side].longestLine || !this.#packets.spend(lines.length);
    if (isTooMuch) return this.#end();
    this.#heardAt = awakeTime();
    if (isDirect) this.#heardDirectlyAt = this.#heardAt;
    this.theirReach = packet.reach;
    this.events.heard?.();
    for (const line of lines) if (!this.#isClosed) this.#read(line);
    if (packet.bye) return this.#end();
    // By the relays, a long text goes a piece at a time, and each waits to be confirmed.
    const mayGoOn = this.#hasMore && stream.acked > acked;
    if (mayGoOn || packet.more || stream.received - this.#confirmed > CONFIRM_AFTER) this.flush();
  }

  tick() {
    const now = awakeTime();
    if (now - this.#spokeDirectlyAt >= DIRECT_BEAT_MS) this.#sendDirectly();
    if (this.isDirect) return;
    if (this.side === "host") {
      // All sessions beat together, so that one event serves them.
      const beat = (/** @type {number} */ time) => Math.floor(time / HOSTS_BEAT_MS);
      if (beat(now) > beat(this.#postedAt + HOSTS_BEAT_MS / 4)) this.#post();
      return;
    }
    const isAwaiting = this.#stream.written > this.#stream.acked;
    const isHostThere = this.silentMs < 2 * HOSTS_BEAT_MS;
    if (!isHostThere) return;
    if (now - this.#postedAt > (isAwaiting ? GUESTS_REPEAT_MS : GUESTS_BEAT_MS)) this.#post();
    if (now >= this.#offerAt) this.#offer();
  }

  /** On another network, a direct path may be possible that was not before. */
  tryDirectlySoon() {
    this.#offerAgainMs = FIRST_OFFER_AGAIN_MS;
    this.#offerAt = Math.min(this.#offerAt, awakeTime() + DIRECT_SILENCE_MS);
  }

  /** Sends what is due, and at least a sign of life. */
  flush() {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    queueMicrotask(() => {
      this.#isFlushing = false;
      if (this.#isClosed) return;
      this.#sendDirectly();
      if (!this.isDirect) this.#post();
    });
  }

  /** It says goodbye, so that the other side need not wait to find out. */
  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#sendDirectly();
    // The channel may close before that has left.
    this.#post();
    this.#dropDirect();
  }

  #end() {
    this.close();
    this.events.ended();
  }

  /** @param {string} line */
  #write(line) {
    this.#stream.write(line);
    if (this.#stream.written - this.#stream.acked > MOST_UNCONFIRMED) this.#end();
    else this.flush();
  }

  /** @param {string} line */
  #read(line) {
    if (line[0] === MESSAGE) this.events.message(line.slice(1));
    else if (line[0] === DESCRIPTION) this.#negotiate(line.slice(1)).catch(() => {});
  }

  /**
   * @param {number} most
   * @param {number} [sent]
   * @returns {import("./packets.js").Data}
   */
  #packet(most, sent) {
    const piece = this.#stream.piece(most, sent);
    [this.#confirmed, this.#hasMore] = [piece.ack, piece.more];
    return {
      type: this.side === "host" ? "to_guest" : "to_host",
      session: this.id,
      reach: this.mailbox.reach,
      bye: this.#isClosed,
      ...piece,
    };
  }

  #post() {
    this.#postedAt = awakeTime();
    const reach = this.theirReach & this.mailbox.reach || -1;
    this.mailbox.post(this, { to: this.peer, reach, packet: (most) => this.#packet(most) });
  }

  #sendDirectly() {
    while (this.#direct?.hasRoom) {
      const packet = this.#packet(DIRECT_PIECE, this.#sentDirectly);
      this.#direct.send(packet);
      this.#spokeDirectlyAt = awakeTime();
      this.#sentDirectly = packet.from + packet.data.length;
      if (!packet.more) return;
    }
  }

  #offer() {
    this.#offerAt = awakeTime() + this.#offerAgainMs;
    this.#offerAgainMs *= 2;
    // Where WebRTC is missing or forbidden, the relays go on carrying everything.
    this.#describe().catch(() => {});
  }

  /** @param {string} json the other side's offer or answer */
  async #negotiate(json) {
    const description = String(JSON.parse(json));
    if (this.side === "guest") await this.#direct?.accept(description);
    else if (this.#offers.spend()) await this.#describe(description);
  }

  /** @param {string} [offer] */
  async #describe(offer) {
    this.#dropDirect();
    const direct = new Direct({
      opened: () => {
        this.#offerAgainMs = FIRST_OFFER_AGAIN_MS;
        this.#sendDirectly();
      },
      heard: (packet) => this.receive(packet, true),
      lost: () => {
        this.#dropDirect();
        this.flush();
      },
    });
    this.#direct = direct;
    const description = await direct.describe(offer);
    if (this.#direct === direct) this.#write(DESCRIPTION + JSON.stringify(description));
  }

  #dropDirect() {
    this.#direct?.close();
    this.#direct = undefined;
    this.#sentDirectly = 0;
    this.#heardDirectlyAt = -Infinity;
  }
}
