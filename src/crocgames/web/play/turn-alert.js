// Telling a player on their own device that they must act.

import { lazy } from "../base/lazy.js";
import { h, part } from "../dom/dom.js";
import { sound } from "../sound/sound.js";
import { preferences } from "../storage/preferences.js";
import { t } from "../text/text.js";
import { hasRemotePlayers } from "./seats.js";

const SIGNS_OF_LIFE = ["pointerdown", "keydown"];

/** @type {() => Promise<typeof import("../widgets/notifications.js")>} */
const notifications = lazy("widgets/notifications.js");

export class TurnAlert {
  /** True at first, so that opening a table at one's own move gives no alert. */
  #hasCalled = true;
  #titlePrefix = "";
  /** @type {Promise<void> | undefined} */
  #notified;
  /** @type {(() => void) | undefined} */
  #endGlow;

  /**
   * @param {Game} game
   * @param {Snapshot} table at this device's move
   */
  call(game, table) {
    // Where all the seats are here, it is always this device's turn.
    if (table.yours.length === table.seats.length) return;
    if (!this.#titlePrefix) {
      this.#titlePrefix = `• ${t("turn.yours")} · `;
      document.title = this.#titlePrefix + document.title;
    }
    if (this.#hasCalled) return;
    this.#hasCalled = true;
    if (hasRemotePlayers(table)) this.#endGlow = alertTurn();
    if (!document.hidden || !preferences.notify) return;
    // If it cannot be shown, the title still tells.
    this.#notified = notifications()
      .then(({ notifyOfTurn }) => notifyOfTurn(game))
      .catch(() => {});
    document.addEventListener("visibilitychange", () => this.#withdraw(), { once: true });
  }

  /** For when the move is no longer this device's. */
  end() {
    this.#hasCalled = false;
    this.#endGlow?.();
    if (this.#titlePrefix) document.title = document.title.replace(this.#titlePrefix, "");
    this.#titlePrefix = "";
    this.#withdraw();
  }

  #withdraw() {
    this.#notified
      ?.then(notifications)
      .then(({ withdrawNotifications }) => withdrawNotifications())
      .catch(() => {});
    this.#notified = undefined;
  }
}

/**
 * Chimes, and lights the screen's edge until the player is back. A silenced iPhone has only the
 * light, since it cannot vibrate.
 * @returns {() => void} puts the light out
 */
export function alertTurn() {
  sound("chime");
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  const glow = part("screen").appendChild(h("div", { class: "turn-alert" }));
  const end = () => {
    glow.remove();
    for (const type of SIGNS_OF_LIFE) removeEventListener(type, end, true);
  };
  for (const type of SIGNS_OF_LIFE) addEventListener(type, end, true);
  return end;
}
