// Where the seats go round a table of any size, and how large they can be there.

/**
 * A seat's box with its margins, in multiples of its text size, as in styles/seats.css. An upright
 * seat shows a larger character, which is worth somewhat smaller text.
 */
const SHAPES = [
  { name: "upright", width: 9.8, height: 9.2, worth: 1.3 },
  { name: "flat", width: 9.8, height: 5.3, worth: 1 },
];
/** Lowers a plan's worth if it puts other seats on the near edge, where the player sits. */
const WORTH_WITH_NEAR_SEATS = 0.8;
/** A scene's width for its height. */
const SCENE_SHAPE = 1.7;

/**
 * @typedef {object} Room
 * @property {number} width in pixels, as are all sizes here
 * @property {number} height
 * @property {number} count of seats
 * @property {boolean} isNearEdgeTaken
 * @property {number} extraHeight of each seat, in multiples of its text size
 * @property {number} legible the least text size that reads well
 * @typedef {{far: number, side: number, near: number}} Edges how many seats each edge has
 */

/**
 * The best of all ways to share the seats out. Its places go clockwise from the near left.
 * @param {Room} room
 */
export function seatingPlan(room) {
  const plans = [];
  for (let side = 0; side * 2 <= room.count; side++) {
    for (let near = 0; side * 2 + near * 2 <= room.count; near++) {
      const edges = { far: room.count - side * 2 - near, side, near };
      plans.push(...SHAPES.map((shape) => fit(room, edges, shape)));
    }
  }
  const best = plans.reduce((a, b) => (b.worth > a.worth ? b : a));
  return { ...best, places: placesOf(room, best) };
}

/**
 * @param {Room} room
 * @param {Edges} edges
 * @param {typeof SHAPES[0]} shape
 */
function fit(room, edges, shape) {
  const { width, height } = room;
  const { far, side, near } = edges;
  const ends = Number(far > 0) + Number(near > 0);
  const tall = shape.height + room.extraHeight;
  const text = Math.min(
    Math.max(15, Math.min(width / 26, height / (room.isNearEdgeTaken ? 19 : 27))),
    width / (far * shape.width),
    height / ((ends + side) * tall),
    // The deck and the pile need their room in the middle.
    side ? (width - Math.max(104, width * 0.26)) / (2 * shape.width) : Infinity,
    ends ? (height - Math.max(80, height * 0.34)) / (ends * tall) : Infinity,
  );
  const seat = { width: text * shape.width, height: text * tall };
  const centre = {
    top: far ? seat.height : 0,
    width: width - (side ? 2 * seat.width : 0),
    height: height - ends * seat.height,
  };
  const scene = Math.min(centre.width / SCENE_SHAPE, centre.height, height * 0.6);
  const spacing = Math.min(width / (far * seat.width), centre.height / (side * seat.height), 3);
  const worth =
    text *
    (text >= room.legible ? shape.worth : 1) *
    (near && room.isNearEdgeTaken ? WORTH_WITH_NEAR_SEATS : 1) *
    Math.max(scene, 1) ** 0.25 *
    spacing ** 0.05;
  return { edges, shape: shape.name, text, seat, centre, worth };
}

/**
 * The middle of each seat. Seats lean in at the corners, where there is room, as round an oval.
 * @param {Room} room
 * @param {ReturnType<typeof fit>} plan
 */
function placesOf({ width, height }, { edges, seat, centre }) {
  /** @type {(count: number) => number[]} evenly from 0 to 1 */
  const spread = (count) => Array.from({ length: count }, (_, index) => (index + 0.5) / count);
  const lean = (/** @type {number} */ along) => (2 * along - 1) ** 2;
  const dip = edges.side ? 0 : Math.min(seat.height * 0.6, centre.height * 0.25);
  const inset = Math.max(0, Math.min(seat.width * 0.4, (centre.width - width / 2) / 2));
  const left = spread(edges.side).map((along) => ({
    x: seat.width / 2 + inset * (0.3 + lean(along)),
    y: centre.top + centre.height * along,
  }));
  const end = (/** @type {number} */ count) =>
    spread(count).map((along) => ({ x: width * along, y: seat.height / 2 + dip * lean(along) }));
  return [
    ...[...left].reverse(),
    ...end(edges.far),
    ...left.map(({ x, y }) => ({ x: width - x, y })),
    ...end(edges.near).map(({ x, y }) => ({ x: width - x, y: height - y })),
  ];
}
