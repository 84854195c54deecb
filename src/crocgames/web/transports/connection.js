// The one connection to a table, over any transport. It mends itself, and repeats a move until
// that is answered.

import { FINAL, newKey } from "../base/refusals.js";
import { transportOf } from "./transport.js";

const PING_MS = 5000;
const PATIENCE_MS = 3000;
const MAX_RETRY_MS = 4000;
/** Lines that fail in a row before the transport's next kind of line is tried. */
const TRIES = 2;
/** A move that has been lost so often may be the cause, and the player is asked again. */
const MOST_SENDS = 5;

export class Connection {
  /** @type {Line | undefined} */
  #line;
  /** Whether the line has brought a snapshot. */
  #isOpen = false;
  /** @type {{move: Actions["moves"], sends: number} | undefined} */
  #unanswered;
  #failures = 0;
  #timer = 0;
  #closing = new AbortController();

  /**
   * @param {string} id
   * @param {boolean} asOnlooker
   * @param {Listener} listener
   */
  constructor(id, asOnlooker, listener) {
    this.id = id;
    this.asOnlooker = asOnlooker;
    this.listener = listener;
    this.transport = transportOf(id);
    const options = { signal: this.#closing.signal };
    const wake = () => document.hidden || this.#probe();
    // A big screen's tab makes no sound while it is hidden, so the phones must be told.
    const minds = listener.isBigScreen || !this.transport.can.playWhileHidden;
    document.addEventListener("visibilitychange", minds ? () => this.#open() : wake, options);
    addEventListener("online", wake, options);
    addEventListener("pageshow", wake, options);
    this.#open();
  }

  /**
   * @param {number} version
   * @param {string} move
   */
  send(version, move) {
    this.#unanswered = { move: { version, move, key: newKey() }, sends: 0 };
    this.#sendMove();
  }

  close() {
    this.#closing.abort();
    this.#drop();
  }

  /**
   * @param {number} kind which of the transport's lines
   * @returns {void}
   */
  #open(kind = 0) {
    this.#drop();
    // With no line nobody is at the table, so its bots and its clock wait.
    if (document.hidden && !this.transport.can.playWhileHidden) return;
    const { lines } = this.transport;
    const { isBigScreen = false, reaction } = this.listener;
    const query = {
      onlooker: this.asOnlooker,
      big_screen: isBigScreen && !document.hidden,
      reactions: Boolean(reaction),
    };
    const closed = (/** @type {Refusal | void} */ error) => {
      if (error && FINAL.includes(error.code)) this.#receive(error);
      else if (kind + 1 < lines.length && this.#failures + 1 >= TRIES) this.#open(kind + 1);
      else this.#retry();
    };
    this.#line = lines[kind](this.id, query, {
      frame: (frame) => this.#receive(frame),
      closed,
      stalled: (trouble) => this.listener.status(!trouble && this.#isOpen, trouble),
    });
    if (!this.#line) return this.#open(kind + 1);
    // A slow network gets longer with each try.
    this.#unlessAnswered(PATIENCE_MS * (1 + Math.min(this.#failures, 3)), closed);
  }

  #sendMove() {
    const unanswered = this.#unanswered;
    if (!unanswered || !this.#isOpen) return;
    if (unanswered.sends++ < MOST_SENDS) this.#ask(JSON.stringify(unanswered.move));
    else this.#receive({ code: "not_now" });
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#line?.close();
    this.#line = undefined;
    this.#isOpen = false;
  }

  #retry() {
    this.#drop();
    this.listener.status(false);
    // Spread out, so that a restarted server is not met by every phone at once.
    const wait = Math.min(MAX_RETRY_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#open(), wait);
  }

  /** A line that a sleeping phone left behind still looks open, so only an answer counts. */
  #probe() {
    if (!this.#line) this.#open();
    else if (this.#isOpen && this.#line.needsPings) this.#ask("ping");
  }

  /** @param {string} text */
  #ask(text) {
    this.#unlessAnswered(PATIENCE_MS, () => this.#retry());
    this.#line?.send(text);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    // It is no answer to a move or a ping, so their time runs on.
    if ("reaction" in frame) return this.listener.reaction?.(frame);
    this.#unlessAnswered(PING_MS, () => this.#probe());
    if ("pong" in frame) return;
    if (!("version" in frame)) {
      this.#unanswered = undefined;
      if (FINAL.includes(frame.code)) this.close();
      return this.listener.refused(frame);
    }
    this.#failures = 0;
    if (frame.played_version > (this.#unanswered?.move.version ?? -1)) this.#unanswered = undefined;
    if (!this.#isOpen) {
      this.#isOpen = true;
      this.#sendMove();
    }
    this.listener.status(true);
    this.listener.snapshot(frame);
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #unlessAnswered(ms, action) {
    clearTimeout(this.#timer);
    if (this.#line?.needsPings) this.#timer = setTimeout(action, ms);
  }
}
