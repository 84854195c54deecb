// Getting a party's link by its six digits, for a TV with no camera.
//
// Anyone can guess six digits, so the host confirms. Both screens show a number that is made from
// both keys and two nonces. The asker commits to its nonce before it sees the host's, so nobody in
// between can make the numbers agree. Bluetooth pairs devices in the same way.

import { Refused } from "../../base/refusals.js";
import { workerTransport } from "../worker/transport.js";
import { Allowance } from "./allowance.js";
import { hostKeyOf } from "./known-parties.js";
import { generateSecretKey } from "./libraries.js";
import { Mailbox } from "./mailbox.js";
import { isPacket } from "./packets.js";
import { digest, newNonce } from "./sealing.js";
import { partyEvents } from "./transport.js";

const REPEAT_MS = 2500;
/** Repeats with no word from a host. */
const MOST_CALLS = 5;
const ASKERS_KEPT = 8;

/**
 * @typedef {{number: string, decide(verdict: "player" | "big_screen" | ""): void,
 *   withdrawn: AbortSignal}} CodeQuestion
 * @typedef {import("./packets.js").Verdict} Verdict
 * @typedef {{commitment: string, challenge: string, at: number, isAsked?: boolean,
 *   verdict?: Verdict}} Asker
 */

/** @param {string} code */
const topicOf = (code) => digest(`code ${code}`);

/** @param {string[]} parts the host's key and nonce, and the asker's */
function checkNumber(...parts) {
  const number = Number.parseInt(digest(parts.join(" ")).slice(0, 8), 16) % 10_000;
  return `${number}`.padStart(4, "0");
}

/**
 * @param {string} code
 * @param {(number: string) => void} show
 * @param {AbortSignal} stop
 * @returns {Promise<Verdict>}
 */
export function askForParty(code, show, stop) {
  const nonce = newNonce();
  let [host, calls] = ["", 0];
  return new Promise((resolve, reject) => {
    const mailbox = new Mailbox(generateSecretKey(), (from, packet) => {
      if (!isPacket(packet)) return;
      if (packet.type === "challenge" && !host) {
        host = from;
        show(checkNumber(host, packet.nonce, mailbox.address, nonce));
        ask();
      } else if (packet.type === "verdict" && from === host) {
        end(hostKeyOf(packet.table) === host ? "" : "not_let_in");
        resolve(packet);
      }
    });
    const ask = () => {
      if (host) mailbox.postEverywhere(host, { type: "response", nonce });
      else mailbox.call(topicOf(code), digest(nonce));
    };
    const timer = setInterval(() => {
      if (host || ++calls < MOST_CALLS) ask();
      else end(mailbox.reach ? "no_party" : "no_relay");
    }, REPEAT_MS);
    const end = (/** @type {string} */ refusal) => {
      clearInterval(timer);
      mailbox.close();
      if (refusal) reject(new Refused({ code: refusal }));
    };
    mailbox.addEventListener("change", ask);
    stop.addEventListener("abort", () => end("not_now"));
  });
}

/** The host's end. */
export class CodeDesk {
  /** @type {Map<string, Asker>} */
  #askers = new Map();
  /** The one question that the host's screen shows. */
  #asking = { from: "", question: new AbortController(), timer: 0 };
  /** Each new asker is one guess at the number, and may be a dialog on the host's screen. */
  #allowance = new Allowance(6, 0.1);

  /**
   * @param {Mailbox} mailbox
   * @param {string} id
   */
  constructor(mailbox, id) {
    this.mailbox = mailbox;
    this.id = id;
    this.#look().then(({ short_code: code }) => {
      if (code) mailbox.listen(topicOf(code), (from, note) => this.#hearCall(from, note));
    }, Boolean);
  }

  /**
   * @param {string} from
   * @param {string} nonce
   */
  async hearResponse(from, nonce) {
    const asker = this.#askers.get(from);
    if (asker?.commitment !== digest(nonce)) return;
    if (asker.verdict) this.mailbox.postEverywhere(from, asker.verdict);
    if (!asker.isAsked) {
      this.#asking.question.abort();
      clearTimeout(this.#asking.timer);
      this.#asking = { from, question: new AbortController(), timer: 0 };
    }
    const asking = this.#asking;
    // An asker repeats itself for as long as it waits.
    if (asking.from === from) {
      clearTimeout(asking.timer);
      asking.timer = setTimeout(() => asking.question.abort(), MOST_CALLS * REPEAT_MS);
    }
    if (asker.isAsked) return;
    asker.isAsked = true;
    /** @type {CodeQuestion["decide"]} */
    const decide = (as) => {
      asker.verdict = { type: "verdict", table: as && this.id, big_screen: as === "big_screen" };
      this.mailbox.postEverywhere(from, asker.verdict);
    };
    const isLocked = await this.#look().then(({ locked }) => locked, Boolean);
    const withdrawn = asking.question.signal;
    if (isLocked || withdrawn.aborted) return decide("");
    const number = checkNumber(this.mailbox.address, asker.challenge, from, nonce);
    partyEvents.dispatchEvent(new CustomEvent("code", { detail: { number, decide, withdrawn } }));
  }

  /** @returns {Promise<Snapshot>} */
  #look() {
    const asking = { query: { onlooker: true }, inBackground: true };
    return workerTransport.request(`tables/${this.id}`, asking);
  }

  /**
   * @param {string} from
   * @param {string} commitment
   */
  #hearCall(from, commitment) {
    if (!this.mailbox.canWriteTo(from)) return;
    if (!this.#askers.has(from) && this.#allowance.spend())
      this.#askers.set(from, { commitment, challenge: newNonce(), at: performance.now() });
    const [oldest] = this.#askers.keys();
    if (this.#askers.size > ASKERS_KEPT) this.#askers.delete(oldest);
    const asker = this.#askers.get(from);
    // Of two tabs, the one in sight must be the one to ask, so a hidden one lets a call go by.
    if (!asker || (document.hidden && performance.now() - asker.at < REPEAT_MS / 2)) return;
    this.mailbox.postEverywhere(from, { type: "challenge", nonce: asker.challenge });
  }
}
