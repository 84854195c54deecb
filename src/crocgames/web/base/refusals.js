// What requests have in common, whichever transport carries them.

/** Refusals that trying again would only repeat. */
export const FINAL = ["not_found", "damaged", "kept_out"];

export class Refused extends Error {
  /** @param {Refusal} error */
  constructor({ code, message, reason, values }) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.values = values;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function isRefusal(error, code) {
  return error instanceof Refused && error.code === code;
}

/** A key that makes a request safe to repeat. `crypto.randomUUID` is missing over plain HTTP. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
