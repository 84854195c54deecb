// The way to the app's own tables, which are in this browser.

import { fetchFile } from "../../base/files.js";
import { messages, python, update } from "./python.js";

/** @type {Transport} */
export const workerTransport = {
  can: { seatGuests: false, playWhileHidden: false, answerAtOnce: false },
  async request(path, asking) {
    // Worked out by the build, so that home and set-up need not wait for Python.
    if (path === "games") return fetchFile("games.json", JSON.parse);
    // Otherwise a browser that is short of room may throw the games away.
    if (["tables", "parties"].includes(path) && asking.body)
      navigator.storage?.persist?.().catch(() => {});
    const awaited = Number(!asking.inBackground);
    update({ awaited: python.awaited + awaited });
    return messages
      .request(path, asking)
      .finally(() => update({ awaited: python.awaited - awaited }));
  },
  lines: [(...opening) => messages.line(...opening)],
};
