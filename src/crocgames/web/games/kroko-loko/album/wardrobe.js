// Her crocodile, and what her full scenes have earned for it to wear.

import { choose } from "../../../device/players.js";
import { art } from "../../../dom/art.js";
import { fill, h, set } from "../../../dom/dom.js";
import { pop } from "../../../dom/motion.js";
import { sound } from "../../../sound/sound.js";
import { bareButton } from "../../../widgets/controls.js";
import { outfitOf } from "../outfits.js";
import { HABITATS } from "../pages/animals.js";
import { portrait } from "../portraits.js";
import { centreOf, sparkle } from "./sparkles.js";

/**
 * @param {Game} game
 * @param {import("./collection.js").Collection} collection
 * @param {number} avatar
 * @param {{onChange(): void, showScene(habitat: string): void}} album
 */
export function wardrobe(game, { player, of }, avatar, { onChange, showScene }) {
  const model = h("div", { class: "album-model" });
  const stage = h("div", { class: "album-stage album-wardrobe" }, model);
  const earned = HABITATS.filter((habitat) => of("outfits").includes(habitat));
  const buttons = HABITATS.map((habitat) => {
    const isHers = earned.includes(habitat);
    const outfit = game.t(`outfit.${habitat}`);
    return bareButton(
      {
        class: `outfit ${isHers ? "" : "to-come"}`,
        "data-key": `outfit-${habitat}`,
        "aria-label": isHers ? outfit : game.t("album.outfit_to_come", { outfit }),
        onclick: () => (isHers ? change(habitat) : showScene(habitat)),
      },
      art(`outfit-${habitat}`),
      !isHers && art(`die-${habitat}`, "square"),
    );
  });

  /** @param {string} habitat */
  function change(habitat) {
    const isOn = outfitOf(player) !== habitat;
    choose(player, "outfit", isOn ? habitat : null);
    draw(isOn);
    sound(isOn ? "chime" : "flip");
    pop(model, 0.4);
    if (isOn) sparkle(stage, centreOf(model), undefined, 150);
    onChange();
  }

  function draw(cheering = false) {
    const worn = outfitOf(player);
    fill(model, portrait(avatar, cheering, worn));
    for (const habitat of earned) {
      set(buttons[HABITATS.indexOf(habitat)], { "aria-pressed": habitat === worn });
    }
  }

  draw();
  return { stage, tray: h("div", { class: "album-tray album-outfits" }, buttons) };
}
