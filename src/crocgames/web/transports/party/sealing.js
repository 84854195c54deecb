// A packet as relays carry it: deflated, then encrypted and authenticated as NIP-44 describes.

import {
  base64,
  bytesToHex,
  decrypt,
  deflateSync,
  encrypt,
  generateSecretKey,
  getConversationKey,
  inflateSync,
  randomBytes,
  sha256,
  strFromU8,
  utf8ToBytes,
} from "./libraries.js";

/** What would inflate to more is cut short here, and so is no JSON. */
const inflated = new Uint8Array(2 ** 18);

/**
 * @param {object} packet
 * @param {Uint8Array} key that of the conversation between two devices
 */
export function seal(packet, key) {
  return encrypt(base64.encode(deflateSync(utf8ToBytes(JSON.stringify(packet)))), key);
}

/**
 * It throws unless the sealed text was made with that key.
 * @param {string} sealed
 * @param {Uint8Array} key
 * @returns {unknown}
 */
export function unseal(sealed, key) {
  return JSON.parse(strFromU8(inflateSync(base64.decode(decrypt(sealed, key)), { out: inflated })));
}

/** @param {string} text */
export function digest(text) {
  return bytesToHex(sha256(utf8ToBytes(`crocgames ${text}`)));
}

/** Only about half of all numbers are. @param {string} key */
export function isPublicKey(key) {
  try {
    return Boolean(getConversationKey(generateSecretKey(), key));
  } catch {
    return false;
  }
}

export function newNonce() {
  return bytesToHex(randomBytes(16));
}
