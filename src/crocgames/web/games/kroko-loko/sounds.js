// The animals' voices, and the sounds of the game.

import { play } from "../../sound/sound.js";
import { at, bell, bubble, hiss, run, tone, voice, whistle, wood } from "../../sound/synth.js";

export const VOICES = {
  lion: [
    voice(0.8, [130, 210, 180, 110], 0.8, { vowels: "roaao", jitter: 70, tremolo: [30, 0.6] }),
    hiss(0.8, [500, 1100, 500], 0.2, { swell: 0.3 }),
  ],
  rabbit: run(
    tone(0.3, [280, 620, 700], 0.3, { wave: "triangle", vibrato: [24, 160] }),
    0.24,
    [0, 2, 5],
  ),
  elephant: [
    voice(0.75, [330, 560, 620, 640, 620, 480], 0.5, {
      band: [900, 1900, 1400],
      jitter: 40,
      tremolo: [55, 0.5],
    }),
  ],
  pig: run(
    voice(0.22, [140, 260, 190], 0.8, { vowels: "ooei", jitter: 90, tremolo: [48, 0.7] }),
    0.32,
    [0, 2],
  ),
  giraffe: [
    ...run(hiss(0.13, [2200, 800], 1.2, { tremolo: [70, 0.8] }), 0.17, [0, -2, 1]),
    voice(0.26, [260, 370, 310], 0.25, { at: 0.5, vowels: "u" }),
  ],
  hedgehog: [
    ...at(hiss(0.07, [2000, 3600], 0.5, { swell: 0.5, q: 3 }), [0, 0.1, 0.2, 0.37]),
    whistle(0.17, [1400, 2100, 1800], 0.15, { at: 0.52 }),
  ],
  zebra: [
    voice(0.75, [600, 1000, 800, 560, 380], 0.4, {
      vowels: "ieea",
      vibrato: [11, 170],
      tremolo: [11, 0.6],
    }),
  ],
  cow: [
    voice(0.8, [115, 145, 165, 160, 150, 120], 0.6, {
      vowels: "uuoou",
      cutoff: [300, 1500, 1800, 600],
      jitter: 10,
    }),
  ],
  monkey: [
    ...run(voice(0.12, [300, 440, 370], 0.35, { vowels: "u" }), 0.15, [0, 1]),
    ...run(voice(0.12, [560, 820, 640], 0.4, { vowels: "a" }), 0.14, [0, 1, 2], 0.31),
  ],
  fox: at(
    voice(0.12, [520, 900, 480], 0.5, { vowels: "iau", jitter: 50 }),
    [0, 0.18, 0.48],
    [0, 0, 3],
  ),

  fish: at(bubble(0.14, 380, 0.4), [0, 0.17, 0.3, 0.48], [0, 4, 2, 7]),
  octopus: run(
    voice(0.08, [200, 400], 0.15, { cutoff: [400, 2000], q: 12 }),
    0.09,
    [0, 4, 2, 5, 4, 7, 5, 9],
  ),
  whale: [voice(0.75, [260, 330, 560, 520, 340], 0.2, { cutoff: 800, swell: 0.4, jitter: 6 })],
  starfish: run(bell(0.35, 1319, 0.16), 0.1, [0, 5, 3, 8, 12]),
  shark: [
    ...run(voice(0.14, 165, 0.6, { vowels: "o" }), 0.15, [0, 1, 0, 1]),
    ...at(wood(0.07, 620, 0.3), [0.62, 0.71]),
  ],
  seahorse: [
    ...at(bubble(0.06, 700, 0.3), [0, 0.08, 0.22, 0.3], [0, -4, 0, -4]),
    whistle(0.35, [1300, 1700, 1000], 0.13, { at: 0.39, vibrato: [15, 150] }),
  ],
  dolphin: [
    ...run(voice(0.04, [1100, 1500], 0.3, { band: 2400 }), 0.06, [0, 1, 2, 3, 2, 1, 0]),
    whistle(0.28, [1600, 2900, 2100, 3300], 0.12, { at: 0.43 }),
  ],
  jellyfish: run(whistle(0.35, [380, 560, 420], 0.16, { vibrato: [13, 260] }), 0.35, [0, 3]),
  pufferfish: [
    whistle(0.4, [300, 900], 0.15, { swell: 0.8 }),
    voice(0.33, [260, 110], 0.6, { at: 0.45, band: [1400, 600], tremolo: [33, 1] }),
  ],

  butterfly: [
    hiss(0.7, [1400, 2400], 0.2, { swell: 0.4, tremolo: [12, 1] }),
    ...run(whistle(0.15, 1047, 0.12), 0.12, [0, 4, 2, 7, 9]),
  ],
  owl: [
    ...at(whistle(0.13, [400, 450, 410], 0.17), [0, 0.23]),
    whistle(0.36, [410, 460, 430, 370], 0.17, { at: 0.38, vibrato: [9, 20] }),
  ],
  bee: [
    voice(0.8, [210, 250, 215, 260, 200], 0.5, {
      band: [900, 2200, 1200],
      swell: 0.4,
      vibrato: [8, 30],
    }),
  ],
  // "Hello!"
  parrot: [
    voice(0.17, [480, 620], 0.5, { vowels: "ae", tremolo: [90, 0.7] }),
    voice(0.42, [560, 780, 600, 440], 0.5, { at: 0.2, vowels: "raao", tremolo: [90, 0.7] }),
  ],
  bat: [
    hiss(0.7, 700, 0.4, { swell: 0.3, tremolo: [14, 1] }),
    ...at(whistle(0.06, [3600, 2400], 0.15), [0.1, 0.2, 0.45, 0.55]),
  ],
  swallow: [
    ...at(whistle(0.08, [2200, 3600, 2900], 0.15), [0, 0.12, 0.3], [0, 2, -2]),
    whistle(0.3, [2600, 3300], 0.12, { at: 0.43, vibrato: [26, 250] }),
  ],
  dragonfly: run(
    hiss(0.32, [1100, 2600], 1.3, { q: 5, swell: 0.5, tremolo: [36, 1] }),
    0.38,
    [0, 3],
  ),
  eagle: [
    voice(0.75, [1500, 2200, 2000, 1800, 1400], 0.25, {
      band: 2200,
      jitter: 40,
      swell: 0.1,
      tremolo: [60, 0.4],
    }),
  ],
  dove: [
    ...at(whistle(0.16, [480, 530, 490], 0.16), [0, 0.57]),
    whistle(0.35, [500, 660, 600, 500], 0.25, { at: 0.19, tremolo: [27, 0.8] }),
  ],
};

