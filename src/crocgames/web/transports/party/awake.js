// Time as a party counts it. A page that a phone had stopped blames nobody for that silence.

const LONGEST_GAP_MS = 2000;

let readAt = performance.now();
let awake = 0;

/** In milliseconds. Call it at least once a second. */
export function awakeTime() {
  const now = performance.now();
  awake += Math.min(Math.max(now - readAt, 0), LONGEST_GAP_MS);
  readAt = now;
  return awake;
}
