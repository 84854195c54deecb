// Whose hand this device may show. With several people on it, that is whoever it was last passed to.

import { anyView } from "../../../play/game-loader.js";
import { withoutSecret } from "../event-text.js";

const GAINS = ["draw", "fetch", "snatch"];

export class HandPrivacy {
  /** @type {number | null} */
  holder = null;
  /** @type {number | null} the seat at the near edge: the holder's, or the next holder's */
  near = null;
  shared = false;
  /** @type {Map<number, string>} the card that each seat got last */
  fresh = new Map();

  /**
   * On a shared device, hides the hand unless its holder must act or awaits another device.
   * @param {HalloweenScene} scene
   */
  settle(scene) {
    const { yours, actor } = scene;
    this.shared = yours.length > 1;
    const awaitsElsewhere = anyView(scene).turn === this.holder && !yours.includes(actor ?? -1);
    if (!this.shared) this.holder = yours[0] ?? null;
    else if (actor !== this.holder && !awaitsElsewhere) this.holder = null;
    this.near = yours.find((seat) => seat === actor) ?? this.near ?? yours[0] ?? null;
  }

  /**
   * @param {number} own a seat on this device
   * @param {GameEvent} event as that seat knows it
   */
  note(own, { type, seat, card }) {
    if (seat === own && GAINS.includes(type)) this.fresh.set(own, card);
  }

  /**
   * One of a scene's events, as whoever holds the device now may see it.
   * @param {HalloweenScene} scene
   * @param {number} index
   */
  event({ events }, index) {
    const event = (events[this.holder ?? ""] ?? Object.values(events)[0])[index];
    return this.shared && this.holder === null ? withoutSecret(event) : event;
  }

  /** @param {HalloweenScene} scene */
  view(scene) {
    return scene.views[this.holder ?? ""];
  }
}

/**
 * The round so far, as one of this device's seats knows it.
 * @param {HalloweenScene} scene
 * @param {number | undefined} seat
 */
export function logOf({ log = [], log_secrets: secrets }, seat) {
  return log.map((event, index) => secrets?.[seat ?? ""]?.[index] ?? event);
}
