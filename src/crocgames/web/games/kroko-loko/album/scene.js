// A habitat in which she places her stickers, and the tray that they come from.

import { art } from "../../../dom/art.js";
import { h, set } from "../../../dom/dom.js";
import { measure } from "../../../dom/measure.js";
import { animate, scales, shake } from "../../../dom/motion.js";
import { sound, speak, stopSpeech } from "../../../sound/sound.js";
import { bareButton } from "../../../widgets/controls.js";
import { announce } from "../../../widgets/notices.js";
import { movingAnimal } from "../moving-animal.js";
import { animalsOf, HABITATS, nameOfAnimal } from "../pages/animals.js";
import { animalVoice } from "../sounds.js";
import { draggable } from "./dragging.js";
import { centreOf, sparkle } from "./sparkles.js";

/** @typedef {import("./collection.js").Spot} Spot */

/** Where a tap puts a sticker, the middle first. No two overlap, whatever the scene's shape. */
// biome-ignore format: a table reads best as a block
const SPOTS = /** @type {Spot[]} */ ([
  [0.34, 0.59], [0.67, 0.58], [0.5, 0.2], [0.5, 0.98], [0.1, 0.19],
  [0.9, 0.97], [0.9, 0.2], [0.1, 0.97], [0.01, 0.58], [0.99, 0.59],
]);
/** A land animal that is dropped above this falls to the ground. */
const HORIZON = 0.16;
/** @type {Record<string, Spot>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.1;
/** @type {Record<string, string>} what a tap on the scenery stirs up */
const STIRRED = { land: "crocodiles-heart", water: "animals-bubble", air: "crocodiles-star" };
/** The time for an animal's call, after which its name is spoken. */
const CALL_MS = 800;
const CHORUS_MS = 6000;

/**
 * @param {Game} game
 * @param {import("./collection.js").Collection} collection
 * @param {string} habitat
 * @param {() => void} onChange
 */
