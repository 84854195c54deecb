// Every request that the page makes of a server. The types come from the server's own.

import { Refused } from "../../base/refusals.js";

/** Without its cookie a device would take a seat, and at once be a stranger to it. */
const TAKING_A_SEAT = ["join", "claim"];
/** Longer than the three seconds for which the server holds a poll. */
const PATIENCE_MS = 8000;
/** For a record, which may be large, and whose chart may wait behind others. */
const FILE_PATIENCE_MS = 300_000;
let keepsCookies = false;

async function checkCookies() {
  // Twice, since the first answer may be the one that sets the cookie.
  for (let tries = 0; tries < 2 && !keepsCookies; tries++) {
    keepsCookies = /** @type {Api["Device"]} */ (await request("device")).has_cookie;
  }
  if (!keepsCookies) throw new Refused({ code: "no_cookies" });
}

/**
 * @type {TableApi & GuestApi & {
 *   changes(id: string, query: string, stop: AbortSignal): Promise<Snapshot>}}
 */
export const api = {
  games: () => request("games"),
  unfinished: () => request("tables"),
  damaged: () => request("damaged-tables"),
  create: (table) => checkCookies().then(() => request("tables", table)),
  look: (id, asOnlooker) => request(`tables/${id}?onlooker=${asOnlooker}`),
  act: async (id, action, body) => {
    if (TAKING_A_SEAT.includes(action)) await checkCookies();
    return request(`tables/${id}/${action}`, body);
  },
  changes: (id, query, signal) => request(`tables/${id}/changes?${query}`, undefined, signal),
  hint: (id) => request(`tables/${id}/hint`),
  record: (id) => request(`tables/${id}/record`),
  replay: (record, round = 0, start = 0) => request(`replay?round=${round}&start=${start}`, record),
  review: (record, round, stop) => request(`review?round=${round}`, record, stop),
  finished: (id) => request(`tables/${id}/finished`),
  forecast: (rules, stop) => request("forecast", rules, stop),
  costliestMove: (record, round, seat, stop) =>
    request(`costliest-move?round=${round}&seat=${seat}`, record, stop),
  invitation: (id) => request(`tables/${id}/invitation`),
  handOver: (id, seat) => request(`tables/${id}/handover`, seat),
  offeredSeat: (id, claim) => request(`tables/${id}/offer`, claim),
  react: (id, reaction) => request(`tables/${id}/react`, reaction),
  missed: () => request("missed"),
  collect: (id, game) => request(`tables/${id}/collect`, game),
  findTable: (code) => request(`codes/${code}`),
  openHomeNetwork: (address = "") => request(`home-network?address=${address}`, {}),
};

/**
 * GETs, or POSTs if there is a body.
 * @param {string} path
 * @param {object} [body] sent as JSON, or as it is if it is a file
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function request(path, body, signal) {
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const asking = new AbortController();
  const abort = () => asking.abort();
  const timer = setTimeout(abort, body instanceof Blob ? FILE_PATIENCE_MS : PATIENCE_MS);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  let response;
  let answer;
  try {
    response = await fetch(`api/${path}`, { ...posting, signal: asking.signal });
    answer = await response.json();
  } catch {
    throw new Refused({ code: "offline" });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  if (!response.ok) throw new Refused(answer);
  return answer;
}
