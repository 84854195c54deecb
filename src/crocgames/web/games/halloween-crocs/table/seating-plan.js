// Where the seats go round a table of any size, and how large they can be there.

/**
 * A seat's box with its margins, in multiples of its text size, as in styles/seats.css. An upright
 * seat shows a larger character, which is worth somewhat smaller text.
 */
const SHAPES = [
  { name: "upright", width: 11.7, height: 10.2, worth: 1.3 },
  { name: "flat", width: 11.7, height: 5.6, worth: 1 },
];
/** Lowers a plan's worth if it puts other seats on the near edge, where the player sits. */
const WORTH_WITH_NEAR_SEATS = 0.8;
/** Lowers it if the deck and the pile lie below the seats or in a corner, and not between them. */
const WORTH_BY_CENTRE = { below: 0.95, corner: 0.85 };
/** A scene's width for its height. */
const SCENE_SHAPE = 1.7;
/** What the deck and the pile need, in pixels: with the buttons under them, and in one row. */
const CENTRE = { width: 104, height: 80, rowWidth: 170, rowHeight: 66 };

/**
 * @typedef {object} Room
 * @property {number} width in pixels, as are all sizes here
 * @property {number} height
 * @property {number} count of seats
 * @property {boolean} isNearEdgeTaken
 * @property {number} extraHeight of each seat, in multiples of its text size
 * @property {number} legible the least text size that reads well
 * @typedef {{far: number, side: number, near: number}} Edges how many seats each edge has
 * @typedef {typeof SHAPES[0]} Shape
 * @typedef {{x: number, y: number}} Place the middle of a seat
 */

/**
 * The best of all ways to share the seats out. Its places go clockwise from the near left.
 * @param {Room} room
 */
export function seatingPlan(room) {
  const plans = [];
  for (const bare of SHAPES) {
    const shape = { ...bare, height: bare.height + room.extraHeight };
    for (let side = 0; side * 2 <= room.count; side++) {
      for (let near = 0; side * 2 + near * 2 <= room.count; near++) {
        plans.push(ring(room, { far: room.count - side * 2 - near, side, near }, shape));
      }
    }
    if (room.count < 3 || room.width > room.height * 1.7 || !room.isNearEdgeTaken) continue;
    plans.push(columns(room, shape, "below"));
    if (room.count % 2) plans.push(columns(room, shape, "corner"));
  }
  return plans.reduce((a, b) => (b.worth > a.worth ? b : a));
}

/** @param {Room} room */
function largestText({ width, height, legible, isNearEdgeTaken }) {
  // For those who only watch, the scenes in the middle are the show.
  if (!isNearEdgeTaken) return Math.max(20, legible * 1.3, Math.min(width / 28, height / 27));
  return Math.max(legible * 2.1, Math.min(width / 28, height / 19));
}

/** @type {(count: number) => number[]} evenly from 0 to 1 */
const spread = (count) => Array.from({ length: count }, (_, index) => (index + 0.5) / count);

/**
 * Seats along the edges. They lean in at the corners, where there is room, as round an oval.
 * @param {Room} room
 * @param {Edges} edges
 * @param {Shape} shape
 */
