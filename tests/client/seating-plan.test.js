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
  forEveryRoom(({ width }, { places, centre, layout }, room) => {
    const middle = layout === "between" ? centre.top + centre.height / 2 : places[0].y + 1;
    const angles = places.map(({ x, y }) => Math.atan2(x - width / 2, middle - y));
    const wraps = angles.filter((angle, at) => angle <= angles.at(at - 1));
    assert.equal(wraps.length, 1, room);
  });
});

test("the deck and the pile keep their room", () => {
  forEveryRoom((_, { centre }, room) => {
    const fits = (width, height) =>
      centre.width >= width - SLACK && centre.height >= height - SLACK;
    assert.ok(fits(104, 80) || fits(170, 66), room);
  });
});

test("a phone's seven opponents share its width in two columns", () => {
  const { places, seat } = seatingPlan({ ...USUAL, width: 352, height: 340, count: 7 });
  assert.deepEqual([...new Set(places.map(({ x }) => x))], [88, 264]);
  assert.ok(seat.width > 170);
});

test("on a TV, no gap between neighbours is much wider than an even share", () => {
  const [width, height] = [1470, 890];
  for (let count = 2; count <= 16; count++) {
    const room = { ...USUAL, width, height, count, legible: 27, isNearEdgeTaken: false };
    const angles = seatingPlan(room)
      .places.map(({ x, y }) => Math.atan2(y / height - 0.5, x / width - 0.5))
      .sort((a, b) => a - b);
    const gaps = angles.map((angle, at) => (angles[at + 1] ?? angles[0] + 2 * Math.PI) - angle);
    assert.ok(Math.max(...gaps) < (1.5 * 2 * Math.PI) / count, `${count} seats`);
  }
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
