// Sounds, music and speech, and when each may be heard.

import { plain } from "../dom/dom.js";
import { preferenceChanges, preferences } from "../storage/preferences.js";
import { areAlike } from "../text/languages.js";
import { locale } from "../text/text.js";
import {
  at,
  bell,
  bubble,
  createOutput,
  hiss,
  playNotes,
  run,
  tone,
  voice,
  whistle,
  wood,
} from "./synth.js";

const horn = { swell: 0.1, jitter: 4, cutoff: [1200, 3200, 2400, 1400] };

export const SOUNDS = {
  tap: wood(0.09, 780, 0.2),
  flip: [
    hiss(0.07, [1200, 3500], 0.15, { swell: 0.8 }),
    hiss(0.06, [3200, 1500], 0.9, { at: 0.06 }),
  ],
  land: [hiss(0.12, [1100, 450], 1.2), tone(0.09, [380, 200], 0.15)],
  deal: [hiss(0.17, [1500, 3800, 2800], 0.25, { swell: 0.4 })],
  shuffle: [
    ...run(hiss(0.035, 2000, 0.7), 0.03, [0, 3, 1, 5, 2, 6, 4, 8, 5, 9, 7, 11, 9]),
    hiss(0.18, [3500, 1400], 0.25, { at: 0.4, swell: 0.3 }),
    ...at(hiss(0.06, 800, 1), [0.6, 0.7]),
  ],
  chime: run(bell(0.8, 880, 0.2), 0.14, [0, 7]),
  good: run(bell(0.45, 523, 0.2), 0.08, [0, 4, 7, 12]),
  fanfare: [
    ...at(voice(0.13, 523, 0.22, horn), [0, 0.14, 0.28, 0.42, 0.7], [-5, 0, 4, 7, 4]),
    ...run(voice(0.9, 523, 0.1, { ...horn, vibrato: [6, 12] }), 0, [-12, 4, 7, 12], 0.84),
    hiss(0.9, 6000, 0.15, { at: 0.84 }),
    ...run(bell(0.5, 1047, 0.06), 0.09, [0, 4, 7, 12], 0.95),
  ],
  sympathy: [
    ...run(whistle(0.3, 523, 0.12, { wave: "triangle" }), 0.27, [4, 0, 2]),
    ...run(bell(0.9, 523, 0.08), 0.06, [-5, 0, 4], 0.82),
  ],
  pop: [...bubble(0.09, 480, 0.35), hiss(0.02, 1800, 0.3)],
};

const MOST_AT_ONCE = 4;
const BURST_SECONDS = 0.25;

/** Apple lists its joke voices among the rest, and first by the alphabet. */
const NOVELTY =
  /eloquence|synthesis\.voice|^(Albert|Eddy|Flo|Grand[mp]a|Reed|Rocko|Sandy|Shelley)\b/;

const speech = "speechSynthesis" in window ? speechSynthesis : undefined;

/** @type {AudioContext | undefined} */
let audio;
/** @type {GainNode} */
let output;
let isQuiet = false;
let hasSpoken = false;
/** @type {{game?: string, onBigScreen?: boolean, playing?: string}} */
const music = {};
/** @type {{notes: Note[], time: number, volume: GainNode}[]} */
const playing = [];
/** @type {number[]} */
let calls = [];
let lastOfBurst = 0;
/** @type {(value: void) => void} */
let becomeAudible;
const audible = new Promise((resolve) => {
  becomeAudible = resolve;
});

const isSilent = () => preferences.muted || isQuiet;
const isAudible = () => !isSilent() && audio?.state === "running";

/** An iPad allows sound and speech only once each has been started from a tap. */
export function unlockOnFirstTap() {
  const unlock = () => {
    if (!audio && "AudioContext" in window) {
      audio = new AudioContext();
      output = createOutput(audio);
      audio.addEventListener("statechange", update);
      update();
    }
    if (!hasSpoken) utter("");
    // It is suspended again whenever the device sleeps.
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  };
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlock, true);
  preferenceChanges.addEventListener("change", update);
  document.addEventListener("visibilitychange", update);
  // Chrome begins to list its voices only when it is first asked.
  speech?.getVoices();
  // With any type but "ambient", an iPhone stops the music that other apps are playing.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "ambient";
  update();
}

function update() {
  if (isSilent() || !preferences.voice) stopSpeech();
  if (!audio) return;
  if (audio.state === "running") becomeAudible();
  output.gain.setTargetAtTime(isSilent() ? 0 : 1, audio.currentTime, 0.01);

  const hasMusic = isAudible() && !document.hidden && (preferences.music ?? music.onBigScreen);
  const game = hasMusic ? music.game : undefined;
  if (game === music.playing) return;
  music.playing = game;
  import("./music.js").then((player) => player.playTune(output, music.playing)).catch(() => {});
}

/** @returns {Promise<void>} resolves once a tap has unlocked sound */
export function whenAudible() {
  return audible;
}

/** @param {boolean} quiet whether a big screen makes the sounds for this device */
export function keepQuiet(quiet) {
  isQuiet = quiet;
  update();
}

/** @param {Game | null} game null stops it */
export function playMusic(game, onBigScreen = false) {
  Object.assign(music, { game: game?.name, onBigScreen });
  update();
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  play(SOUNDS[name]);
}

/** Of a burst, only the first few and the last are heard. @param {Note[]} [notes] */
export function play(notes) {
  if (!notes || !isAudible()) return;
  const now = output.context.currentTime;
  if (playing.some((each) => each.notes === notes && now - each.time < 0.04)) return;
  calls = [...calls.filter((time) => now - time < BURST_SECONDS), now];
  clearTimeout(lastOfBurst);
  if (calls.length <= MOST_AT_ONCE) start(notes);
  else lastOfBurst = setTimeout(start, BURST_SECONDS * 1000, notes);
}

/** @param {Note[]} notes */
function start(notes) {
  const time = output.context.currentTime;
  const volume = new GainNode(output.context);
  volume.connect(output);
  // A little ahead, or a slow device would miss the attack.
  playNotes(volume, notes, time + 0.02);
  playing.push({ notes, time, volume });
  if (playing.length > MOST_AT_ONCE) playing.shift()?.volume.gain.setTargetAtTime(0, time, 0.02);
}

/** @param {string} text */
export function speak(text) {
  if (!speech || !audio || isSilent() || !preferences.voice || document.hidden) return;
  // One sentence may wait its turn. More would lag behind the pictures.
  if (speech.pending) speech.cancel();
  utter(plain(text));
}

/** @param {string} text */
function utter(text) {
  const own = localVoice();
  if (!own) return;
  hasSpoken = true;
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: own, lang: own.lang }));
}

/** The best local voice for the language. A remote voice would send players' names to its maker. */
export function localVoice() {
  const wanted = locale().toLowerCase();
  // Android writes en_GB.
  const tagOf = (/** @type {SpeechSynthesisVoice} */ { lang }) =>
    lang.toLowerCase().replace("_", "-");
  const rank = (/** @type {SpeechSynthesisVoice} */ each) =>
    -4 * Number(NOVELTY.test(each.voiceURI)) + 2 * Number(tagOf(each) === wanted) + +each.default;
  return speech
    ?.getVoices()
    .filter((each) => each.localService && areAlike(each.lang, wanted))
    .sort((a, b) => rank(b) - rank(a))[0];
}

export function stopSpeech() {
  speech?.cancel();
}
