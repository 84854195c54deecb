// A theft: the monster's attack, a block, and the candy that changes hands.

import {
  bust,
  CENTRE,
  FEET,
  flash,
  flinch,
  hop,
  LEFT,
  lob,
  plainFigure,
  popUp,
  RIGHT,
  scatter,
} from "./pieces.js";

/** @typedef {import("./pieces.js").Player} Player */
/** @typedef {{card: string, thief: Player, victim: Player, blocker?: string, moods: Mood[]}} Duel */

/** When a block lands, as a percentage of its time. */
export const THUMP = 35;
const STANDING = { pivot: FEET, x: -8, y: 1, size: 1.35 };
const THROWN_BACK = { x: -36, y: 9, size: 0.92, turn: -16 };

/** @type {Record<string, Piece>} each with its entrance */
const MONSTERS = {
  pirate: {
    moves: {
      0: { x: -90, y: 60, turn: -24, opacity: 0 },
      16: { x: -50, turn: -14 },
      36: { x: 0, y: 6, turn: 8 },
      48: { x: -16, turn: -6 },
      60: { x: 14, turn: 6 },
      90: {},
    },
    parts: [
      { art: "pirate-body", y: -6 },
      {
        art: "pirate-hook",
        pivot: [62, 98],
        y: 90,
        idle: "sway",
        moves: { 30: {}, 48: { turn: -34 }, 60: { x: 70, turn: 16, size: 1.3 }, 90: {} },
      },
      { art: "pirate-head", pivot: [38, 76], y: 70, idle: "sway" },
      { art: "prop-boat", x: 44, y: 101, size: 0.9 },
      { art: "prop-waves", x: 46, y: 99, size: 0.8, idle: "sway" },
      flash(56, { art: "prop-slash", x: 94, y: 66, size: 0.6 }),
    ],
  },
  dracula: {
    moves: {
      0: {},
      46: { x: -18, y: 6, turn: -7 },
      60: { x: 18, y: 10, turn: 10, size: 1.5 },
      90: {},
    },
    parts: [
      {
        pivot: FEET,
        moves: { 10: { wide: 0, y: 130, opacity: 0 }, 32: {} },
        parts: [
          ...[1, -1].map(
            (wide) =>
              /** @type {Piece} */ ({
                art: "prop-cape",
                x: 45,
                y: 100,
                wide,
                idle: "sway",
                moves: { 26: { wide: wide / 3 }, 46: { wide: wide * 1.25, size: 1.1 }, 80: {} },
              }),
          ),
          { art: "dracula-body" },
          {
            art: "dracula-head",
            pivot: [42, 72],
            idle: "sway",
            moves: { 34: {}, 48: { turn: -18 }, 60: { turn: 8, size: 1.15 }, 86: {} },
          },
        ],
      },
      ...scatter(4, { art: "cards-flit", colour: "#2c2148", x: 45, y: 56, idle: "flap" }, 56),
      flash(58, { art: "cards-spark", colour: "#fff", x: 78, y: 74, size: 2.6 }),
    ],
  },
  reaper: {
    parts: [
      {
        moves: { 0: { y: 90, opacity: 0 }, 36: {}, 48: { x: -8 }, 60: { x: 8 }, 90: {} },
        parts: [
          { art: "reaper-body", pivot: FEET, idle: "sway" },
          {
            pivot: [84, 88],
            turn: 10,
            moves: { 24: {}, 48: { turn: -24 }, 60: { turn: 64 }, 70: { turn: 56 }, 96: {} },
            parts: [
              { art: "reaper-scythe", pivot: [85, 88], wide: -1, size: 0.9, idle: "sway" },
              { art: "cards-fist", x: 84, y: 88, colour: "#62b946" },
            ],
          },
        ],
      },
      {
        art: "prop-mist",
        x: 46,
        y: 103,
        size: 0.85,
        opacity: 0.8,
        idle: "sway",
        moves: { 0: { size: 0.3 }, 20: { size: 1.2 }, 60: {} },
      },
      flash(54, { art: "prop-slash", x: 110, y: 50, size: 0.8 }),
    ],
  },
};

/** @type {Record<string, Piece[]>} where the eyes are that a block sets spinning */
const EYES = {
  pirate: [{ x: 46, y: 34 }],
  dracula: [
    { x: 53, y: 34 },
    { x: 36, y: 36 },
  ],
  reaper: [
    { x: 46, y: 45 },
    { x: 31, y: 45 },
  ],
};

/**
 * A blocker rises at one place, and lunges to another as the block lands.
 * @type {(start: number, risen: number, from: number, to: number) => Piece}
 */
function stepIn(start, risen, from, to) {
  const lunge = { x: to, size: 1.3 };
  const moves = { [start]: { x: from, y: 130 }, [risen]: { x: from }, [THUMP]: lunge, 50: lunge };
  return { pivot: FEET, x: 30, y: 1, size: 1.2, moves: { ...moves, 80: {} } };
}

