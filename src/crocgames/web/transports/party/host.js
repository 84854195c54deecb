// The host's side of a party: it knows each guest by her key, and passes her messages to Python.

import { Refused } from "../../base/refusals.js";
import { RELEASE } from "../../base/site.js";
import { withTimeLimit } from "../../base/time-limit.js";
import { python, tellOfGuest } from "../worker/python.js";
import { workerTransport } from "../worker/transport.js";
import { Allowance } from "./allowance.js";
import { awakeTime } from "./awake.js";
import { hostKeyOf, LISTED_HOURS, noteParty, ownKeyAt } from "./known-parties.js";
import { bytesToHex, generateSecretKey, hexToBytes } from "./libraries.js";
import { Mailbox } from "./mailbox.js";
import { isPacket } from "./packets.js";
import { digest, newNonce } from "./sealing.js";
import { Session } from "./session.js";
import { CodeDesk } from "./short-code.js";
import { partyEvents } from "./transport.js";

const REACH_MS = 8000;
/** More than two of a relayed guest's beats. */
const GUEST_SILENCE_MS = 20_000;
/** With no guest and no screen of its own for so long, the party stops using the relays. */
const IDLE_MS = 300_000;
/** Long enough to open a socket again. */
const CUT_OFF_MS = 2000;
const MOST_SESSIONS = 48;
const MOST_SESSIONS_A_DEVICE = 4;
const GUESTS_REMEMBERED = 100;

/** @type {Map<string, Host>} by table */
const hosts = new Map();

/** @param {string} id a table whose key this device has */
export function hostAt(id) {
  const secret = () => hexToBytes(ownKeyAt(hostKeyOf(id) ?? "").read().secret ?? "");
  return hosts.get(id) ?? new Host(secret()).serve(id);
}

/** @param {string} id */
export function stopHosting(id) {
  hosts.get(id)?.close();
}

/**
 * Nothing is made unless a relay is in reach, and the key can be stored.
 * @param {Api["NewTable"]} body
 * @returns {Promise<Snapshot>}
 */
export async function openParty(body) {
  const secret = generateSecretKey();
  const host = new Host(secret);
  const hostKey = host.mailbox.address;
  try {
    await host.checkReach();
    if (!ownKeyAt(hostKey).write({ secret: bytesToHex(secret), isHosts: true }))
      throw new Refused({ code: "unavailable", reason: "host_storage" });
    const table = await workerTransport.request("parties", { body, query: { host_key: hostKey } });
    // At once, since its link is shown before any screen has heard from the table.
    noteParty(table, LISTED_HOURS.unfinished);
    host.serve(table.id);
    return table;
  } catch (error) {
    host.close();
    throw error;
  }
}

class Host {
  id = "";
  /** @type {Map<string, Session>} */
  sessions = new Map();
  /** @type {Map<Session, string>} those that have yet to answer their welcome, with its nonce */
  #welcomed = new Map();
  /** @type {CodeDesk | undefined} */
  #codeDesk;
  #hellos = new Allowance(100, 20);
  /** @type {Set<(trouble: Trouble | undefined) => void>} */
  #screens = new Set();
  #reachableAt = awakeTime();
  /** @type {Trouble | undefined} */
  #trouble;
  #usedAt = awakeTime();
  #closing = new AbortController();

