// The way to the app's own tables, which are in this browser.

import { fetchFile } from "../../base/files.js";
import { Refused } from "../../base/refusals.js";
import { messages, python, start, update } from "./python.js";

/** For the game that was asked for to open, and be given its first move. */
const HEAD_START_MS = 1000;

/** @type {Transport} */
export const workerTransport = {
  can: { seatGuests: false, playWhileHidden: false, answerAtOnce: false },
  async request(path, asking) {
    // Worked out by the build, so that home and set-up need not wait for Python.
    if (path === "games") return fetchFile("games.json", JSON.parse);
    // Otherwise a browser that is short of room may throw the games away.
    if (["tables", "parties"].includes(path) && asking.body)
      navigator.storage?.persist?.().catch(() => {});
    if (asking.inBackground && python.progress < 1) await afterWhatIsAwaited();
    const awaited = Number(!asking.inBackground);
    update({ awaited: python.awaited + awaited });
    return messages
      .request(path, asking)
      .finally(() => update({ awaited: python.awaited - awaited }));
  },
  lines: [(...opening) => messages.line(...opening)],
};

/** If someone has been waiting for Python to start, what they asked for goes first. */
function afterWhatIsAwaited() {
  start();
  return new Promise((resolve, reject) => {
    const check = () => {
      if (python.hasFailed) reject(new Refused({ code: "not_loaded" }));
      else if (python.progress === 1) setTimeout(resolve, python.awaited ? HEAD_START_MS : 0);
      else return;
      python.removeEventListener("change", check);
    };
    python.addEventListener("change", check);
  });
}
