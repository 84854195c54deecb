// The seconds that are left for a move.

import { fill, h } from "../../dom/dom.js";
import { t } from "../../text/text.js";

const TICK_MS = 250;

export class TurnClock extends HTMLElement {
  #timer = 0;

  /** @type {TablePart["show"]} */
  show({ newest }, was) {
    // The clock runs on while the events before it are still being shown.
    if (newest === was.newest) return;
    const { clock, seconds_left: left, actor, seats } = newest;
    this.disconnectedCallback();
    const seat = seats[actor ?? -1];
    if (typeof clock !== "number" || left === null || seat?.kind !== "person" || seat.stand_in)
      return;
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
    this.closest(".toolbar")?.classList.add("timed");
    this.#timer = setInterval(tick, TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
    fill(this);
    this.closest(".toolbar")?.classList.remove("timed");
  }
}

customElements.define("turn-clock", TurnClock);
