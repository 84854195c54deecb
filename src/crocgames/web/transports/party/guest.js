// A guest's side of a party: it finds the host, and finds her again whenever she falls silent.

import { fetchFile } from "../../base/files.js";
import { isRefusal, Refused } from "../../base/refusals.js";
import { presentTable, RELEASE } from "../../base/site.js";
import { Messages } from "../messages.js";
import { answerChecker } from "./answers.js";
import { awakeTime } from "./awake.js";
import { hostKeyOf, ownKeyAt } from "./known-parties.js";
import { bytesToHex, generateSecretKey, hexToBytes } from "./libraries.js";
import { Mailbox } from "./mailbox.js";
import { isPacket, parsed } from "./packets.js";
import { digest, isPublicKey, newNonce } from "./sealing.js";
import { HOSTS_BEAT_MS, Session } from "./session.js";
import { partyEvents } from "./transport.js";

const HOST_SILENCE_MS = HOSTS_BEAT_MS + 3000;
/** For how long a request waits for a host who is away, and for how long hellos are frequent. */
const PATIENCE_MS = 12_000;
const HELLO_MS = { least: 700, early: 2500, late: 10_000 };
/** Long enough for a relay to come up, so that nobody is told of trouble too soon. */
const QUIET_SEARCH_MS = 4000;
/** With nothing to wait for for so long, a guest stops using the relays. */
const IDLE_MS = 60_000;

/** @type {Map<string, Guest>} by table */
const guests = new Map();
/** @type {ReturnType<typeof answerChecker> | undefined} */
let isAnswerTo;

/** @param {string} id */
export async function guestAt(id) {
  if (!isPublicKey(hostKeyOf(id) ?? "")) throw new Refused({ code: "bad_link" });
  isAnswerTo ??= answerChecker(await fetchFile("answers.json", JSON.parse));
  const guest = guests.get(id) ?? new Guest(id);
  guests.set(id, guest);
  return guest;
}

/** A key for each party, so that no host or relay knows the device from another. */
function secretAt(/** @type {string} */ hostKey) {
  const stored = ownKeyAt(hostKey);
  const isNew = !/^[0-9a-f]{64}$/.test(stored.read().secret ?? "");
  if (isNew && !stored.write({ secret: bytesToHex(generateSecretKey()) }))
    partyEvents.dispatchEvent(new CustomEvent("unsaved"));
  return hexToBytes(stored.read().secret ?? "");
}

