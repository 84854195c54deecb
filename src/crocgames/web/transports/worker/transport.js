// The app: tables are in this browser. A static host knows no screens, so they follow a #.

import { aboutTheApp } from "../../app/about.js";
import { watchPython } from "../../app/notices.js";
import { keepOnDevice } from "../../app/release.js";
import { fetchFile } from "../../base/files.js";
import { FINAL, newKey, Refused } from "../../base/refusals.js";
import { ask, python, start, update } from "./python.js";

/** Enough of a file for Python to see that it is too large. */
const FILE_BYTES = 5_000_000;
const RETRY_MS = 3000;

const server = document.querySelector("meta[name=crocgames-server]")?.getAttribute("content");

/** @type {Transport} */
export const transport = {
  api: {
    // Worked out by the build, so that home and set-up need not wait for Python.
    games: () => fetchFile("games.json", JSON.parse),
    unfinished: () => request({ method: "unfinished" }, { isAwaited: false }),
    damaged: () => request({ method: "damaged" }, { isAwaited: false }),
    create(table) {
      // Otherwise a browser that is short of room may throw the games away.
      navigator.storage?.persist?.().catch(() => {});
      return request({ method: "create", body: JSON.stringify(table) });
    },
    look: (table) => request({ method: "look", table }),
    act: (table, action, body) =>
      request({ method: "act", table, action, body: JSON.stringify(body) }),
    hint: (table) => request({ method: "hint", table }),
    record: (table) => request({ method: "record", table }),
    finished: (table) => request({ method: "finished", table }, { isAwaited: false }),
    forecast: (rules, stop) =>
      request({ method: "forecast", body: JSON.stringify(rules) }, { stop, isAwaited: false }),
    costliestMove: (file, round, seat, stop) =>
      request({ method: "costliest-move", round, seat }, { file, stop }),
    replay: (file, round, start) => request({ method: "replay", round, start }, { file }),
    review: (file, round, stop) => request({ method: "review", round }, { file, stop }),
  },
  server: server ?? undefined,
  connect,
  addressOf: (path) => `${location.href.split("#")[0]}${path && `#/${path}`}`,
  // Without what a chat app has put after a link: a slash, a full stop or parameters of its own.
  presentPath: () => /^#?\/*([\w-]+(?:\/[\w-]+)*)?/.exec(location.hash)?.[1] ?? "",
  about: aboutTheApp,
};

/**
 * @param {import("./python.js").Message} message
 * @param {{file?: Blob, stop?: AbortSignal, isAwaited?: boolean}} [how]
 * @returns {Promise<any>}
 */
async function request(message, { file, stop, isAwaited = true } = {}) {
  const bytes = file && new Uint8Array(await file.slice(0, FILE_BYTES).arrayBuffer());
  update({ awaited: python.awaited + Number(isAwaited) });
  try {
    return await new Promise((frame, error) => {
      const cancel = ask({ message, file: bytes, repeats: false, frame, error });
      stop?.addEventListener("abort", () => {
        cancel();
        error(new Refused({ code: "not_now" }));
      });
    });
  } finally {
    update({ awaited: python.awaited - Number(isAwaited) });
  }
}

/** @type {Transport["connect"]} */
function connect(table, _, listener) {
  const closing = new AbortController();
  const options = { signal: closing.signal };
  let unfollow = () => {};
  // While the app is out of sight nobody is at the table, so its bots and its clock wait.
  const follow = () => {
    unfollow();
    if (document.hidden || closing.signal.aborted) return;
    unfollow = ask({
      message: { method: "follow", table },
      repeats: true,
      frame(snapshot) {
        listener.status(true);
        listener.snapshot(snapshot);
      },
      error(error) {
        if (FINAL.includes(error.code)) return listener.refused(error);
        listener.status(false);
        setTimeout(follow, RETRY_MS);
      },
    });
  };
  document.addEventListener("visibilitychange", follow, options);
  python.addEventListener("restart", () => listener.status(false), options);
  follow();
  return {
    send(version, move) {
      transport.api.act(table, "moves", { version, move, key: newKey() }).catch(listener.refused);
    },
    close() {
      closing.abort();
      unfollow();
    },
  };
}

if (document.getElementById("too-old")?.hidden) {
  start();
  watchPython();
  keepOnDevice();
}
