// The scene of each card that is not a theft.

import { range } from "../../../dom/dom.js";
import {
  bust,
  CENTRE,
  FEET,
  flash,
  flinch,
  hop,
  isSame,
  LEFT,
  lob,
  plainFigure,
  popUp,
  RIGHT,
  scatter,
} from "./pieces.js";

/** @typedef {(player: import("./pieces.js").Player, target: import("./pieces.js").Player) => Piece[]} Act */

/** Where a player stands who has no target. */
const BESIDE = -96;
const SPARK = { art: "cards-spark", colour: "#ffe46b", size: 1.6 };

/** @type {Act} */
const zombie = (player) => [
  bust(player, BESIDE, ["sulk", "cheer"], 42, hop(42)),
  {
    pivot: FEET,
    x: 42,
    y: 2,
    size: 1.45,
    moves: {
      0: { x: 70, y: 120, turn: 20 },
      14: { x: 58, y: 14, turn: -8 },
      26: { y: 10, turn: 6 },
      38: {},
    },
    parts: [
      { art: "zombie-body" },
      {
        art: "zombie-head",
        pivot: [68, 62],
        moves: {
          24: {},
          36: { turn: 22 },
          42: { turn: -14 },
          52: { turn: 14 },
          58: { turn: -14 },
          68: { turn: 14 },
          74: { turn: -14 },
          86: {},
        },
      },
      { art: "zombie-arm" },
      {
        art: "zombie-apple",
        pivot: [21, 88],
        moves: {
          40: { opacity: 0 },
          41: {},
          56: {},
          58: { size: 0.7 },
          72: { size: 0.7 },
          74: { size: 0 },
        },
      },
      { art: "cards-fist", x: 23, y: 93, turn: -110, size: 1.1, colour: "#9cc3a0" },
    ],
  },
  {
    art: "loot-apple",
    pivot: CENTRE,
    size: 0.7,
    opacity: 0,
    moves: { ...lob(8, 40, [-56, -30], [8, -38], 50, { opacity: 1 }), 41: { x: 8, y: -38 } },
  },
  ...scatter(42, { art: "prop-impact", colour: "#e8443c", x: 4, y: -46, size: 0.18 }, 40),
];

/** @type {Act} */
const werewolf = (player) => [
  { art: "prop-moon", x: 22, y: -100, size: 1.3, moves: { 0: { y: -50, size: 0.6 }, 26: {} } },
  bust(player, BESIDE, ["calm", "cheer"], 70, hop(70)),
  {
    pivot: FEET,
    x: 20,
    y: 2,
    size: 1.35,
    moves: {
      0: { y: 130 },
      14: { y: 0 },
      22: { y: 16 },
      32: { size: 1.45 },
      60: { size: 1.45 },
      74: {},
    },
    parts: [
      { art: "werewolf-body" },
      {
        art: "werewolf-head",
        pivot: [38, 66],
        moves: { 22: { turn: 30 }, 32: { turn: -10 }, 42: { turn: -4 }, 52: { turn: -10 }, 70: {} },
      },
    ],
  },
  {
    art: "prop-howl",
    x: 78,
    y: -92,
    turn: -35,
    moves: { 26: { size: 0 }, 40: { size: 1.3 }, 48: { size: 0.8 }, 60: { size: 1.3 }, 72: {} },
  },
  {
    art: "prop-card-back",
    x: -62,
    y: -108,
    turn: -12,
    size: 0.9,
    moves: {
      40: { x: 96, y: -108, size: 0, turn: -360 },
      ...lob(46, 74, [96, -108], [-62, -108], 14),
      82: {},
    },
  },
];

/** @type {Act} */
const frankenstein = (player, target) => [
  bust(player, LEFT, ["calm", "gloat"], 30),
  bust(target, RIGHT, ["calm", "wince"], 52, flinch(52, 10)),
  ...[-18, 18].map((turn) => ({
    art: "prop-card-back",
    pivot: [0, 30],
    x: 80,
    y: 6,
    size: 0.6,
    turn,
  })),
  {
    art: "prop-sleeve",
    x: -10,
    y: -18,
    wide: 0.75,
    moves: { 36: { wide: 0 }, 52: { wide: 1.1 }, 60: { wide: 1.1 }, 78: {} },
  },
  {
    art: "prop-card-back",
    x: 50,
    y: -42,
    size: 0.8,
    turn: 6,
    moves: { 60: { x: 80, y: -16, size: 0.6, turn: 0 }, 78: {} },
  },
  {
    art: "cards-fist",
    x: 44,
    y: -18,
    size: 1.6,
    colour: "#58b79a",
    moves: { 35: { x: -5, opacity: 0 }, 36: { x: -5 }, 52: { x: 72 }, 60: { x: 72 }, 78: {} },
  },
  {
    pivot: FEET,
    x: -24,
    y: 2,
    size: 1.3,
    moves: {
      0: { y: 130 },
      13: { y: 10 },
      18: { x: -30, size: 1.4 },
      23: { x: -18 },
      28: { x: -29, size: 1.4 },
      34: {},
    },
    parts: [
      { art: "frankenstein-body" },
      {
        art: "frankenstein-head",
        pivot: [42, 70],
        moves: { 13: { turn: 16 }, 19: { y: 62, turn: -10 }, 34: {} },
      },
    ],
  },
  { art: "prop-bolt", x: 22, y: -88, size: 1.1, turn: 20, moves: popUp(8, 1.3) },
  { art: "prop-bolt", x: -70, y: -94, wide: -1, turn: -14, moves: popUp(12, 1.2) },
  ...scatter(16, { ...SPARK, x: -26, y: -76 }, 66),
];

