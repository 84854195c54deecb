// The monsters' voices, and the sounds of their table.

import { play } from "../../sound/sound.js";
import { at, bell, bubble, hiss, run, tone, voice, whistle, wood } from "../../sound/synth.js";

/** @type {Partial<Note>} */
const organ = { wave: "square", swell: 0.06, cutoff: 2600, vibrato: [6, 10] };

export const SOUNDS = {
  zombie: [
    voice(0.3, [100, 125, 105], 0.8, { vowels: "uo", jitter: 70 }),
    voice(0.7, [110, 140, 115, 90, 65], 0.8, {
      at: 0.3,
      vowels: "raaor",
      jitter: 70,
      tremolo: [22, 0.5],
    }),
  ],
  // A scythe, then a church bell, whose third partial is a minor third.
  reaper: [
    hiss(0.25, [500, 1200, 5000], 0.5, { swell: 0.8, q: 2 }),
    ...run(tone(0.4, 3100, 0.05), 0, [0, 5.4, 9.7], 0.22),
    ...run(tone(0.7, 330, 0.11, { tremolo: [5, 0.3] }), 0, [-12, 0, 3, 7, 12, 19], 0.35),
  ],
  devil: [
    hiss(0.9, [400, 1400, 500], 0.15, { swell: 0.2 }),
    voice(0.24, [220, 400], 0.5, { vowels: "uea" }),
    ...run(
      voice(0.1, [420, 340], 0.5, { vowels: "ea", jitter: 50 }),
      0.12,
      [2, 1, 0, -2, -4],
      0.29,
    ),
  ],
  dracula: [
    ...run([tone(0.1, 880, 0.07, organ), tone(0.1, 440, 0.09, organ)], 0.1, [0, -2]),
    ...run(tone(0.8, 440, 0.05, organ), 0, [-12, 0, 3, 7, 12], 0.2),
  ],
  pirate: [
    voice(0.6, [125, 190, 175, 150, 115], 0.8, {
      vowels: "iaaarr",
      jitter: 40,
      tremolo: [34, 0.6],
    }),
    ...at(bell(0.2, 2350, 0.1), [0.6, 0.67, 0.78], [0, 3, 1]),
  ],
  // It talks through its bandages, which then unroll.
  mummy: [
    ...at(voice(0.17, [190, 240, 200], 0.5, { vowels: "uo", cutoff: 900 }), [0, 0.2]),
    voice(0.35, [200, 300, 270, 170], 0.5, { at: 0.4, vowels: "uou", cutoff: 900 }),
    hiss(0.25, [1200, 3500], 0.4, { at: 0.68, swell: 0.5, tremolo: [45, 1] }),
  ],
  frankenstein: [
    ...at(
      voice(0.18, [900, 200, 700], 0.3, { band: 2200, jitter: 500, tremolo: [50, 1] }),
      [0, 0.2],
      [0, 3],
    ),
    voice(0.35, [85, 115, 80], 0.7, { at: 0.42, vowels: "rar" }),
    ...at(wood(0.2, 350, 0.2), [0.42, 0.78], [0, -2]),
  ],
  skeleton: [
    ...run(wood(0.13, 880, 0.25), 0.075, [0, 3, 7, 6, 7, 3, 0, -5]),
    ...run(wood(0.04, 1500, 0.15), 0.04, [0, 4, -1, 3, 1, 5], 0.64),
  ],
  werewolf: [
    voice(1, [260, 470, 560, 580, 560, 500, 370], 0.35, {
      vowels: "aouoouu",
      jitter: 10,
      vibrato: [5, 20],
    }),
  ],
  ghost: [
    whistle(1, [420, 760, 560, 820, 600, 380], 0.15, { vibrato: [6.5, 70], swell: 0.3 }),
    hiss(1, [600, 1500, 900, 500], 0.5, { swell: 0.4, q: 6 }),
  ],
  bat: [
    ...run(hiss(0.07, [1100, 500], 0.6, { swell: 0.3 }), 0.1, [0, 2, 3, 4, 3, 1, -1]),
    ...at(whistle(0.07, [2600, 3900, 2800], 0.13), [0.08, 0.2, 0.47], [0, 1, 3]),
  ],
  candy: [
    ...at(hiss(0.03, 4500, 0.3), [0, 0.025, 0.06]),
    ...run(bell(0.3, 1047, 0.2), 0.07, [0, 5], 0.07),
  ],
  apple: [
    hiss(0.3, [2400, 700, 400], 1.5, { q: 2, tremolo: [38, 0.6] }),
    tone(0.14, [520, 130], 0.3),
    ...at(bubble(0.07, 420, 0.12), [0.16, 0.27], [0, -4]),
  ],
  loot: [
    hiss(0.24, [600, 1600, 5000], 0.6, { swell: 0.6, q: 3 }),
    whistle(0.16, [600, 1700], 0.12, { at: 0.1, swell: 0.6 }),
  ],
  // A phone plays nothing of the drum, so the wood and the noise carry it.
  block: [tone(0.3, [190, 70], 0.2), ...wood(0.2, 330, 0.25), hiss(0.2, [1000, 350], 1)],
  warning: run([...bell(0.4, 660, 0.18), ...wood(0.05, 660, 0.1)], 0.17, [6, 0, 6, 0]),
};

/** @param {string} name a key of SOUNDS, or a card that has no voice yet */
export function nightSound(name) {
  play(SOUNDS[/** @type {keyof typeof SOUNDS} */ (name)] ?? SOUNDS.loot);
}
