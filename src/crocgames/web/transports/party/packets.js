// The shape of everything that arrives from a relay or another device. The rest is dropped unread.

import { Validator } from "./libraries.js";

/**
 * @typedef {{type: "hello", table: string, release: string, nonce: string, session: string,
 *   reach: number}} Hello a guest asks for a session, or for a sign of life in the one that she has
 * @typedef {{type: "welcome", nonce: string, release: string, session: string,
 *   reach: number}} Welcome it has no session if the releases differ
 * @typedef {{from: number, data: string, ack: number, more: boolean}} Piece
 * @typedef {Piece & {type: "to_host" | "to_guest", session: string, reach: number,
 *   bye: boolean}} Data its type keeps a relay from passing a packet back as the other side's
 * @typedef {{type: "challenge" | "response", nonce: string}} CodeNonce
 * @typedef {{type: "verdict", table: string, big_screen: boolean}} Verdict no table means no
 * @typedef {Hello | Welcome | Data | CodeNonce | Verdict} Packet
 */

const word = { type: "string", maxLength: 100 };
const count = { type: "integer", minimum: 0, maximum: Number.MAX_SAFE_INTEGER };
const flag = { type: "boolean" };
const piece = { from: count, data: { type: "string" }, ack: count, more: flag };
const data = { ...piece, session: word, reach: count, bye: flag };

/** Every release must understand the first two, to be able to say that it is another. */
const FIELDS = {
  hello: { table: word, release: word, nonce: word, session: word, reach: count },
  welcome: { nonce: word, release: word, session: word, reach: count },
  to_host: data,
  to_guest: data,
  challenge: { nonce: word },
  response: { nonce: word },
  verdict: { table: word, big_screen: flag },
};

const packets = new Map(Object.entries(FIELDS).map(([type, fields]) => [type, having(fields)]));
const event = having({
  pubkey: { type: "string", pattern: "^[0-9a-f]{64}$" },
  tags: { type: "array", maxItems: 100, items: { type: "array", maxItems: 5, items: word } },
  content: { type: "string" },
});

/** @param {object} fields */
function having(fields) {
  const properties = /** @type {Json} */ (fields);
  return new Validator({ type: "object", properties, required: Object.keys(fields) });
}

/**
 * @param {Json} value
 * @returns {value is Packet}
 */
export function isPacket(value) {
  return packets.get(value?.type)?.validate(value).valid ?? false;
}

/**
 * @param {unknown} value
 * @returns {value is import("./relay.js").NostrEvent}
 */
export function isEvent(value) {
  return event.validate(value ?? null).valid;
}

/**
 * Nothing for what is no JSON, or too long.
 * @param {unknown} text
 * @returns {Json}
 */
export function parsed(text, longest = Infinity) {
  try {
    return typeof text === "string" && text.length <= longest ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
