// The mute button. While a big screen makes a table's sounds, it brings this device's own back.

import { fill } from "../dom/dom.js";
import { keepQuiet } from "../sound/sound.js";
import { preferences, remember } from "../storage/preferences.js";
import { t } from "../text/text.js";
import { iconButton } from "./controls.js";

export class MuteButton extends HTMLElement {
  /** The id of this screen's table, while a big screen is on there. */
  #sharedTable = "";

  /** @param {boolean} [gated] */
  constructor(gated) {
    super();
    this.gated = gated;
    this.#draw();
  }

  get isQuiet() {
    return this.#sharedTable !== "" && this.#sharedTable !== preferences.ownSoundAt;
  }

  /** @param {Snapshot} table */
  follow({ id, big_screen: bigScreen }) {
    const sharedTable = bigScreen ? id : "";
    if (sharedTable === this.#sharedTable) return;
    this.#sharedTable = sharedTable;
    keepQuiet(this.isQuiet);
    this.#draw();
  }

  disconnectedCallback() {
    keepQuiet(false);
  }

  #flip = () => {
    if (this.isQuiet) remember({ muted: false, ownSoundAt: this.#sharedTable });
    else remember({ muted: !preferences.muted });
    keepQuiet(false);
    this.#draw();
  };

  #draw() {
    const { muted } = preferences;
    const [picture, label] = this.isQuiet
      ? ["tv", "mute.big_screen"]
      : [muted ? "muted" : "sound", "mute"];
    const state = { "aria-pressed": muted || this.isQuiet, "data-gate": this.gated };
    fill(this, iconButton(picture, t(label), this.#flip, { "data-key": "mute", ...state }));
  }
}

customElements.define("mute-button", MuteButton);
