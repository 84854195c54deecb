// The animal cards, the crocodiles' heads and tails, and the die, drawn for paper.

import { art, shape } from "../../../dom/art.js";
import { range } from "../../../dom/dom.js";
import { CARD, frame, INK, lineArt, paragraph, picture } from "../../../play/drawing.js";
import { t } from "../../../text/text.js";
import { FACES } from "../die.js";
import { COLOURS } from "../portraits.js";
import { animalsOf, HABITATS, habitatOf, nameOfAnimal } from "./animals.js";
import { ruleOf } from "./rulebook.js";

/** @type {Record<string, string>} as on the die */
const FRAMES = { land: "#5fae3e", water: "#5cc8ee", air: "#2b4fa8" };
/** @type {Record<string, [string, string]>} the hide and its shade, as styles/crocodiles.css has them */
const HIDES = {
  green: ["#62b946", "#459636"],
  yellow: ["#f5c33b", "#d9982a"],
  purple: ["#a678de", "#8155bd"],
  red: ["#ef6a55", "#c9483c"],
};
const ENDS = COLOURS.flatMap((colour) => [`head-${colour}`, `tail-${colour}`]);

const PICTURE = { x: 6, y: 6, width: 51, height: 51 };
const HABITAT = { x: 6, y: 63, width: 16, height: 16 };
const NAME = { x: 24, y: 63, width: 33, height: 16 };

/**
 * @param {Game} game
 * @param {Options} options
 * @returns {Printables}
 */
export function printables(game, options) {
  const animals = HABITATS.flatMap(animalsOf).map((each) => [each, nameOfAnimal(game, each)]);
  const ends = ENDS.map((card) => {
    const [end, colour] = card.split("-");
    const owner = game.nameOf({ name: "", avatar: COLOURS.indexOf(colour) });
    return [card, t("labelled", { label: game.t(`print.${end}`), value: owner })];
  });
  return {
    cards: Object.fromEntries([...animals, ...ends]),
    counts: Object.fromEntries(HABITATS.map((each) => [each, options[each]])),
    kind: (habitat) => ({
      label: game.t(`option.${habitat}`),
      picture: art(`die-${habitat}`, "square"),
      most: /** @type {OptionSchema & {kind: "number"}} */ (game.options[habitat]).most,
    }),
    deck: (counts) => [
      ...HABITATS.flatMap((habitat) => {
        const kinds = animalsOf(habitat);
        return range(counts[habitat]).map((index) => kinds[index % kinds.length]);
      }),
      ...ENDS,
    ],
    front: (card, lowInk) =>
      ENDS.includes(card) ? [crocodilePart(card, lowInk)] : animalCard(game, card, lowInk),
    back: (card, lowInk) => (ENDS.includes(card) ? [] : [crocodilePart("piece-green", lowInk)]),
    spaces: [PICTURE, HABITAT, NAME],
    reminders: FACES.map((face) => ({ symbol: `die-${face}`, text: ruleOf(game, face, options) })),
    die: FACES.map((face) => `die-${face}`),
  };
}

/**
 * The die's face is on it too, so that a child can match the two without colours.
 * @param {Game} game
 * @param {string} animal
 * @param {boolean} lowInk
 */
function animalCard(game, animal, lowInk) {
  const habitat = habitatOf(animal) ?? "";
  return [
    frame(FRAMES[habitat], lowInk),
    picture(`animal-${animal}`, PICTURE, lowInk),
    picture(`die-${habitat}`, HABITAT, lowInk),
    paragraph(nameOfAnimal(game, animal), NAME, { size: 5.5, bold: true }),
  ];
}

/**
 * The body runs to the edges of the card, so that cards side by side make one crocodile.
 * @param {string} card
 * @param {boolean} lowInk
 */
function crocodilePart(card, lowInk) {
  const [end, colour] = card.split("-");
  const [hide, shade] = HIDES[colour];
  const figure = shape(
    "g",
    { fill: hide, color: shade, stroke: INK, "stroke-width": 2.4, "stroke-linejoin": "round" },
    ...(end === "head" ? head(colour) : end === "tail" ? tail() : piece()),
  );
  return shape("svg", { ...CARD, viewBox: "0 0 130 110" }, lowInk ? lineArt(figure) : figure);
}

/** @type {(id: string, transform?: string) => SVGElement} */
const use = (id, transform) => shape("use", { href: `#${id}`, transform });
/** @type {(d: string, fill: string) => SVGElement} */
const patch = (d, fill) => shape("path", { d, fill, stroke: "none" });

/** @param {string} colour */
function head(colour) {
  const face = ["crocodiles-eyes", `croc-${colour}-outfit`].map((id) =>
    use(id, "translate(70 32)"),
  );
  return [use("crocodiles-neck"), use("crocodiles-upper-jaw"), ...face];
}

function piece() {
  return [
    ...[25, 65, 105].map((x) => use("crocodiles-scute", `translate(${x} 46)`)),
    shape("path", { d: "M-5 42H135V82H-5Z" }),
    patch("M0 65H130V70H0Z", "currentColor"),
    patch("M0 70H130V80.8H0Z", "#f3efb0"),
  ];
}

function tail() {
  return [
    shape("path", { d: "M-5 42H20C70 42 100 46 122 18C120 62 86 82 30 82H-5Z" }),
    patch("M0 65H30C70 65 100 60 118 34C108 62 80 72 30 72H0Z", "currentColor"),
    patch("M0 70H30C70 70 100 62 116 40C104 68 76 80.8 30 80.8H0Z", "#f3efb0"),
    use("crocodiles-haunch", "translate(8 0)"),
  ];
}
