// The animals from which she takes one sticker.

import { h } from "../../../dom/dom.js";
import { measure } from "../../../dom/measure.js";
import { animate, arrive, scales } from "../../../dom/motion.js";
import { sound } from "../../../sound/sound.js";
import { bareButton } from "../../../widgets/controls.js";
import { habitatOf, nameOfAnimal } from "../pages/animals.js";
import { animalVoice } from "../sounds.js";
import { picture } from "./scene.js";
import { centreOf, sparkle } from "./sparkles.js";

/**
 * @param {Game} game
 * @param {import("./collection.js").Collection} collection
 * @param {import("./offer.js").Offer} offer
 * @param {(animal?: string) => void} done with no animal if the offer was out of date
 */
export function chooser(game, collection, offer, done) {
  const isForBabies = offer.kind === "stickers.babies";
  const words = game.t(isForBabies ? "album.choose_baby" : "album.choose");
  const buttons = offer.animals.map((animal) => {
    const look = { class: "offered", "data-habitat": habitatOf(animal) };
    const named = { "data-key": `choose-${animal}`, "aria-label": nameOfAnimal(game, animal) };
    const onclick = () => take(animal, button);
    const button = bareButton({ ...look, ...named, onclick }, picture(animal, isForBabies));
    return button;
  });
  const few = Math.round(Math.sqrt(buttons.length * 0.8));
  const grid = { "--few": few, "--many": Math.ceil(buttons.length / few) };
  const choices = measure(h("div", { class: "album-choices", ...grid }, buttons), "choices");

  const stage = h("div", { class: "album-stage album-chooser" }, h("h2", {}, words), choices);
  arrive(
    buttons.map(({ children }) => children[0]),
    0.6,
  );

  /** @param {string} animal @param {HTMLElement} button */
  async function take(animal, button) {
    if (choices.matches(".settled")) return;
    if (!collection.take(offer, animal)) return done();
    choices.classList.add("settled");
    button.classList.add("taken");
    sound("good");
    animalVoice(animal);
    const [from, to] = [button, choices].map(centreOf);
    const middle = `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
    const larger = Math.min(choices.clientWidth, choices.clientHeight) / button.clientWidth;
    const transform = scales(larger * 0.85, larger * 0.7, larger * 0.75, larger * 0.75);
    sparkle(stage, to, undefined, 170);
    await animate(
      button,
      { transform: ["none", ...transform.map((size) => `${middle} ${size}`)] },
      1.5,
    );
    if (stage.isConnected) done(animal);
  }

  return { stage, words };
}
