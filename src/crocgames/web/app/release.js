// Has the service worker keep this release on the device, and lets a newer one take over.

import { RELEASE, ROOT } from "../base/site.js";
import { preferenceChanges } from "../storage/preferences.js";
import { language } from "../text/text.js";
import { partiesVisited } from "../transports/party/known-parties.js";
import { python } from "../transports/worker/python.js";
import { keepLanguage } from "./kept-languages.js";

/** Fires "change". */
export const release = Object.assign(new EventTarget(), {
  /**
   * The share that is on the device, or why not all of it is.
   * @type {number | "interrupted" | "altered" | "impossible"}
   */
  kept: 0,
  /** The one that the host has altered or lacks. */
  file: "",
});

const workers = navigator.serviceWorker;
/** Whether the device keeps another release than this page's, whose files may then be gone. */
let isOutdated = false;

/** @param {typeof release.kept} kept */
function note(kept, file = "") {
  Object.assign(release, { kept, file }).dispatchEvent(new Event("change"));
}

async function register() {
  // Without room for the note, the service worker says that it has none either.
  await keepLanguage().catch(Boolean);
  try {
    const registration = await workers.register(new URL("service-worker.js", location.href));
    registration.active?.postMessage("check");
    registration.update().catch(() => {});
    registration.onupdatefound = () => {
      registration.installing?.addEventListener("statechange", updateIfIdle);
    };
    updateIfIdle();
  } catch (error) {
    // A TypeError is the network's. Any other says that this browser or address allows none.
    if (!workers.controller) note(error instanceof TypeError ? "interrupted" : "impossible");
  }
}

/** Only on the home page, where a reload loses nothing. */
export async function updateIfIdle() {
  const registration = await workers?.getRegistration().catch(() => undefined);
  const isIdle = document.querySelector(".home") && !document.querySelector("dialog");
  // Guests have the release that their host had, and may still be playing.
  if (partiesVisited(1).length) return;
  if (!isIdle || !python.isSaved || python.awaited > 0) return;
  if (isOutdated) location.reload();
  else registration?.waiting?.postMessage("take over");
}

/** The name of the release that the site has now, if that is another than this page's. */
export async function newerRelease() {
  // The one file that no service worker answers for.
  const script = await fetch(new URL("service-worker.js", ROOT), { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
  const name = /const NAME = "(\w+)"/.exec(script)?.[1];
  return name === RELEASE ? undefined : name;
}

/** Loads this page again with the site's release, whatever it is showing. */
export async function updateNow() {
  const registration = await workers?.getRegistration();
  await registration?.update();
  const newer = registration?.installing ?? registration?.waiting;
  if (newer && workers.controller) {
    newer.postMessage("take over now");
    await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  } else await fetch(location.href, { cache: "reload" });
  location.reload();
}

/** @param {() => unknown} startPython */
export function keepOnDevice(startPython) {
  // The reload for a new release would lose the moves that are only in memory.
  addEventListener("notloaded", (event) => python.isSaved || event.preventDefault(), true);
  if (!workers) return note("impossible");
  workers.onmessage = ({ data: { name, kept, file }, source }) => {
    // Its files have gone from the host, which has the next release's worker.
    if (kept === "replaced") return register();
    const isActive = /** @type {ServiceWorker} */ (source).state.startsWith("activat");
    if (name === RELEASE) {
      // A release counts as kept only once its service worker is active.
      if (kept !== 1 || isActive) note(kept, file);
    } else if (source === workers.controller && kept === 1) {
      isOutdated = true;
      updateIfIdle();
    }
  };
  workers.oncontrollerchange = () => workers.controller?.postMessage("check");
  workers.controller?.postMessage("check");
  // Python's files come first, and the service worker then finds them in the browser's cache.
  // If they fail, it finds out whether the host is to blame.
  const once = () => {
    if (python.progress < 1 && !python.hasFailed) return;
    python.removeEventListener("change", once);
    register();
  };
  python.addEventListener("change", once);
  let known = language();
  preferenceChanges.addEventListener("change", () => {
    if (known !== language() && python.progress === 1) register();
    known = language();
  });
  const tryAgain = () => {
    if (document.hidden) return;
    startPython();
    workers.controller?.postMessage("check");
    if (python.progress === 1) register();
  };
  addEventListener("online", tryAgain);
  document.addEventListener("visibilitychange", tryAgain);
}
