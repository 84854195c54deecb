// The album: a sticker for each animal that has been found. It needs no reading.

import { currentPlayer } from "../../../device/players.js";
import { earn, earned } from "../../../device/progress.js";
import { art, icon } from "../../../dom/art.js";
import { find, h } from "../../../dom/dom.js";
import { shake } from "../../../dom/motion.js";
import { whenKept, withMissedGames } from "../../../play/keep-game.js";
import { toolbar } from "../../../play/toolbar.js";
import { sound, speak, stopSpeech } from "../../../sound/sound.js";
import { bareButton } from "../../../widgets/controls.js";
import { movingAnimal } from "../moving-animal.js";
import { animalVoice } from "../sounds.js";
import { animalsOf, HABITATS, nameOfAnimal } from "./animals.js";

const AWAKE_MS = 3000;
/** The time for an animal's call, after which its name is spoken. */
const CALL_MS = 800;

/** @type {number[]} */
let timers = [];

/** @param {Game} game */
export default async function album(game) {
  await whenKept();
  const found = earned(currentPlayer(), "stickers");
  const pages = HABITATS.map((habitat) => {
    const animals = animalsOf(habitat);
    const isFull = animals.every((animal) => found.includes(animal));
    const label = game.t(`face.${habitat}`);
    return h(
      "section",
      { class: "album-page", "data-habitat": habitat, "aria-label": label },
      h("div", { class: "album-face" }, art(`die-${habitat}`, "square"), isFull && art("rosette")),
      animals.map((animal) => (found.includes(animal) ? sticker(game, animal) : gap(game, animal))),
    );
  });
  const bar = toolbar(game.t("page.album"));
  // A child may go home, but not into the settings.
  find(bar, "[data-key=settings]")?.setAttribute("data-gate", "");
  return withMissedGames(h("div", { class: "page album" }, bar, pages));
}

/**
 * A new one has a star until it is first tapped.
 * @param {Game} game
 * @param {string} animal
 */
function sticker(game, animal) {
  const isNew = !earned(currentPlayer(), "stickers.tapped").includes(animal);
  const star = isNew ? h("span", { class: "new-sticker" }, icon("star")) : null;
  const wake = () => {
    for (const timer of timers) clearTimeout(timer);
    find(document, ".sticker.awake")?.classList.remove("awake");
    stopSpeech();
    earn(currentPlayer(), { "stickers.tapped": [animal] });
    star?.remove();
    element.classList.add("awake");
    animalVoice(animal);
    timers = [
      setTimeout(() => element.isConnected && speak(game.t(`animal.${animal}`)), CALL_MS),
      setTimeout(() => element.classList.remove("awake"), AWAKE_MS),
    ];
  };
  const named = { "aria-label": nameOfAnimal(game, animal), "data-key": animal };
  const attributes = { class: "sticker", onclick: wake, ...named };
  const element = bareButton(attributes, movingAnimal(animal, { habitat: false }), star);
  return element;
}

/**
 * The shadow of an animal that has yet to be found.
 * @param {Game} game
 * @param {string} animal
 */
function gap(game, animal) {
  const shadow = movingAnimal(animal, { habitat: false });
  const onclick = () => {
    sound("tap");
    shake(shadow);
  };
  const named = { role: "img", "aria-label": game.t("album.missing") };
  return h("div", { class: "sticker missing", onclick, ...named }, shadow);
}
