// A synthesizer. A sound is a list of notes, each a wave or noise through filters and an envelope.

/** @type {Record<string, number[]>} */
const FORMANTS = {
  a: [850, 1300, 2800],
  e: [600, 1900, 2700],
  i: [350, 2400, 3200],
  o: [520, 900, 2600],
  u: [350, 750, 2400],
  r: [480, 1300, 1650],
};

/** @type {AudioBuffer | undefined} */
let noise;

/** @param {number} length @param {number} sampleRate @param {(part: number) => number} level */
function noiseBuffer(length, sampleRate, level) {
  const buffer = new AudioBuffer({ length: length * sampleRate, sampleRate });
  const samples = buffer.getChannelData(0);
  for (let n = 0; n < samples.length; n++) {
    samples[n] = (Math.random() * 2 - 1) * level(n / samples.length);
  }
  return buffer;
}

/** Adds a slight reverb and a limiter before the speaker. @param {BaseAudioContext} context */
export function createOutput(context) {
  const rate = context.sampleRate;
  const buffer = noiseBuffer(0.4, rate, (part) => (2 * 0.002 ** part) / Math.sqrt(rate));
  const room = new ConvolverNode(context, { buffer, disableNormalization: true });
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, attack: 0 });
  const output = new GainNode(context);
  output.connect(room).connect(limiter);
  output.connect(limiter).connect(context.destination);
  return output;
}

/** @param {AudioNode} output @param {Note[]} notes @param {number} time */
export function playNotes(output, notes, time) {
  for (const note of notes) playNote(output, note, time + (note.at ?? 0));
}

/** @param {AudioNode} output @param {Note} note @param {number} start */
function playNote(output, note, start) {
  const { context } = output;
  const { length, level, pitch, swell, jitter, vibrato, tremolo, cutoff, band, vowels } = note;

  /** @template {OscillatorNode | BiquadFilterNode} T @param {T} node @param {Hertz} hertz */
  function tuned(node, hertz) {
    const [first, ...rest] = [hertz].flat().map((each) => each * 2 ** ((note.shift ?? 0) / 12));
    // Without the value, Chromium starts at 440 Hz, and clicks.
    node.frequency.value = first;
    if (rest.length) node.frequency.setValueAtTime(first, start);
    rest.forEach((value, n) => {
      node.frequency.exponentialRampToValueAtTime(value, start + (length * (n + 1)) / rest.length);
    });
    return node;
  }
  /** @param {Hertz} [hertz] @param {OscillatorType} [type] */
  function source(hertz, type) {
    noise ??= noiseBuffer(1, 48000, () => 1);
    const node = hertz
      ? tuned(new OscillatorNode(context, { type }), hertz)
      : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    node.start(start, Math.random());
    node.stop(start + length);
    return node;
  }
  /** @param {BiquadFilterType} type @param {Hertz} hertz */
  const filter = (type, hertz, Q = note.q) =>
    tuned(new BiquadFilterNode(context, { type, Q }), hertz);
  /** @param {number} gain */
  const amplifier = (gain) => new GainNode(context, { gain });

  const tone = source(pitch, note.wave);
  if (vibrato) source(vibrato[0]).connect(amplifier(vibrato[1])).connect(tone.detune);
  if (jitter) {
    // The filter leaves a thirtieth of the noise.
    const wander = source().connect(filter("lowpass", 60));
    wander.connect(amplifier(jitter * 30)).connect(tone.detune);
  }

  /** @type {AudioNode} */
  let node = tone;
  if (cutoff) node = node.connect(filter("lowpass", cutoff));
  if (band) node = node.connect(filter("bandpass", band));
  if (tremolo) {
    const [rate, depth] = tremolo;
    const [swing, volume] = [amplifier(depth / 2), amplifier(1 - depth / 2)];
    source(rate).connect(swing).connect(volume.gain);
    node = node.connect(volume);
  }

  const envelope = amplifier(0);
  const { gain } = envelope;
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(level, start + (swell ? swell * length : 0.002));
  if (swell) gain.linearRampToValueAtTime(level * 0.7, start + length * (0.7 + swell * 0.3));
  else gain.exponentialRampToValueAtTime(level / 50, start + length * 0.9);
  gain.linearRampToValueAtTime(0, start + length);

  if (vowels) {
    for (const n of [0, 1, 2]) {
      const formant = [...vowels].map((vowel) => FORMANTS[vowel][n]);
      node.connect(filter("bandpass", formant, 4 + 3 * n)).connect(envelope);
    }
  } else node.connect(envelope);
  envelope.connect(output);
  tone.onended = () => envelope.disconnect();
}

// What sounds are made of. Each takes a length, a frequency and a level.

/** @type {NoteMaker} */
export const tone = (length, pitch, level, more) => ({ length, pitch, level, ...more });

/** @type {NoteMaker} */
export const hiss = (length, band, level, more) => ({ length, band, level, ...more });

/** @type {NoteMaker} */
export const whistle = (length, pitch, level, more) =>
  tone(length, pitch, level, { swell: 0.2, ...more });

/** @type {NoteMaker} */
export const voice = (length, pitch, level, more) =>
  whistle(length, pitch, level, { wave: "sawtooth", jitter: 20, ...more });

/** @type {Percussion} */
export const wood = (length, pitch, level) => [
  tone(length, pitch, level),
  tone(length / 2, pitch * 2.76, level / 2),
  hiss(0.02, pitch * 3, level),
];

/** @type {Percussion} */
export const bell = (length, pitch, level) =>
  [1, 2, 4.2].map((partial, n) => tone(length / (n + 1), pitch * partial, level / 3 ** n));

/** @type {Percussion} */
export const bubble = (length, pitch, level) => [
  tone(length, [pitch, pitch * 2, pitch * 3], level),
];

/**
 * Plays notes at each start, shifted by so many semitones.
 * @param {Note | Note[]} notes @param {number[]} starts @param {number[]} shifts
 * @returns {Note[]}
 */
export function at(notes, starts, shifts = []) {
  return starts.flatMap((start, n) =>
    [notes].flat().map((note) => ({ ...note, at: start + (note.at ?? 0), shift: shifts[n] })),
  );
}

/**
 * The same, at even gaps.
 * @param {Note | Note[]} notes @param {number} gap @param {number[]} shifts
 */
export function run(notes, gap, shifts, start = 0) {
  const starts = shifts.map((_, n) => start + n * gap);
  return at(notes, starts, shifts);
}