/** Fires "change" when its trouble has. */
class Guest extends EventTarget {
  /** @type {Trouble | undefined} */
  trouble = "searching";
  /** @type {Session | undefined} */
  #session;
  /** @type {string[]} what waits for a session */
  #unsent = [];
  #messages = new Messages((text) =>
    this.#session ? this.#session.send(text) : this.#unsent.push(text),
  );
  #nonce = newNonce();
  #isReleaseOther = false;
  #searchBeganAt = awakeTime();
  #helloAt = -Infinity;
  #wantsHello = false;
  #users = 0;
  #usedAt = awakeTime();
  #closing = new AbortController();

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
    this.hostKey = hostKeyOf(id) ?? "";
    const mailbox = new Mailbox(secretAt(this.hostKey), (from, packet) => {
      if (from === this.hostKey) this.#receive(packet);
    });
    this.mailbox = mailbox;
    const askNow = () => {
      this.#wantsHello = true;
      this.#tick();
    };
    mailbox.listen(digest(`party ${id}`), askNow);
    mailbox.addEventListener("change", askNow);
    mailbox.addEventListener("wake", askNow);
    mailbox.addEventListener("tick", () => this.#tick());
    const options = { signal: this.#closing.signal };
    addEventListener("online", () => this.#session?.tryDirectlySoon(), options);
    addEventListener("pagehide", () => this.#endSession(), options);
  }

  /** @type {Transport["request"]} */
  async request(path, asking) {
    const isFirstLook = path === `tables/${this.id}` && !asking.inBackground;
    const giving = new AbortController();
    const end = this.#use();
    let patientUntil = awakeTime() + PATIENCE_MS;
    // A screen that has nothing to show yet waits for as long as its player does.
    const watch = () => {
      const isAwaited = isFirstLook && presentTable() === this.id;
      if (!this.trouble) patientUntil = awakeTime() + PATIENCE_MS;
      const isOver = !isAwaited && awakeTime() > patientUntil;
      if (isOver || asking.stop?.aborted) giving.abort();
      if (isFirstLook) tellOfWait(isAwaited ? (this.trouble ?? "searching") : undefined);
    };
    this.mailbox.addEventListener("tick", watch);
    try {
      await this.#whenConnected(giving.signal);
      const answer = await this.#messages.request(path, { ...asking, stop: giving.signal });
      if (!isAnswerTo?.(path, answer, this.id)) throw new Refused({ code: "bad_request" });
      return answer;
    } catch (error) {
      if (!giving.signal.aborted || !isRefusal(error, "not_now")) throw error;
      throw new Refused({ code: this.trouble === "no_relay" ? "no_relay" : "host_away" });
    } finally {
      this.mailbox.removeEventListener("tick", watch);
      if (isFirstLook) tellOfWait(undefined);
      end();
    }
  }

  /**
   * @param {Query} query
   * @param {LineEvents} events
   * @returns {Line}
   */
  line(query, { frame, closed, stalled }) {
    const endUse = this.#use();
    const tell = () => stalled?.(this.trouble);
    const end = () => {
      this.removeEventListener("change", tell);
      endUse();
    };
    this.addEventListener("change", tell);
    if (this.trouble) tell();
    const line = this.#messages.line(this.id, query, {
      frame: (news) => isAnswerTo?.("live", news, this.id) && frame(news),
      closed(/** @type {Refusal} */ error) {
        end();
        closed(error);
      },
    });
    const close = () => {
      end();
      line.close();
    };
    return { ...line, close };
  }

  /** Gives the function that ends the use. */
  #use() {
    let isEnded = false;
    this.#users++;
    return () => {
      if (!isEnded) this.#users--;
      isEnded = true;
    };
  }

  /** A request that was given up must not be carried out later. @param {AbortSignal} stop */
  async #whenConnected(stop) {
    while (this.trouble) {
      if (stop.aborted) throw new Refused({ code: "not_now" });
      await new Promise((resolve) => {
        this.addEventListener("change", resolve, { once: true, signal: stop });
        stop.onabort = resolve;
      });
    }
  }

  /** @param {unknown} packet */
  #receive(packet) {
    if (!isPacket(packet)) return;
    if (packet.type !== "welcome") return this.#session?.receive(packet);
    if (packet.nonce !== this.#nonce) return;
    this.#isReleaseOther = packet.release !== RELEASE;
    if (this.#isReleaseOther)
      partyEvents.dispatchEvent(new CustomEvent("release", { detail: "guest" }));
    else this.#begin(packet);
    this.#tick();
  }

  /** @param {import("./packets.js").Welcome} welcome */
  #begin({ session: id, reach }) {
    this.#endSession();
    this.#nonce = newNonce();
    const session = new Session("guest", this.mailbox, this.hostKey, id, {
      message: (text) => this.#read(text),
      // A hidden page's timers are slow, so the host's beats stand in for them.
      heard: () => queueMicrotask(() => this.#tick()),
      ended: () => this.#endSession(),
    });
    this.#session = Object.assign(session, { theirReach: reach });
    for (const text of this.#unsent.splice(0)) session.send(text);
    session.flush();
  }

  /** @param {Refusal} [error] */
  #endSession(error = { code: "interrupted" }) {
    if (!this.#session) return;
    this.#session.close();
    this.mailbox.sendNow();
    this.#session = undefined;
    this.#noteTrouble();
    this.#messages.endAll(error);
  }

  /** @param {string} text */
  #read(text) {
    const answer = parsed(text);
    if (!isAnswerTo?.("message", answer, this.id)) return;
    if (answer.number) return this.#messages.hear(answer);
    // With no number it is about this device, which the host will not have.
    const { error = { code: "not_now" } } = answer;
    this.#close();
    this.#endSession(error.code === "forbidden" ? { ...error, code: "kept_out" } : error);
  }

  #tick() {
    if (this.#closing.signal.aborted) return;
    const now = awakeTime();
    this.#session?.tick();
    this.#noteTrouble();
    if (this.#users) this.#usedAt = now;
    if (now - this.#usedAt > IDLE_MS) {
      this.#endSession();
      return this.#close();
    }
    const usual = now - this.#searchBeganAt < PATIENCE_MS ? HELLO_MS.early : HELLO_MS.late;
    const wait = this.#wantsHello ? HELLO_MS.least : this.trouble ? usual : Infinity;
    if (!this.mailbox.reach || now - this.#helloAt < wait) return;
    [this.#helloAt, this.#wantsHello] = [now, false];
    if (this.#session?.isDirect) return;
    this.mailbox.postEverywhere(this.hostKey, {
      type: "hello",
      table: this.id,
      release: RELEASE,
      nonce: this.#nonce,
      session: this.#session?.id ?? "",
      reach: this.mailbox.reach,
    });
  }

  #noteTrouble() {
    const isHeard = this.#session && this.#session.silentMs < HOST_SILENCE_MS;
    if (isHeard) this.#searchBeganAt = awakeTime();
    const trouble = isHeard ? undefined : this.#cause();
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Trouble} */
  #cause() {
    if (this.#isReleaseOther) return "other_release";
    const isEarly = awakeTime() - this.#searchBeganAt < QUIET_SEARCH_MS;
    if (isEarly && this.trouble === "searching") return "searching";
    return this.mailbox.reach ? "host_away" : "no_relay";
  }

  #close() {
    this.#closing.abort();
    this.mailbox.close();
    guests.delete(this.id);
  }
}

/** @param {Trouble | undefined} trouble nothing once the wait is over */
function tellOfWait(trouble) {
  partyEvents.dispatchEvent(new CustomEvent("wait", { detail: trouble }));
}