/** @type {Act} */
const skeleton = (player) => [
  bust(player, BESIDE, ["calm", "cheer"], 58, hop(58)),
  ...scatter(16, { art: "prop-card", colour: "#3cc4c0", x: 24, y: -36, size: 0.4 }, 84),
  {
    pivot: FEET,
    x: 22,
    y: 0,
    size: 1.35,
    moves: {
      4: { y: 130 },
      22: { y: 8, turn: -6 },
      30: { y: 8, turn: 6 },
      38: { y: 6, turn: -5 },
      46: { y: 6, turn: 5 },
      54: {},
    },
    parts: [
      {
        art: "prop-card",
        colour: "#ff8f26",
        x: 103,
        y: 56,
        size: 0.7,
        turn: 28,
        moves: { 44: { y: 130, turn: 60 }, 60: { y: 48, size: 0.85 }, 72: {} },
      },
      { art: "skeleton-body" },
      {
        art: "skeleton-head",
        pivot: [42, 50],
        moves: {
          18: {},
          28: { y: 38, turn: -24 },
          38: { turn: 14 },
          46: { y: 44, turn: -10 },
          54: { turn: 6 },
          62: {},
        },
      },
    ],
  },
  ...[-70, 64, -86, 98].map((turn, index) => ({
    art: "prop-card",
    colour: index % 2 ? "#ff5c93" : "#7fd14f",
    x: 22 + turn / (index < 2 ? 2 : 5),
    y: -2,
    size: 0.7,
    turn,
    moves: { 8: {}, 18: { y: -20, turn: turn / 2 }, 32: {} },
  })),
  flash(60, { ...SPARK, x: 112, y: -104, size: 3 }),
];

/** @type {Act} */
const ghost = (player, target) => [
  bust(player, LEFT, ["calm", "gloat"], 20),
  bust(target, RIGHT, ["calm", "wince"], 44, flinch(44, 10)),
  {
    art: "monster-ghost",
    pivot: CENTRE,
    x: 4,
    y: -72,
    size: 1.3,
    turn: 6,
    moves: {
      0: { x: -90, y: -90, size: 0.4, turn: -20, opacity: 0 },
      22: { x: -52, y: -98, size: 0.9, turn: -16, opacity: 0.7, easing: "ease-in" },
      36: { x: -8, y: -50, turn: 30, easing: "ease-out" },
      46: { x: 30, size: 1.55, turn: -6 },
      76: {},
    },
  },
  { art: "prop-skip", x: 104, y: -114, moves: popUp(50, 1.35) },
];

/** @type {Act} */
const bat = (player) => [
  bust(player, LEFT, ["calm", "gloat"], 44, hop(44)),
  {
    x: 14,
    y: -74,
    moves: popUp(0, 1.05),
    parts: [
      {
        art: "prop-reverse",
        size: 0.9,
        wide: -1,
        moves: { 0: { wide: 1, turn: -140 }, 36: { wide: 1 }, 48: {}, 100: { turn: -200 } },
      },
      {
        moves: { 0: { turn: -140 }, 42: {}, 100: { turn: -300 } },
        parts: range(7).map((index) => ({
          turn: index * 51,
          parts: [
            {
              art: "cards-flit",
              colour: "#4d2885",
              y: -62,
              size: index % 2 ? 1.1 : 1.4,
              idle: "flap",
            },
          ],
        })),
      },
      {
        pivot: [50, 52],
        x: 0,
        y: 0,
        size: 1.05,
        wide: -1,
        moves: { 36: { wide: 1, turn: 10 }, 48: { turn: -14 }, 70: {} },
        parts: [
          { art: "cards-wing", x: 50, y: 56, idle: "flap" },
          { art: "cards-wing", x: 50, y: 56, wide: -1, idle: "flap" },
          { art: "bat-body" },
        ],
      },
    ],
  },
];

/** @type {Act} */
const apple = (player, target) => {
  const isOwn = isSame(player, target);
  const x = isOwn ? 0 : 88;
  const landing = isOwn ? 84 : 0;
  const throwing = { 0: {}, 12: { y: 14, turn: -14 }, 22: { y: 14, turn: 12 }, 40: {} };
  const ducking = { 52: {}, 57: { y: 28, size: 1.2 }, 76: {} };
  return [
    ...(isOwn
      ? []
      : [
          { art: "prop-trail", x: -2, y: -104, size: 0.75, moves: { 30: { opacity: 0 }, 50: {} } },
          { ...bust(player, -88, ["calm", "gloat"], 20, throwing), size: 1.1 },
        ]),
    { ...bust(target, x, ["calm", "wince"], 52, ducking), size: 1.1 },
    { art: "prop-impact", colour: "#ffc928", x, y: -108, size: 0.7, moves: popUp(50, 1.2) },
    {
      art: "loot-apple",
      pivot: CENTRE,
      x: landing,
      y: -34,
      size: 0.8,
      moves: {
        ...lob(12, 52, [isOwn ? 50 : -44, -40], [x, -104], 26),
        64: { x: (x + landing) / 2, y: -104, turn: -20 },
        80: { y: -26 },
        88: {},
      },
    },
  ];
};

/** @type {Record<string, Act>} */
const ACTS = { zombie, werewolf, frankenstein, skeleton, ghost, bat, apple };

/** @type {(card: string, ...cast: Parameters<Act>) => Piece[]} */
export function actScene(card, player, target) {
  if (card in ACTS) return ACTS[card](player, target);
  return [
    { ...plainFigure(card), x: 0, y: 0, size: 1.35 },
    bust(player, LEFT, ["calm", "gloat"], 20, hop(20)),
    ...(isSame(player, target) ? [] : [bust(target, RIGHT, ["calm", "wince"], 44, flinch(44, 10))]),
  ];
}