export const SOUNDS = {
  // Each bounce, an edge and then a face, is shorter and softer.
  rattle: [0, 0.14, 0.26, 0.36, 0.44, 0.51, 0.56, 0.6].flatMap((start, n) =>
    at(wood(0.04, 900 + ((n * 170) % 430), 0.3 - n * 0.025), [start, start + 0.025], [0, 5]),
  ),
  grow: [
    whistle(0.3, [330, 440, 784], 0.18, { wave: "triangle", vibrato: [18, 50] }),
    ...at(bell(0.35, 1047, 0.2), [0.27]),
  ],
  steal: [
    ...run(wood(0.12, 523, 0.25), 0.1, [0, 3, 0, 4]),
    whistle(0.2, [600, 1500], 0.13, { at: 0.42 }),
  ],
  toothache: [voice(0.6, [330, 440, 370, 260], 0.35, { vowels: "aaou", vibrato: [7, 40] })],
  miss: run(bell(0.4, 494, 0.17), 0.18, [0, -3]),
  count: [...wood(0.2, 659, 0.2), ...bubble(0.06, 659, 0.1)],
};

/** @param {string} animal */
export function animalVoice(animal) {
  play(VOICES[/** @type {keyof typeof VOICES} */ (animal)]);
}

/** @param {keyof typeof SOUNDS} name */
export function riverSound(name) {
  play(SOUNDS[name]);
}
