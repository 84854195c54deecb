import { presentTable } from "../base/site.js";
import { icon } from "../dom/art.js";
import { fill, find, h } from "../dom/dom.js";
import { localVoice } from "../sound/sound.js";
import { PACES, preferences, remember } from "../storage/preferences.js";
import { LANGUAGES } from "../text/languages.js";
import { language, switchLanguage, t } from "../text/text.js";
import { can } from "../transports/transport.js";
import { menuField, tiles, toggle } from "./controls.js";
import { attempt, dialog } from "./notices.js";
import { areOn, obstacle, prepare } from "./notifications.js";
import { refresh } from "./router.js";

const changeLanguage = attempt(async (/** @type {string} */ code) => {
  await switchLanguage(code);
  await refresh();
  showSettings();
  find(document, "dialog[open] select")?.focus();
});

export function showSettings() {
  const paces = Object.entries(PACES).map(([name, value]) => ({
    value,
    label: t(`speed.${name}`),
  }));
  const onBigScreen = document.documentElement.classList.contains("on-big-screen");
  // This screen's default is stored as null, since a TV in another tab has the opposite default.
  const switchMusic = (/** @type {boolean} */ on) =>
    remember({ music: on === onBigScreen ? null : on });
  dialog(t("settings"), () => [
    menuField(t("language"), LANGUAGES, language(), changeLanguage),
    h(
      "div",
      { class: "field" },
      h("span", {}, t("speed")),
      tiles("speed", t("speed"), paces, preferences.pace, (pace) => remember({ pace })),
    ),
    note("skip", t("speed.explained")),
    toggle(t("music"), preferences.music ?? onBigScreen, switchMusic),
    toggle(t("voice"), preferences.voice, (voice) => remember({ voice })),
    voiceRemark(),
    toggle(t("left_handed"), preferences.leftHanded, (leftHanded) => remember({ leftHanded })),
    // Switching tips on brings them back for games that have been played before.
    toggle(t("tips"), preferences.tips, (tips) => remember({ tips, learnt: [] })),
    // In the app a hidden tab's game stands still, so no turn ever comes to it.
    can(presentTable()).playWhileHidden && !onBigScreen && notificationField(),
  ]);
}

function voiceRemark() {
  const remark = h("div", { role: "status" });
  const draw = () => {
    remark.hidden = Boolean(localVoice());
    fill(remark, note("muted", t("voice.none")));
  };
  // Voices may arrive late. Only the latest dialog needs to hear of it.
  if (window.speechSynthesis) speechSynthesis.onvoiceschanged = draw;
  draw();
  return remark;
}

function notificationField() {
  const field = h("div");
  const remark = h("div", { role: "status" });
  /** @param {"impossible" | "blocked" | "explained"} [state] */
  const draw = (state = obstacle() ?? "explained") => {
    fill(field, toggle(t("notify"), areOn(), choose));
    find(field, "input")?.toggleAttribute("disabled", obstacle() === "impossible");
    fill(remark, note("bell", t(`notify.${state}`)));
  };
  const choose = async (/** @type {boolean} */ on) => {
    try {
      remember({ notify: on && (await prepare()) });
      draw();
    } catch {
      // A browser that blocks storage also refuses the service worker.
      draw("impossible");
    }
  };
  draw();
  return [field, remark];
}

/**
 * @param {string} picture
 * @param {string} text
 */
function note(picture, text) {
  return h("p", { class: "line aside remark" }, icon(picture), text);
}
