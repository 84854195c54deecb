// Something to watch while the app's Python downloads. A crocodile eats one animal after another,
// and the wait is over when none is left. Each of them answers a tap.

import { loadStyles } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { animate, pop, scales } from "../../dom/motion.js";
import { loadGame } from "../../play/game-loader.js";
import { Crocodile } from "./crocodile.js";
import { movingAnimal } from "./moving-animal.js";
import { animalVoice, riverSound } from "./sounds.js";

const ANIMALS = ["rabbit", "fish", "bee", "pig", "octopus", "owl"];
const LEAP_SECONDS = 0.45;

export default async function waitingScene() {
  await loadGame("kroko-loko");
  await loadStyles("web/games/kroko-loko/styles/waiting-scene.css");
  const crocodile = new Crocodile(0, 0);
  crocodile.makeRoomFor(ANIMALS.length);
  crocodile.addEventListener("pointerdown", () => {
    crocodile.feel("happy", 1);
    crocodile.wiggle();
    riverSound("count");
  });
  const animals = ANIMALS.map((name) => {
    const animal = h("div", { class: "waiting-animal" }, movingAnimal(name, { habitat: false }));
    animal.addEventListener("pointerdown", () => {
      pop(animal);
      animalVoice(name);
    });
    return animal;
  });
  let eaten = 0;

  /** @param {HTMLElement} animal */
  async function eat(animal) {
    const [from, to] = [animal.getBoundingClientRect(), crocodile.mouth];
    const [x, y] = [to.x + to.width / 2 - from.x - from.width / 2, to.y - from.y];
    const [whole, larger, bite] = scales(1, 1.2, 0.3);
    const transform = [
      whole,
      `translate(${x / 2}px, -30px) ${larger}`,
      `translate(${x}px, ${y}px) ${bite}`,
    ];
    crocodile.feel("hungry");
    await animate(animal, { transform }, LEAP_SECONDS, { easing: "ease-in", fill: "forwards" });
    animal.classList.add("eaten");
    if (!crocodile.isConnected) return;
    riverSound("grow");
    await crocodile.swallow();
  }

  const element = h("div", { class: "waiting-scene", "aria-hidden": true });
  return {
    element: fill(element, h("div", { class: "waiting-animals" }, animals), crocodile),
    /** @param {number} share of the wait that is over */
    show(share) {
      const due = Math.min(ANIMALS.length, Math.floor(share * (ANIMALS.length + 1)));
      while (eaten < due) eat(animals[eaten++]);
    },
  };
}
