// Plays a game's tune round and round, a bar at a time. It is loaded once there is music to play.

import { playNotes } from "./synth.js";

/** Enough to outlast a busy moment of the page. */
const SECONDS_AHEAD = 1;
const UNDER_SPEECH = 0.35;

/** @type {string | undefined} */
let wanted;
/** @type {(() => void) | undefined} */
let stop;
/** A tune goes on where it stopped, so that its opening is not heard again and again. */
const nextBars = new Map();

/**
 * @param {AudioNode} output
 * @param {string} [game] without one, the music stops
 */
export async function playTune(output, game) {
  wanted = game;
  stop?.();
  stop = undefined;
  if (!game) return;
  /** @type {{default: Tune}} */
  const { default: tune } = await import(`../games/${game}/music.js`);
  if (game === wanted) stop ??= loop(output, tune);
}

/**
 * @param {AudioNode} output
 * @param {Tune} tune
 * @returns {() => void} stops it
 */
function loop(output, tune) {
  const { context } = output;
  const volume = new GainNode(context);
  volume.connect(output);
  let time = 0;

  function keepAhead() {
    const now = context.currentTime;
    volume.gain.setTargetAtTime(window.speechSynthesis?.speaking ? UNDER_SPEECH : 1, now, 0.15);
    if (time > now + SECONDS_AHEAD) return;
    // After a stall it goes on from now, rather than play all that it missed at once.
    time = Math.max(time, now + 0.05);
    const bar = nextBars.get(tune) ?? 0;
    playNotes(volume, tune.bars[bar], time);
    nextBars.set(tune, (bar + 1) % tune.bars.length);
    time += tune.barSeconds;
  }

  keepAhead();
  const timer = setInterval(keepAhead, 200);
  return () => {
    clearInterval(timer);
    volume.gain.setTargetAtTime(0, context.currentTime, 0.05);
    setTimeout(() => volume.disconnect(), 500);
  };
}
