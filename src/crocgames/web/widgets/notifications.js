// "Your turn" as a notification. Android shows one only through a service worker, so all do.

import { preferences } from "../storage/preferences.js";
import { t } from "../text/text.js";

const WORKER = "web/widgets/notification-worker.js";

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registration;

/** @returns {"impossible" | "blocked" | undefined} why there can be none */
export function obstacle() {
  // Plain HTTP has neither, and an iPhone has them only for a page on its home screen.
  const canShow = "showNotification" in (window.ServiceWorkerRegistration?.prototype ?? {});
  if (!canShow || !("Notification" in window)) return "impossible";
  if (Notification.permission === "denied") return "blocked";
}

export function areOn() {
  return preferences.notify && !obstacle() && Notification.permission === "granted";
}

/** Asks the player's permission, and says whether notifications can now be shown. */
export async function prepare() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await worker();
  return true;
}

/** @param {Game} game */
export async function notifyOfTurn(game) {
  if (!areOn()) return;
  const details = { body: game.title, icon: "web/art/icon-192.png", data: location.href };
  await (await worker()).showNotification(t("turn.yours"), { ...details, tag: location.href });
}

export async function withdrawNotifications() {
  for (const shown of (await (await registration)?.getNotifications()) ?? []) shown.close();
}

function worker() {
  registration ??= navigator.serviceWorker.register(WORKER).then(whenActive);
  registration.catch(() => (registration = undefined));
  return registration;
}

/** @param {ServiceWorkerRegistration} made */
async function whenActive(made) {
  const coming = made.installing ?? made.waiting;
  while (coming && !made.active && coming.state !== "redundant") {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  return made;
}
