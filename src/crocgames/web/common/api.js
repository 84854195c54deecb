export class Refused extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * GETs, or POSTs if there is a body.
 * @param {string} path
 * @param {object} [body] sent as JSON, or as it is if it is a file
 * @returns {Promise<any>}
 */
export async function api(path, body) {
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, posting);
    answer = await response.json();
  } catch {
    throw new Refused({ code: "offline", message: "" });
  }
  if (!response.ok) throw new Refused(answer);
  return answer;
}

/** A key that makes a request safe to repeat. `crypto.randomUUID` is missing over plain HTTP. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
