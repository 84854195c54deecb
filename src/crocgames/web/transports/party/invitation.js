// A party's link, and its QR code. All that is secret follows the #, which no server is sent.

import { addressOf, ROOT } from "../../base/site.js";
import { encodeQr } from "./libraries.js";

/**
 * @param {string} id
 * @param {string} [secret] that of a seat which is being handed over
 * @returns {Api["Invitation"]}
 */
export function invitationTo(id, secret) {
  const url = addressOf(`t/${id}`) + (secret ? `#seat=${encodeURIComponent(secret)}` : "");
  const qr = encodeQr(url, { border: 0 }).data.map((row) => row.map(Number).join(""));
  return { url, qr, address: ROOT.href };
}
