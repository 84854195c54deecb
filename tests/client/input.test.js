// The guards against stray taps that hold on every screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stoppedClock } from "./support/clock.js";
import { client } from "./support/page.js";

const { markFor, movesTooSoon, passes } = await client("input/long-press.js");
const { isPalm, quietMoment, watchPresses } = await client("input/stray-touches.js");
const { holdBriefly, Spot } = await client("input/tap-guard.js");

const TAP = { x: 100, y: 100 };

/** A tap at time 0 on a control, which is then replaced. */
function tapOn(tapped, next) {
  let beneath = tapped;
  const spot = new Spot(TAP, tapped, () => beneath, 0);
  beneath = next;
  return Object.assign(spot, { holds: (now) => spot.look(now).length > 0 });
}

test("a control that arrives under a tap is held for longer than a slow double tap", () => {
  assert.deepEqual([10, 750, 850].map(tapOn("remove Ann", "remove Ben").holds), [
    true,
    true,
    false,
  ]);
});

test("the hold counts from the arrival, however late the server answers", () => {
  assert.deepEqual([2000, 2750, 2850].map(tapOn("join", "leave").holds), [true, true, false]);
});

test("the tapped control can be tapped again at once", () => {
  assert.equal(tapOn("plus", "plus").holds(10), false);
});

test("after a move, the same button is held when it comes back, and for longer", () => {
  let beneath = "block";
  const spot = new Spot(TAP, "block", () => beneath, 0);
  spot.madeMove();
  beneath = "";
  spot.look(10);
  beneath = "block";
  assert.deepEqual(
    [20, 1150, 1250].map((now) => spot.look(now).length > 0),
    [true, true, false],
  );
});

test("a control that arrives just beside the tap is held, but not one that was there", () => {
  let right = "old";
  const spot = new Spot(TAP, "", ({ x }) => (x > TAP.x ? right : ""), 0);
  assert.deepEqual(spot.look(10), []);
  right = "new";
  assert.deepEqual(
    spot.look(20).map(({ control }) => control),
    ["new", "new", "new"],
  );
});

test("tapping on keeps a control held, but gets through in the end", () => {
  const spot = tapOn("next", "show hand");
  spot.look(10);
  assert.equal(spot.absorbs({ x: 300, y: 100 }, 100), false);
  for (let now = 500; now < 3000; now += 500) assert.ok(spot.absorbs(TAP, now), `at ${now}`);
  assert.deepEqual([2990, 3000].map(spot.holds), [true, false]);
});

test("what someone else moved is held briefly", (t) => {
  const clock = stoppedClock(t);
  const button = document.createElement("button");
  holdBriefly(button);
  clock.tick(350);
  assert.equal(button.className, "just-moved");
  clock.tick(100);
  assert.equal(button.className, "");
});

test("a quiet moment comes only once the tapping has stopped", async (t) => {
  const clock = stoppedClock(t);
  const tap = () =>
    dispatchEvent(Object.defineProperty(new Event("pointerup"), "timeStamp", { value: clock.now }));
  const quiet = t.mock.fn();
  watchPresses();
  tap();
  quietMoment().then(quiet);
  for (let taps = 0; taps < 5; taps++) await clock.tickAsync(600).then(tap);
  assert.equal(quiet.mock.callCount(), 0);
  await clock.tickAsync(750);
  assert.equal(quiet.mock.callCount(), 1);
});

test("a touch that is large either way is a palm", () => {
  const sizes = [
    [40, 40],
    [150, 40],
    [40, 150],
  ];
  assert.deepEqual(
    sizes.map(([width, height]) => isPalm({ width, height })),
    [false, true, true],
  );
});

test("the gate's mark lies towards the middle of the screen", () => {
  assert.deepEqual(markFor({ x: 20, y: 30 }, 360), { x: 100, y: 30 });
  assert.deepEqual(markFor({ x: 340, y: 30 }, 360), { x: 260, y: 30 });
});

test("the gate is passed by a hold and a slide, but by no swipe, rest or grip", () => {
  const press = { x: 20, y: 30, at: 0 };
  const release = (x, at) => passes(press, { x, y: 30, at }, 360);
  assert.deepEqual([release(100, 1300), release(80, 5000)], [true, true]);
  assert.deepEqual(
    [release(100, 1000), release(20, 2000), release(100, 7000)],
    [false, false, false],
  );
  const moves = (x, at) => movesTooSoon(press, { x, y: 30, at });
  assert.deepEqual([moves(100, 500), moves(30, 500), moves(100, 1300)], [true, false, false]);
});
