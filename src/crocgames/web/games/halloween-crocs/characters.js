// The players: a crocodile in a costume, with a face for each mood.

import { shape } from "../../dom/art.js";
import { set } from "../../dom/dom.js";
import { animate } from "../../dom/motion.js";

/** @typedef {keyof typeof MOODS} Mood */

// biome-ignore format: in rows, like the skins
export const COSTUMES = [
  "witch", "pumpkin", "cloud", "astronaut", "bee", "jester", "chef", "unicorn",
  "cowboy", "sunflower", "octopus", "caveman", "rabbit", "robot", "toadstool", "butterfly",
  "detective", "viking", "dragon", "monarch",
];
/** The rest are unlocked on the ladder. */
export const FREE_COSTUMES = 16;
const HATLESS = ["cloud", "sunflower", "octopus", "robot"];

// biome-ignore format: a palette reads best as a block
const SKINS = [
  "#62b946", "#ff9d3b", "#58b4ee", "#f58bc0", "#f5d13b", "#a985ec", "#ef6a55", "#4fd1bd",
  "#c79a66", "#b5e05a", "#8593f0", "#f4e8d0", "#d964d4", "#9fb0bd", "#3f9a78", "#ffb9a0",
  "#a9b566", "#b8e6f5", "#ff7d5c", "#ffdb70",
];

/** The tilt of the head in degrees, and the movement with which the mood begins. */
const MOODS = {
  calm: { tilt: 0, movement: "scale(1.04)" },
  gloat: { tilt: -4, movement: "rotate(-9deg) scale(1.1)" },
  wince: { tilt: -2, movement: "translateX(-8px) scale(0.88, 1.04)" },
  sulk: { tilt: 7, movement: "translateY(4px) scale(1.04, 0.9)" },
  cheer: { tilt: -7, movement: "translateY(-12px) scale(1.08)" },
};

/** The line that the parts of a drawing inherit. */
export const OUTLINE = {
  stroke: "#3b2a20",
  "stroke-width": 2.4,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
};

/** @param {number} avatar */
export function colour(avatar) {
  return SKINS[avatar % SKINS.length];
}

/**
 * A bust that faces right. It is hidden from screen readers, so what holds it needs a label.
 * @param {number} avatar
 * @param {Mood} [mood]
 */
export function character(avatar, mood = "calm") {
  const costume = COSTUMES[avatar % COSTUMES.length];
  const hat = HATLESS.includes(costume) ? [] : [shape("use", { href: `#hat-${costume}` })];
  const head = shape("g", {}, shape("use", {}), ...hat);
  const bust = shape(
    "svg",
    { class: "art portrait", "aria-hidden": true, viewBox: "-9 -12 115 115", ...OUTLINE },
    shape("g", {}, shape("use", { href: `#costume-${costume}` }), head),
  );
  bust.style.overflow = "visible";
  drawMood(bust, mood);
  return set(bust, { color: colour(avatar) });
}

/**
 * @param {Element} bust as `character` made it
 * @param {Mood} mood
 */
export function setMood(bust, mood) {
  if (bust.getAttribute("data-mood") === mood) return;
  drawMood(bust, mood);
  // The figure moves inside the bust, which a style sheet may mirror. Its pivot is spelt out,
  // since browsers disagree on origins in an SVG.
  const transform = ["", MOODS[mood].movement, ""].map(
    (step) => `translate(42px, 90px) ${step} translate(-42px, -90px)`,
  );
  animate(bust.children[0], { transform }, 0.35);
}

/**
 * @param {Element} bust
 * @param {Mood} mood
 */
function drawMood(bust, mood) {
  const head = bust.children[0].children[1];
  bust.setAttribute("data-mood", mood);
  head.setAttribute("transform", `rotate(${MOODS[mood].tilt} 42 52)`);
  head.children[0].setAttribute("href", `#mood-${mood}`);
}
