// Requests to the server that served this page.

import { Refused } from "../../base/refusals.js";

/** Longer than the three seconds for which the server holds a poll. */
const PATIENCE_MS = 8000;
/** For a record, which may be large, and whose chart may wait behind others. */
const FILE_PATIENCE_MS = 300_000;
/** Without its cookie a device would take a seat, and at once be a stranger to it. */
const TAKES_A_SEAT = /^tables(\/.+\/(join|claim))?$/;
let keepsCookies = false;

async function checkCookies() {
  // Twice, since the first answer may be the one that sets the cookie.
  for (let tries = 0; tries < 2 && !keepsCookies; tries++) {
    keepsCookies = /** @type {Api["Device"]} */ (await request("device", {})).has_cookie;
  }
  if (!keepsCookies) throw new Refused({ code: "no_cookies" });
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
export function addressOf(path, query) {
  const values = Object.entries(query ?? {}).map(([name, value]) => [name, `${value}`]);
  return `api/${path}${query ? `?${new URLSearchParams(values)}` : ""}`;
}

/** @type {Transport["request"]} */
export async function request(path, { body, query, stop }) {
  if (body && TAKES_A_SEAT.test(path)) await checkCookies();
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const asking = new AbortController();
  const abort = () => asking.abort();
  const timer = setTimeout(abort, body instanceof Blob ? FILE_PATIENCE_MS : PATIENCE_MS);
  stop?.addEventListener("abort", abort);
  if (stop?.aborted) abort();
  let response;
  let answer;
  try {
    response = await fetch(addressOf(path, query), { ...posting, signal: asking.signal });
    answer = await response.json();
  } catch {
    throw new Refused({ code: "offline" });
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", abort);
  }
  if (!response.ok) throw new Refused(answer);
  return answer;
}
