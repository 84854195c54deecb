// A die as large as the screen, for when the real one is lost.

import { fill, h, set } from "../../../dom/dom.js";
import { pause, pop, shake } from "../../../dom/motion.js";
import { toolbar } from "../../../play/toolbar.js";
import { sound, speak, stopSpeech } from "../../../sound/sound.js";
import { sentences } from "../../../text/text.js";
import { announce } from "../../../widgets/notices.js";
import { WakeLock } from "../../../widgets/wake-lock.js";
import { onDeliberateTap } from "../deliberate-taps.js";
import { Die, FACES } from "../die.js";
import { riverSound } from "../sounds.js";

/** @param {Game} game */
export default async function diePage(game) {
  const die = new Die(game);
  const caption = h("p", { class: "panel" }, game.t("tip.roll"));
  const stage = h("div", { class: "stage" }, die.button, caption);
  const bar = toolbar(game.t("page.die"), { gated: true });
  const page = h("kroko-die-page", { class: "table" }, bar, stage);
  const wakeLock = new WakeLock();

  async function roll() {
    // Taking the remainder favours some faces by less than one in a billion.
    const face = FACES[crypto.getRandomValues(new Uint32Array(1))[0] % FACES.length];
    wakeLock.renew();
    set(die.button, { "aria-disabled": true });
    set(page, { "data-rolled": null });
    fill(caption, "…");
    stopSpeech();
    riverSound("rattle");
    await die.roll(face, 0.9);
    if (!page.isConnected) return;
    const isAche = face === "toothache";
    const words = isAche
      ? sentences(game.t("toothache"), game.t("toothache.text"))
      : game.t(`ask.${face}`);
    set(page, { "data-rolled": face });
    fill(caption, words);
    announce(words);
    speak(words);
    isAche ? riverSound("toothache") : sound("land");
    (isAche ? shake : pop)(die.button, 0.5);
    // So that nobody rolls again before the others have seen it.
    await pause(0.8);
    set(die.button, { "aria-disabled": false });
  }

  function stop() {
    wakeLock.release();
    stopSpeech();
  }

  die.show(null);
  onDeliberateTap(game, stage, roll);
  /** @type {Page["onShown"]} */
  const onShown = (left) => left.addEventListener("abort", stop);
  return Object.assign(page, { onShown });
}