/** @type {Record<string, Piece[]>} */
const BLOCKERS = {
  mummy: [
    {
      art: "prop-bandages",
      x: -44,
      y: -10,
      turn: -16,
      size: 0.85,
      moves: { 42: { x: 20, wide: 0 }, 62: {} },
    },
    {
      ...stepIn(4, 22, 56, 26),
      parts: [
        { art: "mummy-body", pivot: FEET, idle: "sway" },
        {
          art: "mummy-hand",
          pivot: [50, 98],
          moves: { 24: { turn: 30 }, [THUMP]: { size: 1.6 }, 56: { size: 1.6 }, 80: {} },
        },
      ],
    },
  ],
  devil: [
    {
      art: "prop-flames",
      colour: "#ff8f26",
      x: 48,
      y: 0,
      size: 1.15,
      idle: "sway",
      moves: { 0: { size: 0 }, 16: { size: 1.5 }, 60: {} },
    },
    {
      ...stepIn(8, 24, 52, 30),
      parts: [
        { art: "devil-body" },
        {
          art: "devil-fork",
          pivot: [36, 92],
          turn: -6,
          moves: { 26: { turn: 16 }, [THUMP]: { turn: -38 }, 54: { turn: -34 }, 80: {} },
        },
        { art: "devil-head", pivot: [64, 68], idle: "sway" },
      ],
    },
  ],
};

/** @param {string} card */
function monster(card) {
  return MONSTERS[card] ?? plainFigure(card);
}

/**
 * The same picture, with none of its pieces on the move.
 * @param {Piece} piece
 * @returns {Piece}
 */
function still(piece) {
  return { ...piece, moves: undefined, parts: piece.parts?.map(still) };
}

/**
 * @param {Duel} duel
 * @returns {Piece[]}
 */
export function attackScene({ card, thief, victim }) {
  return [
    { ...STANDING, ...monster(card) },
    bust(thief, LEFT, ["calm", "gloat"], 14, hop(14)),
    bust(victim, RIGHT, ["calm", "wince"], 56, flinch(56, 10)),
  ];
}

/**
 * @param {Duel} duel
 * @param {string} blocker
 * @returns {Piece[]}
 */
export function blockScene({ card, thief, victim, moods }, blocker) {
  const star = { art: "prop-impact", colour: "#ffc928", x: -12 };
  const upright = { ...STANDING, turn: 0 };
  const eyes = (EYES[card] ?? []).map((eye) => ({
    ...eye,
    art: "prop-dazed-eye",
    moves: popUp(THUMP, 1.5),
  }));
  const moves = {
    0: upright,
    20: { ...upright, x: -30, turn: -6, y: 6, easing: "ease-in" },
    [THUMP]: { ...upright, x: -24, turn: 8, y: 8, easing: "ease-out" },
    52: { x: -54, y: 16, turn: -34 },
    78: {},
  };
  return [
    { ...star, y: -76, size: 1.4, moves: popUp(THUMP, 2.2) },
    { ...STANDING, ...THROWN_BACK, moves, parts: [still(monster(card)), ...eyes] },
    { art: "prop-dizzy", x: -64, y: -96, turn: -14, idle: "tremble", moves: popUp(62, 1.2) },
    ...(BLOCKERS[blocker] ?? [{ ...plainFigure(blocker), x: 36, y: 1, size: 1.2 }]),
    bust(thief, LEFT, [moods[0], "wince"], THUMP, flinch(THUMP + 6, -10)),
    bust(victim, RIGHT, [moods[1], "gloat"], THUMP, hop(THUMP + 10)),
    flash(THUMP - 1, { ...star, y: -60, size: 1.3 }),
    ...scatter(THUMP, { art: "cards-spark", colour: "#fff", x: -6, y: -62, size: 1.8 }, 74),
  ];
}

/**
 * @param {Duel} duel
 * @param {string} card
 * @param {Mood[]} after the thief's mood and the victim's
 * @param {boolean} backwards
 * @returns {Piece[]}
 */
export function lootScene(duel, card, after, backwards) {
  const { thief, victim, blocker, moods } = duel;
  const standing = blocker ? blockScene(duel, blocker) : attackScene(duel);
  const x = backwards ? RIGHT : LEFT;
  return [
    ...standing.filter((piece) => piece.name === undefined).map(still),
    bust(thief, LEFT, [moods[0], after[0]], 30, backwards ? undefined : hop(70)),
    bust(victim, RIGHT, [moods[1], after[1]], 30, backwards ? hop(70) : undefined),
    {
      art: `loot-${card}`,
      pivot: CENTRE,
      x,
      y: -116,
      size: 0.62,
      moves: {
        ...lob(8, 76, [-x, -40], [x, -116], 36, { size: 0.8 }),
        0: { x: -x, y: -20, size: 0.2, turn: -360 },
        92: {},
      },
    },
    {
      art: "cards-spark",
      colour: "#ffe46b",
      x: x * 0.75,
      y: -132,
      size: 1.8,
      moves: popUp(72, 2.8),
    },
  ];
}
