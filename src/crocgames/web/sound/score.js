// Turns a written tune into notes. A bar is eight words, each a quaver: a note, "-" to hold the one
// before, or "." to rest. A melody names its notes ("C#5"). An accompaniment counts up from the root
// of the bar's chord: "1", "3", "5" and "8", or several at once ("358").

const LETTERS = "C D EF G A B";

/**
 * @param {number} tempo in beats a minute
 * @param {number} swing how late every second quaver comes, as a part of it
 * @param {TuneSection[]} sections
 * @returns {Tune}
 */
export function arrange(tempo, swing, sections) {
  const quaver = 30 / tempo;

  /**
   * @param {Instrument} instrument
   * @param {string} bar
   * @param {(word: string) => number[]} pitchesOf
   */
  function perform(instrument, bar, pitchesOf) {
    const words = bar.trim().split(/\s+/);
    if (words.length !== 8) throw new Error(`Not eight quavers: ${bar}`);
    return words.flatMap((word, step) => {
      if (word === "." || word === "-") return [];
      let held = 1;
      while (words[step + held] === "-") held++;
      const isOffBeat = step % 2 === 1;
      const at = (step + (isOffBeat ? swing : 0)) * quaver;
      return pitchesOf(word)
        .flatMap((pitch) => instrument(pitch, held * quaver))
        .map((note) => ({ ...note, at, level: note.level * (isOffBeat ? 0.75 : 1) }));
    });
  }

  const bars = sections.flatMap(([{ chords, melody }, lead, ...accompaniments]) =>
    chords
      .split(" ")
      .map((chord, bar) => [
        ...perform(lead, melody.split("|")[bar], (word) => [hertz(word, Number(word.slice(-1)))]),
        ...accompaniments.flatMap(([instrument, pattern, octave]) =>
          perform(instrument, pattern, (word) => chordTones(chord, word, octave)),
        ),
      ]),
  );
  return { barSeconds: 8 * quaver, bars };
}

/**
 * @param {string} chord such as "F" or "Am"
 * @param {string} degrees
 * @param {number} octave
 */
function chordTones(chord, degrees, octave) {
  /** @type {Record<string, number>} */
  const semitones = { 1: 0, 3: chord.endsWith("m") ? 3 : 4, 5: 7, 8: 12 };
  // Roots from G up drop an octave, which keeps the chords near each other.
  const root = hertz(chord, "GAB".includes(chord[0]) ? octave - 1 : octave);
  return [...degrees].map((degree) => root * 2 ** (semitones[degree] / 12));
}

/**
 * @param {string} name starts with a letter and perhaps a sharp
 * @param {number} octave
 */
function hertz(name, octave) {
  const semitone = LETTERS.indexOf(name[0]) + (name[1] === "#" ? 1 : 0);
  return 440 * 2 ** (octave - 4 + (semitone - 9) / 12);
}
