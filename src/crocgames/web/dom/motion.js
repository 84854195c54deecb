// Time and movement. With reduced motion nothing is animated, but each event lasts as long.

import { PACES, preferences, watchingPace } from "../storage/preferences.js";
import { h, part, range } from "./dom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const CONFETTI = ["#62b946", "#f5c33b", "#a678de", "#ef6a55", "#5cc8ee", "#ff9d3b"];

let speedUp = 1;
let isSkipping = false;
let mayBeInstant = false;
/** @type {Set<() => void>} the means to finish each pause and animation that is under way */
const running = new Set();

/** @param {boolean} behind */
export function hurry(behind, times = 3) {
  speedUp = behind ? times : 1;
}

/**
 * While it is on, running and later pauses and animations finish at once.
 * @param {boolean} on
 */
export function skipAhead(on) {
  isSkipping = on;
  if (on) for (const finish of running) finish();
}

/** @param {boolean} applies where it does not, the Instant speed acts as Fast */
export function allowInstant(applies) {
  mayBeInstant = applies;
}

/** Whether animations take no time. A board then makes no sounds, since all would play at once. */
export function isInstant() {
  return isSkipping || (mayBeInstant && preferences.pace === PACES.instant);
}

/** @param {number} seconds at the usual pace */
function milliseconds(seconds) {
  return document.hidden || isInstant() ? 0 : (seconds * 1000 * watchingPace()) / speedUp;
}

/**
 * @param {number} seconds
 * @returns {Promise<void>}
 */
export function pause(seconds) {
  const ms = milliseconds(seconds);
  if (!ms) return Promise.resolve();
  return new Promise((resolve) => {
    const finish = () => {
      running.delete(finish);
      resolve();
    };
    running.add(finish);
    setTimeout(finish, ms);
  });
}

/**
 * Waits by the clock, since a hidden tab never finishes an animation.
 * @param {Element | null | undefined} element
 * @param {PropertyIndexedKeyframes | Keyframe[]} keyframes
 * @param {number} seconds
 * @param {KeyframeAnimationOptions} [options]
 */
export function animate(element, keyframes, seconds, options = {}) {
  if (element && !reducedMotion.matches) {
    const timing = { duration: milliseconds(seconds), easing: "ease-out", ...options };
    const animation = element.animate(keyframes, timing);
    const finish = () => animation.finish();
    animation.onfinish = animation.oncancel = () => running.delete(finish);
    if (isInstant()) finish();
    else if (timing.iterations !== Infinity) running.add(finish);
  }
  return pause(seconds);
}

/** @param {number[]} factors */
export function scales(...factors) {
  return factors.map((factor) => `scale(${factor})`);
}

/** @param {number[]} angles in degrees */
export function turns(...angles) {
  return angles.map((angle) => `rotate(${angle}deg)`);
}

/** @param {Element | null | undefined} element */
export function pop(element, seconds = 0.3) {
  return animate(element, { transform: scales(1, 1.18, 1) }, seconds);
}

/** @param {Element | null | undefined} element */
export function shake(element, seconds = 0.5) {
  return animate(element, { transform: turns(0, -6, 6, -4, 3, 0) }, seconds);
}

/**
 * Lets things arrive one after another.
 * @param {Iterable<Element>} elements
 * @param {number} seconds
 */
export function arrive(elements, seconds) {
  const all = [...elements];
  all.forEach((element, index) => {
    const delay = milliseconds((seconds * index) / all.length);
    animate(element, { transform: scales(0, 1.1, 1) }, 0.35, { delay, fill: "backwards" });
  });
}

/**
 * Carries a picture in an arc from one place to another, where it vanishes.
 * @param {Element} picture
 * @param {Element | DOMRect} from
 * @param {Element | DOMRect} to
 * @param {number} seconds
 */
export async function fly(picture, from, to, seconds) {
  if (reducedMotion.matches) return pause(seconds);
  const [start, end] = [from, to].map((place) => {
    const box = place instanceof Element ? place.getBoundingClientRect() : place;
    const size = Math.min(Math.max(Math.min(box.width, box.height), 24), 160);
    return { x: box.left + box.width / 2, y: box.top + box.height / 2, size };
  });
  const peak = {
    x: (start.x + end.x) / 2,
    y: (start.y + end.y) / 2 - 30,
    size: Math.max(start.size, end.size, 48) * 1.15,
  };
  const flyer = h("div", { class: "flyer", "aria-hidden": true }, picture);
  part("screen").append(flyer);
  const keyframes = [start, peak, end].map(({ x, y, size }) => ({
    transform: `translate(${x - 50}px, ${y - 50}px) scale(${size / 100})`,
  }));
  await animate(flyer, keyframes, seconds, { easing: "ease-in-out", fill: "both" });
  flyer.remove();
}

export async function confetti() {
  if (reducedMotion.matches) return;
  const shower = h("div", { class: "confetti", "aria-hidden": true });
  part("screen").append(shower);
  const falls = range(70).map((index) => {
    const scrap = h("i", { "--colour": CONFETTI[index % CONFETTI.length] });
    shower.append(scrap);
    const x = Math.random() * 100;
    const path = {
      transform: [
        `translate(${x}vw, ${-5 - Math.random() * 40}vh) rotate(0deg)`,
        `translate(${x + Math.random() * 24 - 12}vw, 105vh) rotate(${Math.random() * 1200 - 600}deg)`,
      ],
    };
    return animate(scrap, path, 2 + Math.random() * 1.5, { easing: "ease-in", fill: "both" });
  });
  await Promise.all(falls);
  shower.remove();
}
