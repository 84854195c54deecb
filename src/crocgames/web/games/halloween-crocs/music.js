// A tiptoeing tune in A minor.

import { arrange } from "../../sound/score.js";
import { bell, hiss, tone, whistle, wood } from "../../sound/synth.js";

/** @type {Record<string, Instrument>} */
const { pizzicato, xylophone, celesta, clarinet, theremin, bass, strings, brush } = {
  pizzicato: (pitch) => [tone(0.35, pitch, 0.06, { wave: "sawtooth", cutoff: [pitch * 4, pitch] })],
  xylophone: (pitch) => wood(0.3, pitch, 0.045),
  celesta: (pitch) => bell(1, pitch * 2, 0.028),
  clarinet: (pitch, seconds) => [
    whistle(seconds * 0.9, pitch, 0.018, { wave: "square", swell: 0.15, cutoff: 1600 }),
  ],
  theremin: (pitch, seconds) => [whistle(seconds, pitch, 0.022, { vibrato: [6, 30] })],
  bass: (pitch) => [tone(0.4, pitch, 0.05, { wave: "sawtooth", cutoff: [1100, 250] })],
  strings: (pitch) => [tone(0.25, pitch, 0.022, { wave: "triangle" })],
  brush: () => [hiss(0.08, 5000, 0.03)],
};

const tiptoe = {
  chords: "Am Am Dm Am F Dm E Am",
  melody: `
    A4 . C5 . E5 . D#5 E5 | . . C5 . A4 . . .  | D5 . F5 . A5 . G#5 A5  | . . E5 . C5 . . . |
    F5 . E5 . D5 . C5 .   | B4 . D5 . F5 . . E5 | E5 . D#5 E5 B4 . G#4 . | A4 . . . . . . .`,
};
const moonlight = {
  chords: "Dm Am E Am Dm Am B E",
  melody: `
    F5 - - E5 D5 - A4 - | C5 - - B4 A4 - E4 - | G#4 - B4 - E5 - D5 -  | C5 - - - - - . . |
    F5 - - G5 A5 - F5 - | E5 - - D5 C5 - A4 - | B4 - D#5 - F#5 - A5 - | G#5 - - - E5 - . .`,
};
const dance = {
  chords: "C G Am E F C Dm E",
  melody: `
    E5 E5 G5 . E5 . C5 . | D5 D5 G5 . D5 . B4 . | C5 C5 E5 . A5 . E5 . | G#5 . F5 E5 . . . . |
    A5 A5 F5 . C5 . F5 . | G5 G5 E5 . C5 . E5 . | F5 E5 D5 . A4 . D5 . | B4 . G#4 . E4 . . .`,
};
const hush = {
  chords: "Am F Am F Dm Am F E",
  melody: `
    . . . . E5 - - - | C5 - - - . . . . | . . . . E5 - F5 E5 | A4 - - - . . . . |
    . . . . D5 - F5 - | E5 - - - . . . . | . . C5 - A4 - C5 - | B4 - - - . . . .`,
};

/** @type {Record<string, Accompaniment>} */
const { steps, creeping, offBeats, ripple, snaps } = {
  steps: [bass, "1 . . . 5 . . .", 3],
  creeping: [bass, "1 . 3 . 5 . 3 .", 3],
  offBeats: [strings, ". . 35 . . . 35 .", 4],
  ripple: [strings, "1 5 8 5 3 5 8 5", 4],
  snaps: [brush, ". . 1 . . . 1 1", 4],
};

export default arrange(104, 0.25, [
  [tiptoe, pizzicato, steps],
  [tiptoe, xylophone, steps, offBeats, snaps],
  [moonlight, theremin, steps, ripple],
  [hush, celesta, creeping],
  [dance, xylophone, steps, offBeats, snaps],
  [tiptoe, clarinet, creeping, snaps],
  [moonlight, celesta, steps, offBeats],
  [dance, pizzicato, creeping, snaps],
  [hush, theremin, steps, ripple],
]);