function ring(room, edges, shape) {
  const { width, height } = room;
  const { far, side, near } = edges;
  const ends = Number(far > 0) + Number(near > 0);
  const text = Math.min(
    largestText(room),
    width / (far * shape.width),
    height / ((ends + side) * shape.height),
    side ? (width - Math.max(CENTRE.width, width * 0.26)) / (2 * shape.width) : Infinity,
    ends ? (height - Math.max(CENTRE.height, height * 0.34)) / (ends * shape.height) : Infinity,
  );
  const seat = { width: text * shape.width, height: text * shape.height };
  const centre = {
    left: side ? seat.width : 0,
    top: far ? seat.height : 0,
    width: width - (side ? 2 * seat.width : 0),
    height: height - ends * seat.height,
  };
  const lean = (/** @type {number} */ along) => (2 * along - 1) ** 2;
  const dip = side ? 0 : Math.min(seat.height * 0.6, centre.height * 0.25, centre.height / 2 - 40);
  const inset = Math.max(0, Math.min(seat.width * 0.4, (centre.width - width / 2) / 2));
  const left = spread(side).map((along) => ({
    x: seat.width / 2 + inset * (0.3 + lean(along)),
    y: centre.top + centre.height * along,
  }));
  const end = (/** @type {number} */ count) =>
    spread(count).map((along) => ({ x: width * along, y: seat.height / 2 + dip * lean(along) }));
  const places = [
    ...[...left].reverse(),
    ...end(far),
    ...left.map(({ x, y }) => ({ x: width - x, y })),
    ...end(near).map(({ x, y }) => ({ x: width - x, y: height - y })),
  ];
  const spacing = Math.min(width / (far * seat.width), centre.height / (side * seat.height), 3);
  const nearWorth = near ? WORTH_WITH_NEAR_SEATS : 1;
  const worth =
    worthOf(room, shape, text, centre) *
    (room.isNearEdgeTaken ? nearWorth : evenness(room, places)) *
    spacing ** 0.05;
  return { edges, shape: shape.name, text, seat, centre, places, worth, layout: "between" };
}

/**
 * Two columns that fill a phone's width, up the left and down the right. The deck and the pile lie
 * below them, or in the corner that an odd number leaves free.
 * @param {Room} room
 * @param {Shape} shape
 * @param {"below" | "corner"} layout
 */
function columns(room, shape, layout) {
  const { width, height, count } = room;
  const isBelow = layout === "below";
  const rows = Math.ceil(count / 2);
  const text = Math.min(
    largestText(room),
    width / (2 * shape.width),
    (height - (isBelow ? CENTRE.rowHeight : 0)) / (rows * shape.height),
  );
  const seat = { width: text * shape.width, height: text * shape.height };
  const step = isBelow ? seat.height : height / rows;
  const edges = { far: isBelow ? count % 2 : 0, side: Math.floor(count / 2), near: 0 };
  const row = (/** @type {number} */ index) => ({ y: step * (index + 0.5) });
  const left = spread(rows).map((_, index) => ({ x: width / 4, ...row(index) }));
  const right = left.map(({ y }) => ({ x: width * 0.75, y }));
  if (edges.far) left[0].x = width / 2;
  const places = [...left.reverse(), ...right.slice(edges.far, edges.far + edges.side)];
  const top = step * (isBelow ? rows : rows - 1);
  const centre = { left: isBelow ? 0 : width / 2, top, width: width / (isBelow ? 1 : 2) };
  const whole = { ...centre, height: height - top };
  const fits = whole.width >= CENTRE.rowWidth && whole.height >= CENTRE.rowHeight - 0.01;
  const worth = fits ? worthOf(room, shape, text, whole) * WORTH_BY_CENTRE[layout] : 0;
  return { edges, shape: shape.name, text, seat, centre: whole, places, worth, layout };
}

/**
 * Large seats count for most, and room for a scene for a little.
 * @param {Room} room
 * @param {Shape} shape
 * @param {number} text
 * @param {{width: number, height: number}} centre
 */
function worthOf({ height, legible }, shape, text, centre) {
  const scene = Math.min(centre.width / SCENE_SHAPE, centre.height, height * 0.5);
  return text * (text >= legible ? shape.worth : 1) * Math.max(scene, 1) ** 0.15;
}

/**
 * From 0 to 1: how alike the angles between neighbours are, if the table is seen as a circle.
 * @param {Room} room
 * @param {Place[]} places
 */
function evenness({ width, height }, places) {
  const turns = places.map(
    ({ x, y }) => Math.atan2(y / height - 0.5, x / width - 0.5) / Math.PI / 2,
  );
  const gaps = turns.map((turn, at) => (turns[(at + 1) % turns.length] - turn + 1) % 1 || 1);
  return 1 / (Math.max(...gaps) * gaps.length);
}
