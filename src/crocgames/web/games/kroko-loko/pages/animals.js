import { part } from "../../../dom/dom.js";

export const HABITATS = ["land", "water", "air"];

/** Each animal's picture begins with its habitat. @param {string} animal */
export function habitatOf(animal) {
  return part(`animal-${animal}`).children[0].getAttribute("href")?.replace("#habitat-", "");
}

/** @param {string} habitat */
export function animalsOf(habitat) {
  return [...document.querySelectorAll("symbol[id^=animal-]")]
    .map(({ id }) => id.replace("animal-", ""))
    .filter((animal) => habitatOf(animal) === habitat);
}

/**
 * @param {Game} game
 * @param {string} animal
 */
export function nameOfAnimal(game, animal) {
  return game.t(`animal_name.${animal}`);
}
