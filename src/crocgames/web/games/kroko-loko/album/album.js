// One player's album: a sticker to choose, three scenes and her crocodile. It needs no reading.

import { art } from "../../../dom/art.js";
import { fill, find, h } from "../../../dom/dom.js";
import { animate, pause, pop, scales } from "../../../dom/motion.js";
import { preparePage } from "../../../play/game-loader.js";
import { sound, speak, stopSpeech } from "../../../sound/sound.js";
import { bareButton } from "../../../widgets/controls.js";
import { announce, dialog, unlessDismissed } from "../../../widgets/notices.js";
import { outfitOf } from "../outfits.js";
import { HABITATS, habitatOf } from "../pages/animals.js";
import { portrait } from "../portraits.js";
import { chooser } from "./chooser.js";
import { collectionOf } from "./collection.js";
import { scene } from "./scene.js";
import { centreOf, sparkle } from "./sparkles.js";
import { wardrobe } from "./wardrobe.js";

/**
 * Opens it over a table, so that she comes back to the same game and the other players.
 * @param {Game} game
 * @param {Player} player
 * @param {number} avatar
 */
export async function showAlbum(game, player, avatar) {
  const styles = "web/games/kroko-loko/pages/album.css";
  const ready = await unlessDismissed(
    Promise.all([collectionOf(player, game), preparePage([game], styles)]),
  );
  if (!ready) return;
  await dialog(game.t("page.album"), () => album(game, ready[0], avatar), "album-dialog");
  stopSpeech();
}

/**
 * @param {Game} game
 * @param {import("./collection.js").Collection} collection
 * @param {number} avatar
 * @param {() => void} [onChange]
 */
export function album(game, collection, avatar, onChange) {
  const tabs = h("div", { class: "album-tabs" });
  const element = h("div", { class: "album-page" }, tabs);
  let shown = "";

  /** @param {string} text */
  function say(text) {
    stopSpeech();
    speak(text);
    announce(text);
  }

  /** @param {string} name @param {{stage: HTMLElement, tray?: HTMLElement}} parts */
  function show(name, { stage, tray }) {
    element.dataset.shown = shown = name;
    while (tabs.nextSibling) tabs.nextSibling.remove();
    tabs.after(stage, ...(tray ? [tray] : []));
    drawTabs();
  }

  function showOffer() {
    const offer = collection.offer();
    if (!offer)
      return showScene(HABITATS.find((each) => collection.waiting(each).length) ?? "land");
    const parts = chooser(game, collection, offer, (animal) => {
      if (!animal) return showOffer();
      const { tray, call } = showScene(habitatOf(animal) ?? "land");
      const sticker = find(tray, `[data-key=${animal}]`);
      sticker?.focus({ preventScroll: true });
      pop(sticker, 0.6);
      if (collection.spotOf(animal)) call(animal);
      else say(game.t("album.put"));
    });
    show("offer", parts);
    say(parts.words);
  }

  /** @param {string} habitat */
  function showScene(habitat) {
    const changed = () => {
      if (collection.earnOutfit(habitat)) celebrate(parts.stage, habitat);
      drawTabs();
    };
    const parts = scene(game, collection, habitat, changed);
    show(habitat, parts);
    // Two devices' backups may have filled it between them.
    changed();
    return parts;
  }

  function showWardrobe() {
    show("wardrobe", wardrobe(game, collection, avatar, { onChange: drawTabs, showScene }));
  }

  /** @param {HTMLElement} stage @param {string} outfit */
  async function celebrate(stage, outfit) {
    const prize = h("div", { class: "album-prize" }, portrait(avatar, true, outfit));
    await pause(1.6);
    if (!stage.isConnected) return;
    stage.append(prize);
    sound("fanfare");
    say(game.t("album.full"));
    sparkle(stage, centreOf(stage), undefined, 170);
    await animate(prize, { transform: scales(0, 1.15, 1) }, 0.6);
    await pause(3.5);
    prize.remove();
    pop(find(tabs, "[data-key=tab-wardrobe]"), 0.6);
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {() => unknown} open
   * @param {Child[]} content
   */
  function tab(name, label, open, ...content) {
    const onclick = () => {
      sound("tap");
      if (name !== shown) open();
    };
    const named = {
      "data-key": `tab-${name}`,
      "aria-label": label,
      "aria-pressed": name === shown,
    };
    return bareButton({ ...named, onclick }, content);
  }

  function drawTabs() {
    const face = portrait(avatar, false, outfitOf(collection.player));
    fill(
      tabs,
      HABITATS.map((habitat) =>
        tab(
          habitat,
          game.t(`face.${habitat}`),
          () => showScene(habitat),
          art(`die-${habitat}`, "square"),
          collection.waiting(habitat).length > 0
            ? h("span", { class: "new-sticker" })
            : collection.of("outfits").includes(habitat) && art("rosette", "album-rosette"),
        ),
      ),
      tab("wardrobe", game.t("album.wardrobe"), showWardrobe, face),
      collection.offer() && tab("offer", game.t("album.choose"), showOffer, art("present")),
    );
    onChange?.();
  }

  showOffer();
  return element;
}
