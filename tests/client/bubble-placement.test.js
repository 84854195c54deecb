// Where a tutorial's bubble goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { placeBubble } from "../../src/crocgames/web/play/tutorial/placement.js";

const ROOM = { left: 0, top: 0, width: 360, height: 600 };
const SIZE = { width: 340, height: 90 };

test("a bubble goes beside what it is about, and not over it", () => {
  const card = { left: 150, top: 480, width: 60, height: 90 };
  const { top } = placeBubble(SIZE, ROOM, [card], card);
  assert.ok(top + SIZE.height <= card.top && top + SIZE.height > card.top - 10, String(top));
});

test("with no free place, it hides a part of something large rather than a button", () => {
  const board = { left: 0, top: 0, width: 360, height: 540 };
  const button = { left: 100, top: 545, width: 80, height: 50 };
  assert.ok(placeBubble(SIZE, ROOM, [board, button], button).top + SIZE.height <= button.top);
});

test("one that is too large still begins on the screen", () => {
  const { left, top } = placeBubble({ width: 400, height: 700 }, ROOM, [], ROOM);
  assert.deepEqual([left, top], [0, 0]);
});
