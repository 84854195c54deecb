import assert from "node:assert/strict";
import { test } from "node:test";
import { seatingPlan } from "../../src/crocgames/web/games/halloween-crocs/table/seating-plan.js";

const USUAL = { extraHeight: 0, legible: 12, isNearEdgeTaken: true };
/** For rounding, in pixels. */
const SLACK = 0.01;

function forEveryRoom(check) {
  for (const [width, height] of [
    [360, 420],
    [480, 300],
    [1024, 520],
    [1920, 1000],
  ])
    for (const isNearEdgeTaken of [true, false])
      for (const extraHeight of [0, 2])
        for (let count = 1; count <= 16; count++) {
          const room = { ...USUAL, width, height, count, isNearEdgeTaken, extraHeight };
          check(room, seatingPlan(room), JSON.stringify(room));
        }
}

test("every player has a seat within the table", () => {
  forEveryRoom(({ width, height, count }, { places, seat }, room) => {
    assert.equal(places.length, count, room);
    for (const { x, y } of places) {
      assert.ok(Math.min(x, width - x) >= seat.width / 2 - SLACK, room);
      assert.ok(Math.min(y, height - y) >= seat.height / 2 - SLACK, room);
    }
  });
});

test("no two seats overlap", () => {
  forEveryRoom((_, { places, seat }, room) => {
    for (const [index, a] of places.entries())
      for (const b of places.slice(index + 1)) {
        const gap = Math.max(Math.abs(a.x - b.x) - seat.width, Math.abs(a.y - b.y) - seat.height);
        assert.ok(gap >= -SLACK, room);
      }
  });
});

test("the seats go clockwise, once round", () => {
  forEveryRoom(({ width }, { places, centre }, room) => {
    const middle = centre.top + centre.height / 2;
    const angles = places.map(({ x, y }) => Math.atan2(x - width / 2, middle - y));
    const wraps = angles.filter((angle, at) => angle <= angles.at(at - 1));
    assert.equal(wraps.length, 1, room);
  });
});

test("the deck and the pile keep their room", () => {
  forEveryRoom((_, { centre }, room) => {
    assert.ok(centre.width >= 104 - SLACK && centre.height >= 80 - SLACK, room);
  });
});

test("one opponent sits opposite, upright and legible", () => {
  const { edges, shape, text, places } = seatingPlan({
    ...USUAL,
    width: 360,
    height: 420,
    count: 1,
  });
  assert.deepEqual([edges, shape, places[0].x], [{ far: 1, side: 0, near: 0 }, "upright", 180]);
  assert.ok(text >= USUAL.legible);
});
