// A sunny tune for the riverbank, in C major.

import { arrange } from "../../sound/score.js";
import { bell, hiss, tone, whistle } from "../../sound/synth.js";

/** @type {Record<string, Instrument>} */
const { marimba, flute, musicBox, bass, ukulele, shaker } = {
  marimba: (pitch) => [tone(0.55, pitch, 0.045), tone(0.12, pitch * 4, 0.012)],
  flute: (pitch, seconds) => [
    whistle(seconds * 0.95, pitch, 0.026, { wave: "triangle", vibrato: [5, 12] }),
  ],
  musicBox: (pitch) => bell(0.9, pitch * 2, 0.026),
  bass: (pitch) => [tone(0.6, pitch, 0.04, { wave: "triangle" })],
  ukulele: (pitch) => [tone(0.4, pitch, 0.015, { wave: "sawtooth", cutoff: [2200, 500] })],
  shaker: () => [hiss(0.07, 6000, 0.01, { swell: 0.3 })],
};

const stroll = {
  chords: "C C F C F C G C",
  melody: `
    E5 - G5 E5 C5 - . G4 | C5 D5 E5 G5 E5 - . . | F5 - A5 F5 C5 - D5 F5 | E5 - - - . . . . |
    A5 - G5 F5 . C5 F5 A5 | G5 - E5 C5 . G4 C5 E5 | D5 - G5 - B4 - D5 - | C5 - - - . . . .`,
};
const drift = {
  chords: "Am Em F C Dm Am D G",
  melody: `
    C5 - - - E5 - A5 - | G5 - - - E5 - . . | A4 - - - C5 - F5 - | E5 - - - C5 - . . |
    D5 - F5 - A5 - G5 F5 | E5 - - - C5 - A4 - | D5 - E5 - F#5 - A5 - | G5 - - - - - . .`,
};
const splash = {
  chords: "F G C Am F G C C",
  melody: `
    A4 C5 . A4 C5 . F5 . | B4 D5 . B4 D5 . G5 . | E5 G5 . E5 G5 . A5 G5 | E5 - C5 - . . . . |
    F5 F5 . A5 . F5 C5 . | D5 D5 . G5 . F5 D5 . | E5 - D5 E5 C5 - G4 - | C5 - . . . . . .`,
};
const doze = {
  chords: "C F C G Am F Dm G",
  melody: `
    . . . . G5 - E5 - | A5 - - - . . . . | . . . . E5 - C5 - | D5 - - - . . . . |
    . . . . C5 - E5 - | F5 - - - . . . . | . . A4 - D5 - F5 - | D5 - - - . . . .`,
};

/** @type {Record<string, Accompaniment>} */
const { steps, calypso, strum, ripple, shake } = {
  steps: [bass, "1 . . . 5 . . .", 3],
  calypso: [bass, "1 . . 3 . . 5 .", 3],
  strum: [ukulele, ". . 135 . . 35 135 .", 4],
  ripple: [ukulele, "1 3 5 8 5 3 5 3", 4],
  shake: [shaker, "1 . 1 1 1 . 1 1", 4],
};

export default arrange(100, 0.2, [
  [stroll, marimba, steps, strum],
  [stroll, flute, calypso, strum, shake],
  [drift, musicBox, steps, ripple],
  [splash, marimba, calypso, strum, shake],
  [doze, flute, steps, ripple],
  [stroll, musicBox, calypso, shake],
  [drift, flute, steps, strum],
  [splash, flute, calypso, ripple, shake],
  [doze, marimba, steps],
]);
