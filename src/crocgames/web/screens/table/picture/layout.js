// Where each player stands in the picture of a result: on the podium, or in the list beneath it.

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box in pixels
 * @typedef {{seat: number, place: number, face: Box, plate: Box}} Spot the plate bears the words
 */

export const WIDTH = 1080;
export const MARGIN = 50;
const INNER = WIDTH - 2 * MARGIN;
/** Above is the room for the title and the headline, and below for the date. */
const [TOP, BOTTOM] = [330, 120];
const PODIUM = 630;
const MOST_ON_PODIUM = 4;
/** By place. */
const STEPS = [300, 245, 205, 190];
const [ROW, GAP] = [100, 12];

/**
 * @param {number[]} scores by seat
 * @param {number[]} winners
 * @param {boolean} [isMirrored] for a language that is read from right to left
 * @returns {{height: number, podium: Spot[], list: Spot[]}}
 */
export function arrange(scores, winners, isMirrored = false) {
  const seats = [...scores.keys()];
  const merit = seats.map((seat) => (winners.includes(seat) ? Infinity : scores[seat]));
  const ranked = seats
    .map((seat) => ({ seat, place: 1 + merit.filter((other) => other > merit[seat]).length }))
    .sort((a, b) => a.place - b.place);
  // Those who tie stay together, on the podium or off it.
  const best = ranked.filter(
    ({ place }) =>
      seats.length <= MOST_ON_PODIUM ||
      (place <= 3 && ranked.filter((other) => other.place <= place).length <= MOST_ON_PODIUM),
  );
  const others = ranked.slice(best.length);
  const listHeight = Math.ceil(others.length / 2) * (ROW + GAP);
  const height = Math.max(WIDTH, TOP + (best.length ? PODIUM : 0) + listHeight + BOTTOM);
  const listTop = best.length ? TOP + PODIUM + GAP : (TOP + height - BOTTOM - listHeight) / 2;

  // Winners stand in the middle, or on the left of two.
  const losers = best.filter(({ place }) => place > 1);
  const left = losers.splice(0, best.length > 2 ? 1 : 0);
  const inLine = [...left, ...best.filter(({ place }) => place === 1), ...losers];
  const across = Math.min(400, (INNER + GAP) / inLine.length);
  const podium = inLine.map(({ seat, place }, index) => {
    const x = WIDTH / 2 + (index - inLine.length / 2) * across + GAP / 2;
    const [width, rise] = [across - GAP, STEPS[place - 1]];
    const plate = { x, y: TOP + PODIUM - rise, width, height: rise };
    const side = Math.min(width, 320) * (place === 1 ? 1 : 0.82);
    const face = { x: x + (width - side) / 2, y: plate.y - side, width: side, height: side };
    return { seat, place, plate, face };
  });

  const width = (INNER - GAP) / 2;
  const list = others.map(({ seat, place }, index) => {
    const isAlone = index === others.length - 1 && index % 2 === 0;
    const x = MARGIN + (isAlone ? 0.5 : index % 2) * (width + GAP);
    const y = listTop + Math.floor(index / 2) * (ROW + GAP);
    const face = { x: x + 14, y: y + 6, width: ROW - 12, height: ROW - 12 };
    return { seat, place, plate: { x, y, width, height: ROW }, face };
  });
  if (isMirrored) {
    for (const box of [...podium, ...list].flatMap(({ face, plate }) => [face, plate])) {
      box.x = WIDTH - box.x - box.width;
    }
  }
  return { height, podium, list };
}
