// A line made of plain requests, for a network that blocks WebSockets.

import { isRefusal } from "../../base/refusals.js";
import { request } from "./requests.js";

/** Longer than a reaction is sent for. */
const FRESH_MS = 8000;

/** @type {OpenLine} */
export function pollingLine(id, query, { frame, closed }) {
  const closing = new AbortController();
  const stop = closing.signal;
  poll(`tables/${id}`, query, stop, frame).catch((error) => stop.aborted || closed(error));
  return {
    // The move's snapshot comes with the next poll, in its order among the others.
    send: (move) =>
      request(`tables/${id}/moves`, { body: JSON.parse(move) }).catch((error) => {
        if (!stop.aborted) (isRefusal(error, "offline") ? closed : frame)(error);
      }),
    close: () => closing.abort(),
  };
}

/**
 * Reports each reaction, and each snapshot that has news, until a request fails or is stopped.
 * @param {string} table its path
 * @param {Query} query
 * @param {AbortSignal} stop
 * @param {(frame: Frame) => void} report
 */
async function poll(table, query, stop, report) {
  // As opening a socket would, this takes the device's seats back from a stand-in.
  if (!query.onlooker) await request(`${table}/return`, { body: {} });
  /** @type {Snapshot} */
  let snapshot = await request(table, { query, stop });
  let reactedAt = 0;
  let heardAt = 0;
  for (let known = ""; !stop.aborted; ) {
    const { version, seats, latecomers, big_screen: bigScreen, reactions = [] } = snapshot;
    const news = JSON.stringify([version, seats, latecomers, bigScreen]);
    if (news !== known) report(snapshot);
    known = news;
    // Only fresh ones are sent, so this can start over. The server's clock may have been set back.
    if (performance.now() - heardAt > FRESH_MS) reactedAt = 0;
    for (const reaction of reactions) {
      heardAt = performance.now();
      reactedAt = Math.max(reactedAt, reaction.at);
      report(reaction);
    }
    const since = { ...query, after: version, reactions_after: reactedAt };
    snapshot = await request(`${table}/changes`, { query: since, stop });
  }
}
