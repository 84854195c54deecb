// How to play, acted out for a room.

import { art, icon } from "../../../dom/art.js";
import { fill, h, range } from "../../../dom/dom.js";
import { animate, pop, shake } from "../../../dom/motion.js";
import { Crocodile } from "../crocodile.js";
import { Die } from "../die.js";
import { movingAnimal } from "../moving-animal.js";

const ROOM = 6;

/**
 * A die, four cards and two crocodiles.
 * @param {Game} game
 * @param {number[]} pieces
 */
function table(game, pieces) {
  const die = new Die(game);
  die.show(null);
  die.button.disabled = true;
  const cards = range(4).map(() => h("span", {}, art("piece-back")));
  const crocodiles = pieces.map((count, avatar) => new Crocodile(avatar, count));
  for (const crocodile of crocodiles) crocodile.makeRoomFor(ROOM);
  const river = h("div", { class: "lesson-river" }, crocodiles);

  /** @type {(place: number, animal?: string, found?: boolean) => void} */
  const turn = (place, animal, found) => {
    const mark = h(
      "span",
      { class: "match-badge", "data-found": found },
      icon(found ? "check" : "close"),
    );
    fill(cards[place], animal ? [movingAnimal(animal), mark] : art("piece-back"));
    animate(cards[place], { transform: ["scaleX(0)", "none"] }, 0.3);
  };
  /** @param {number} place */
  const eat = (place) => {
    cards[place].classList.add("eaten");
    crocodiles[0].swallow();
  };
  /** @param {string} face */
  const roll = (face) => die.roll(face, 0.7);
  const picture = [die.button, h("div", { class: "lesson-cards" }, cards), river];
  return { picture, die, cards, crocodiles, river, roll, turn, eat };
}

/**
 * @param {Game} game
 * @returns {Lesson[]}
 */
export function lessons(game) {
  /** @type {(name: string, pieces: number[], act: (on: ReturnType<typeof table>) => (() => unknown)[]) => Lesson} */
  const lesson = (name, pieces, act) => () => {
    const on = table(game, pieces);
    return { text: game.t(`lesson.${name}`), picture: on.picture, steps: act(on) };
  };
  return [
    lesson("find", [0, 0], ({ roll, turn, eat }) => [
      () => roll("land"),
      () => turn(0, "lion", true),
      () => eat(0),
    ]),
    lesson("miss", [1, 1], ({ roll, turn }) => [
      () => roll("air"),
      () => turn(3, "fish", false),
      () => turn(3),
    ]),
    lesson("remember", [1, 1], ({ roll, turn, eat }) => [
      () => roll("water"),
      () => turn(3, "fish", true),
      () => eat(3),
    ]),
    lesson("any", [2, 2], ({ roll, turn, eat }) => [
      () => roll("any"),
      () => turn(1, "owl", true),
      () => eat(1),
    ]),
    lesson("others", [3, 3], ({ roll, die, crocodiles: [green, yellow] }) => [
      () => roll("steal"),
      () => [yellow.lose(1), green.swallow()],
      () => roll("toothache"),
      () => [green.feel("hurt"), shake(die.button)],
    ]),
    lesson("longest", [5, 3], ({ turn, eat, die, cards, river, crocodiles: [green] }) => {
      die.show("land");
      for (const place of [0, 1, 3]) cards[place].classList.add("eaten");
      return [
        () => turn(2, "zebra", true),
        () => eat(2),
        () => [green.feel("happy"), pop(river.appendChild(art("rosette", "rosette")), 0.6)],
      ];
    }),
  ];
}
