// Follows a table by plain requests, on a network that blocks WebSockets.

import { api } from "./requests.js";

/** Longer than a reaction is sent for. */
const FRESH_MS = 8000;

/**
 * Reports each reaction, and each snapshot that has news, until it is stopped. It throws if a request fails.
 * @param {string} id
 * @param {boolean} asOnlooker
 * @param {() => string} query what a socket would ask for
 * @param {AbortSignal} stop
 * @param {(frame: Snapshot | Reaction) => void} report
 */
export async function poll(id, asOnlooker, query, stop, report) {
  // As opening a socket would, this takes the device's seats back from a stand-in.
  if (!asOnlooker) await api.act(id, "return", {});
  let snapshot = await api.look(id, asOnlooker);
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
    const since = `after=${version}&reactions_after=${reactedAt}`;
    snapshot = await api.changes(id, `${query()}&${since}`, stop);
  }
}
