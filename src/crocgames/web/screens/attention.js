// Getting a player's attention: a summons when they must act, and the turn clock.

import { fill, h, part } from "../common/dom.js";
import { sound } from "../common/sound.js";
import { t } from "../common/text.js";

const FLASH_MS = 1200;
const TICK_MS = 250;

/** Chimes, and flashes the screen's edge once, which is safe for anyone. */
export function summon() {
  sound("chime");
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  const flash = part("screen").appendChild(h("div", { class: "summons" }));
  setTimeout(() => flash.remove(), FLASH_MS);
}

export class TurnClock extends HTMLElement {
  #timer = 0;

  /** @param {Snapshot} table */
  show({ clock, seconds_left: left, actor, seats }) {
    this.disconnectedCallback();
    const seat = seats[actor ?? -1];
    if (clock === null || left === null || seat?.kind !== "person" || seat.stand_in) return;
    const deadline = performance.now() + left * 1000;
    const tick = () => {
      const count = Math.min(clock, Math.max(0, Math.ceil((deadline - performance.now()) / 1000)));
      const named = { role: "timer", "aria-label": t("clock.left", { count }) };
      fill(
        this,
        h("b", { class: count <= 5 && "urgent", "--share": count / clock, ...named }, count),
      );
    };
    tick();
    this.#timer = setInterval(tick, TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
    fill(this);
  }
}

customElements.define("turn-clock", TurnClock);
