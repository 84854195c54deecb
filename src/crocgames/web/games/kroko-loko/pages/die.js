// A die as large as the screen, for when the real one is lost.

import { fill, h, set } from "../../../dom/dom.js";
import { pause, pop, shake } from "../../../dom/motion.js";
import { toolbar } from "../../../play/toolbar.js";
import { sound, speak, stopSpeech } from "../../../sound/sound.js";
import { announce } from "../../../widgets/notices.js";
import { go } from "../../../widgets/router.js";
import { WakeLock } from "../../../widgets/wake-lock.js";
import { onDeliberateTap } from "../deliberate-taps.js";
import { Die, FACES } from "../die.js";
import { riverSound } from "../sounds.js";

/** @param {Game} game */
export default async function diePage(game) {
  return new DiePage(game);
}

class DiePage extends HTMLElement {
  #words = h("p", { class: "panel" });
  #wakeLock = new WakeLock();

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    this.die = new Die(game);
    this.die.show(null);
    this.className = "table";
    const stage = h(
      "div",
      { class: "stage" },
      this.die.button,
      fill(this.#words, game.t("tip.roll")),
    );
    onDeliberateTap(game, stage, () => this.#roll());
    fill(this, toolbar(game.t("page.die"), { leave: () => go(""), gated: true }), stage);
  }

  disconnectedCallback() {
    this.#wakeLock.release();
    stopSpeech();
  }

  async #roll() {
    const { game, die } = this;
    // The remainder is uneven by less than one in a billion.
    const face = FACES[crypto.getRandomValues(new Uint32Array(1))[0] % FACES.length];
    this.#wakeLock.renew();
    set(die.button, { "aria-disabled": true });
    set(this, { "data-rolled": null });
    fill(this.#words, "…");
    stopSpeech();
    riverSound("rattle");
    await die.roll(face, 0.9);
    if (!this.isConnected) return;
    const isAche = face === "toothache";
    const words = isAche
      ? `${game.t("toothache")} ${game.t("toothache.text")}`
      : game.t(`ask.${face}`);
    set(this, { "data-rolled": face });
    fill(this.#words, words);
    announce(words);
    speak(words);
    isAche ? riverSound("toothache") : sound("land");
    (isAche ? shake : pop)(die.button, 0.5);
    // So that nobody rolls again before the others have seen it.
    await pause(0.8);
    set(die.button, { "aria-disabled": false });
  }
}

customElements.define("kroko-die-page", DiePage);
