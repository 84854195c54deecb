// The one connection to a table. It mends itself, and repeats a move until that is answered.

import { FINAL, isRefusal, newKey } from "../base/refusals.js";
import { poll } from "./http/polling.js";
import { api } from "./http/requests.js";

const PING_MS = 5000;
const PATIENCE_MS = 3000;
const MAX_RETRY_MS = 4000;
/** Sockets that fail in a row before plain requests are tried in their place. */
const SOCKET_TRIES = 2;

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Actions["moves"] | undefined} */
  #unanswered;
  /** @type {AbortController | undefined} */
  #polling;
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
    const options = { signal: this.#closing.signal };
    const wake = () => document.hidden || this.#probe();
    // A big screen's tab makes no sound while it is hidden, so the phones must be told.
    const onVisibility = listener.isBigScreen ? () => this.#open() : wake;
    document.addEventListener("visibilitychange", onVisibility, options);
    addEventListener("online", wake, options);
    addEventListener("pageshow", wake, options);
    this.#open();
  }

  /**
   * @param {number} version
   * @param {string} move
   */
  send(version, move) {
    this.#unanswered = { version, move, key: newKey() };
    this.#sendMove();
  }

  close() {
    this.#closing.abort();
    this.#drop();
  }

  #query = () => {
    const { isBigScreen = false, reaction } = this.listener;
    const isOn = isBigScreen && !document.hidden;
    return `onlooker=${this.asOnlooker}&big_screen=${isOn}&reactions=${Boolean(reaction)}`;
  };

  #open() {
    this.#drop();
    const path = `api/tables/${this.id}/live?${this.#query()}`;
    let socket;
    try {
      socket = new WebSocket(new URL(path, document.baseURI.replace(/^http/, "ws")));
    } catch {
      // Some browsers and filters forbid it outright.
      return this.#poll();
    }
    this.#socket = socket;
    socket.onopen = () => this.#sendMove();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#socketFailed();
    // A slow network gets longer with each try.
    this.#after(PATIENCE_MS * (1 + Math.min(this.#failures, 3)), () => this.#socketFailed());
  }

  #socketFailed() {
    if (this.#failures + 1 < SOCKET_TRIES) this.#retry();
    else this.#poll();
  }

  #poll() {
    this.#drop();
    this.#polling = new AbortController();
    const { signal } = this.#polling;
    let isFirst = true;
    poll(this.id, this.asOnlooker, this.#query, signal, (frame) => {
      if (isFirst) this.#sendMove();
      isFirst = false;
      this.#receive(frame);
    }).catch((error) => {
      if (signal.aborted) return;
      if (FINAL.includes(error.code)) this.#receive(error);
      else this.#retry();
    });
  }

  #sendMove() {
    const move = this.#unanswered;
    if (!move) return;
    const polling = this.#polling;
    if (!polling) return this.#ask(JSON.stringify(move));
    // The move's snapshot comes with the next poll, in its order among the others.
    api.act(this.id, "moves", move).catch((error) => {
      if (polling.signal.aborted) return;
      if (isRefusal(error, "offline")) this.#retry();
      else this.#receive(error);
    });
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#polling?.abort();
    this.#polling = undefined;
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #retry() {
    this.#drop();
    this.listener.status(false);
    // Spread out, so that a restarted server is not met by every phone at once.
    const wait = Math.min(MAX_RETRY_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#open());
  }

  /** A socket that a sleeping phone left behind still looks open, so only an answer counts. */
  #probe() {
    if (this.#socket) this.#ask("ping");
    else if (!this.#polling) this.#open();
  }

  /** @param {string} frame */
  #ask(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(frame);
    this.#after(PATIENCE_MS, () => this.#retry());
  }

  /** @param {Snapshot | Reaction | {pong: number} | Refusal} frame */
  #receive(frame) {
    // It is no answer to a move or a ping, so their time runs on.
    if ("reaction" in frame) return this.listener.reaction?.(frame);
    this.#after(PING_MS, () => this.#probe());
    if ("pong" in frame) return;
    if ("version" in frame) {
      this.#failures = 0;
      if (frame.played_version > (this.#unanswered?.version ?? -1)) this.#unanswered = undefined;
      this.listener.status(true);
      this.listener.snapshot(frame);
    } else {
      this.#unanswered = undefined;
      if (FINAL.includes(frame.code)) this.close();
      this.listener.refused(frame);
    }
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
