// Speaks one line at a time. It cuts none short, and starts none that the game has moved on from.

import { pause } from "../../dom/motion.js";
import { speak } from "../../sound/sound.js";

const LOOK_MS = 50;
/** A browser may claim to be speaking for ever. No line of ours is longer than this. */
const LONGEST_MS = 5000;

/** @type {string[]} */
let waiting = [];
let timer = 0;
let spokenAt = -Infinity;

function isSpeaking() {
  return Boolean(window.speechSynthesis?.speaking) && performance.now() - spokenAt < LONGEST_MS;
}

function speakWhenFree() {
  clearTimeout(timer);
  const text = isSpeaking() ? undefined : waiting.shift();
  if (text) {
    spokenAt = performance.now();
    speak(text);
  }
  if (waiting.length) timer = setTimeout(speakWhenFree, LOOK_MS);
}

/** @param {string} text */
export function narrate(text) {
  waiting.push(text);
  speakWhenFree();
}

/** For when the game moves on. The line that is being spoken is still finished. */
export function dropWaitingLines() {
  waiting = [];
}

/** @param {number} seconds the longest wait, at the usual pace */
export async function lineFinished(seconds) {
  for (let left = seconds; left > 0 && isSpeaking(); left -= 0.1) await pause(0.1);
}