  /** @param {Uint8Array} secret */
  constructor(secret) {
    this.mailbox = new Mailbox(secret, (from, packet) => this.#receive(from, packet));
  }

  /** @param {string} id */
  serve(id) {
    this.id = id;
    hosts.set(id, this);
    const { mailbox } = this;
    const options = { signal: this.#closing.signal };
    // Guests who have been waiting ask only now and then, unless they hear this.
    const announce = () => mailbox.call(digest(`party ${id}`), newNonce());
    for (const type of ["change", "wake"]) mailbox.addEventListener(type, announce);
    mailbox.addEventListener("change", () => this.#each((session) => session.flush()));
    mailbox.addEventListener("tick", () => this.#tick());
    python.addEventListener("guests", (event) => this.#hear(event), options);
    python.addEventListener("restart", () => this.#dropAll(), options);
    addEventListener("pagehide", () => this.#dropAll(), options);
    announce();
    this.#codeDesk = new CodeDesk(mailbox, id);
    return this;
  }

  checkReach() {
    return withTimeLimit(this.mailbox.whenInReach(), REACH_MS).catch(() => {
      throw new Refused({ code: "no_relay" });
    });
  }

  /** For a screen that shows the party. It calls what is returned when it is left. */
  keepOpen(/** @type {(trouble: Trouble | undefined) => void} */ tell) {
    this.#screens.add(tell);
    if (this.#trouble) tell(this.#trouble);
    return () => void this.#screens.delete(tell);
  }

  close() {
    this.#dropAll();
    this.#closing.abort();
    this.mailbox.close();
    hosts.delete(this.id);
  }

  /**
   * @param {string} from
   * @param {unknown} packet
   */
  #receive(from, packet) {
    if (!isPacket(packet)) return;
    if (packet.type === "hello") this.#greet(from, packet);
    else if (packet.type === "response") this.#codeDesk?.hearResponse(from, packet.nonce);
    else if (packet.type === "to_host") {
      const session = this.sessions.get(packet.session);
      if (session?.peer === from) session.receive(packet);
    }
  }

  /**
   * @param {string} from
   * @param {import("./packets.js").Hello} hello
   */
  #greet(from, { table, release, nonce, session: held, reach }) {
    // A relay knows the host's key, but not the rest of the table's id.
    if (!this.id || table !== this.id || !this.#hellos.spend()) return;
    const known = this.sessions.get(held);
    if (known?.peer === from) return Object.assign(known, { theirReach: reach }).flush();
    const isSame = release === RELEASE;
    if (!isSame) partyEvents.dispatchEvent(new CustomEvent("release", { detail: "host" }));
    const session = isSame ? this.#sessionFor(from, nonce) : "";
    if (isSame && !session) return;
    const welcome = { type: "welcome", nonce, release: RELEASE, session };
    const packet = () => ({ ...welcome, reach: this.mailbox.reach });
    this.mailbox.post(from, { to: from, reach: reach & this.mailbox.reach || -1, packet });
  }

  /**
   * Its id, or "" if there is no room.
   * @param {string} device
   * @param {string} nonce
   */
  #sessionFor(device, nonce) {
    const own = [...this.sessions.values()].filter(({ peer }) => peer === device);
    const again = own.find((session) => this.#welcomed.get(session) === nonce);
    if (again) return again.id;
    // A hello can be replayed, so only a session that has never answered makes way for a new one.
    const isDeviceFull = own.length >= MOST_SESSIONS_A_DEVICE;
    if (isDeviceFull || this.sessions.size >= MOST_SESSIONS) {
      const rivals = isDeviceFull ? own : [...this.sessions.values()];
      const spare = rivals.find((session) => this.#welcomed.has(session));
      if (!spare) return "";
      this.#drop(spare);
    }
    const session = new Session("host", this.mailbox, device, newNonce(), {
      heard: () => this.#welcomed.delete(session) && this.#arrive(session),
      message: (text) => tellOfGuest({ type: "said", session: session.id, text }),
      ended: () => this.#drop(session),
    });
    this.sessions.set(session.id, session);
    this.#welcomed.set(session, nonce);
    return session.id;
  }

  /** @param {Session} session */
  #arrive({ id: session, peer: device }) {
    const isKnown = ownKeyAt(this.mailbox.address).read().guests?.includes(device) ?? false;
    tellOfGuest({ type: "arrived", session, table: this.id, device, has_been_here: isKnown });
  }

  /** @param {Event} event from Python */
  #hear(event) {
    const { admitted, for_guests: texts = [] } = /** @type {CustomEvent} */ (event).detail;
    for (const [id, text] of texts) this.sessions.get(id)?.send(text);
    const device = this.sessions.get(admitted)?.peer;
    if (device) this.#remember(device);
    if (!texts.length) this.mailbox.tick();
  }

  /** So that a lock does not shut out a big screen that reloads. @param {string} device */
  #remember(device) {
    const stored = ownKeyAt(this.mailbox.address);
    const { guests = [], ...key } = stored.read();
    if (!guests.includes(device))
      stored.write({ ...key, guests: [...guests, device].slice(-GUESTS_REMEMBERED) });
  }

  #tick() {
    this.#each((session) => {
      if (session.silentMs > GUEST_SILENCE_MS) this.#drop(session);
      else if (!this.#welcomed.has(session)) session.tick();
    });
    this.#noteTrouble();
    if (this.#screens.size || this.sessions.size) this.#usedAt = awakeTime();
    else if (awakeTime() - this.#usedAt > IDLE_MS) this.close();
  }

  /** While no guest can reach this device, Python holds the table's bots and its clock. */
  #noteTrouble() {
    const isReachable = this.mailbox.reach || [...this.sessions.values()].some((s) => s.isDirect);
    if (isReachable) this.#reachableAt = awakeTime();
    const trouble = awakeTime() - this.#reachableAt > CUT_OFF_MS ? "cut_off" : undefined;
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    tellOfGuest({ type: "cut_off", table: this.id, is_cut_off: Boolean(trouble) });
    for (const tell of this.#screens) tell(trouble);
  }

  /** @param {(session: Session) => void} action */
  #each(action) {
    for (const session of [...this.sessions.values()]) action(session);
  }

  /** @param {Session} session */
  #drop(session) {
    this.sessions.delete(session.id);
    if (this.#welcomed.delete(session)) return;
    session.close();
    tellOfGuest({ type: "left", session: session.id });
  }

  #dropAll() {
    this.#each((session) => this.#drop(session));
    this.mailbox.sendNow();
  }
}