export function scene(game, collection, habitat, onChange) {
  const animals = animalsOf(habitat);
  const owned = animals.filter(collection.has);
  const babies = collection.of("stickers.babies");
  /** @type {Map<string, HTMLElement>} */
  const figures = new Map(owned.map((animal) => [animal, figure(animal)]));
  const stickers = new Map(owned.map((animal) => [animal, sticker(animal)]));
  const figureOf = (/** @type {string} */ animal) =>
    /** @type {HTMLElement} */ (figures.get(animal));
  const hand = art("pointing-hand", "album-hand");
  const named = { role: "group", "aria-label": game.t(`face.${habitat}`) };
  const help = h("span", { id: "album-keys", hidden: true }, game.t("album.keys"));
  const stage = h("div", { class: "album-stage", ...named }, [...figures.values()], help);
  const tray = h(
    "div",
    { class: "album-tray", role: "group", "aria-label": game.t("page.album") },
    animals.map((animal) => stickers.get(animal) ?? gap(game, animal)),
  );
  /** The one that was tapped last, which goes wherever she taps next. */
  let awake = "";
  let naming = 0;
  let chorus = 0;

  stage.addEventListener("click", (click) => {
    if (click.target !== stage) return;
    sparkle(stage, click, STIRRED[habitat], 44);
    if (awake) move(awake, spotAt(click));
    else sound("pop");
  });
  draw();
  callInTurn(owned.filter(collection.spotOf));
  return { stage: measure(stage, "scene"), tray, call };

  /** @param {string} animal @returns {HTMLElement} */
  function figure(animal) {
    const element = bareButton(
      {
        class: "album-animal",
        "data-key": `placed-${animal}`,
        "aria-label": nameOfAnimal(game, animal),
        "aria-describedby": "album-keys",
        "--nth": animals.indexOf(animal),
        onkeydown: (/** @type {KeyboardEvent} */ event) => steer(animal, event),
      },
      picture(animal, babies.includes(animal)),
    );
    return draggable(element, {
      tap: () => call(animal, true),
      lift: () => animalVoice(animal),
      drop: (centre) =>
        isIn(tray, centre) ? takeBack(animal) : move(animal, spotAt(centre), centre),
    });
  }

  /** @param {string} animal */
  function sticker(animal) {
    const look = { class: "sticker", "data-key": animal };
    const element = bareButton(look, picture(animal, babies.includes(animal)));
    const tap = () =>
      move(animal, freeSpot(animal), collection.spotOf(animal) ? undefined : centreOf(element));
    return draggable(element, {
      tap,
      lift: () => sound("flip"),
      // Wherever a new one is let go, she meant to place it.
      drop: (centre) => (isIn(stage, centre) ? move(animal, spotAt(centre), centre) : tap()),
    });
  }

  function draw() {
    for (const [animal, element] of stickers) {
      const spot = collection.spotOf(animal);
      const label = game.t(spot ? "album.move" : "album.place", {
        animal: nameOfAnimal(game, animal),
      });
      set(element, { "aria-label": label, "data-placed": Boolean(spot) });
      set(figureOf(animal), { hidden: !spot, "data-awake": animal === awake });
      if (spot)
        set(figureOf(animal), {
          "--x": spot[0],
          "--y": spot[1],
          "--depth": Math.round(spot[1] * 50),
        });
    }
    const isNewToHer = !HABITATS.flatMap(animalsOf).some(collection.spotOf);
    if (isNewToHer) stickers.get(owned[0])?.append(hand);
    else hand.remove();
  }

  /**
   * @param {string} animal
   * @param {Spot} spot
   * @param {{x: number, y: number}} [from] on the screen, if not from where it stands
   */
  function move(animal, [x, y], from = centreOf(figureOf(animal))) {
    const element = figureOf(animal);
    const isNew = !collection.spotOf(animal);
    const within = (/** @type {number} */ at, least = 0) => Math.min(Math.max(at, least), 1);
    collection.place(animal, [within(x), within(y, habitat === "land" ? HORIZON : 0)]);
    awake = "";
    draw();
    const to = centreOf(element);
    const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
    animate(element.children[0], { transform }, 0.45);
    if (isNew) {
      sparkle(stage, to);
      announce(game.t("album.placed", { animal: nameOfAnimal(game, animal) }));
      call(animal);
    } else sound("land");
    onChange();
  }

  /** @param {string} animal */
  function takeBack(animal) {
    collection.place(animal, null);
    awake = "";
    sound("flip");
    draw();
    stickers.get(animal)?.focus({ preventScroll: true });
    onChange();
  }

  /** @param {string} animal @param {KeyboardEvent} event */
  function steer(animal, event) {
    const [step, spot] = [STEPS[event.key], collection.spotOf(animal)];
    if (step && spot) move(animal, [spot[0] + step[0] * STEP, spot[1] + step[1] * STEP]);
    else if (["Delete", "Backspace"].includes(event.key)) takeBack(animal);
    else return;
    event.preventDefault();
  }

  /** @param {string} animal */
  function call(animal, wakes = false) {
    clearTimeout(chorus);
    clearTimeout(naming);
    stopSpeech();
    if (wakes) {
      awake = animal;
      draw();
    }
    cry(animal);
    naming = setTimeout(() => stage.isConnected && speak(game.t(`animal.${animal}`)), CALL_MS);
  }

  /** @param {string} animal */
  function cry(animal) {
    animalVoice(animal);
    const jump = { transform: scales(1, 1.35, 1.2, 1.35, 1) };
    animate(figureOf(animal).querySelector(".moving-animal"), jump, 0.9);
  }

  /** Each calls once by itself, until she joins in. @param {string[]} waiting */
  function callInTurn([animal, ...waiting]) {
    chorus = setTimeout(() => {
      if (!animal || !stage.isConnected || document.hidden) return;
      if (collection.spotOf(animal)) cry(animal);
      callInTurn(waiting);
    }, CHORUS_MS);
  }

  /** The next after its own that has room, so that one switch can take it round. @param {string} animal */
  function freeSpot(animal) {
    /** @type {(one: Spot, other?: Spot) => number} */
    const apart = ([x, y], other) => (other ? Math.hypot(x - other[0], y - other[1]) : 1);
    const start = SPOTS.findIndex((spot) => apart(spot, collection.spotOf(animal)) < 0.05) + 1;
    const taken = owned.map(collection.spotOf);
    const room = (/** @type {Spot} */ spot) =>
      Math.min(0.3, ...taken.map((each) => apart(spot, each)));
    const inOrder = [...SPOTS.slice(start), ...SPOTS.slice(0, start)];
    return inOrder.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  }

  /** @param {{x: number, y: number}} point on the screen @returns {Spot} */
  function spotAt({ x, y }) {
    const { left, top, width, height } = stage.getBoundingClientRect();
    // As `--animal` in the style sheet.
    const size = Math.min(width * 0.24, height * 0.27);
    return [(x - left - size / 2) / (width - size), (y - top - size / 2) / (height - size)];
  }
}

/**
 * @param {string} animal
 * @param {boolean} withBaby
 */
export function picture(animal, withBaby) {
  const drawn = () => movingAnimal(animal, { habitat: false });
  return h("span", { class: "album-picture" }, drawn(), withBaby && h("i", {}, drawn()));
}

/**
 * @param {Element} element
 * @param {{x: number, y: number}} point
 */
function isIn(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * The shadow of an animal that she does not have yet.
 * @param {Game} game
 * @param {string} animal
 */
function gap(game, animal) {
  const shadow = picture(animal, false);
  const onclick = () => {
    sound("tap");
    shake(shadow);
  };
  const named = { role: "img", "aria-label": game.t("album.missing") };
  return h("div", { class: "sticker missing", onclick, ...named }, shadow);
}
