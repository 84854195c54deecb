// How sounds and tunes are written.

/** One frequency, or several to glide through, spread evenly over a note. */
type Hertz = number | number[];

/** One layer of a sound. Times are in seconds. */
interface Note {
  length: number;
  /** Before the filters, so that a narrow band needs more. */
  level: number;
  /** When it starts, within its sound. */
  at?: number;
  /** Without one, the note is noise. */
  pitch?: Hertz;
  wave?: OscillatorType;
  /** The part of its length that it takes to rise. Without one, it is struck and dies away. */
  swell?: number;
  /** In semitones. It moves every frequency, the filters' too. */
  shift?: number;
  /** How far the pitch wanders at random, in cents. It makes a voice rough. */
  jitter?: number;
  vibrato?: [rate: number, cents: number];
  /** A depth of 1 reaches silence. */
  tremolo?: [rate: number, depth: number];
  /** Of a low-pass filter. */
  cutoff?: Hertz;
  /** The centre of a band-pass filter. */
  band?: Hertz;
  /** The resonance of those two. */
  q?: number;
  /** Letters of "aeiour" for the mouth to glide through. */
  vowels?: string;
}

type NoteMaker = (length: number, hertz: Hertz, level: number, more?: Partial<Note>) => Note;
type Percussion = (length: number, pitch: number, level: number) => Note[];

/** Plays one note of a tune. */
type Instrument = (pitch: number, seconds: number) => Note[];
/** A chord for each bar, and a melody whose bars are parted by "|". */
type Strain = { chords: string; melody: string };
type Accompaniment = [instrument: Instrument, pattern: string, octave: number];
type TuneSection = [strain: Strain, lead: Instrument, ...accompaniments: Accompaniment[]];
type Tune = { barSeconds: number; bars: Note[][] };
