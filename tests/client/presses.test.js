// Kroko Loko's guard against drumming.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Presses } from "../../src/crocgames/web/games/kroko-loko/presses.js";

const SIZES = [
  [360, 740],
  [740, 360],
  [1024, 768],
  [1920, 1080],
];
const FINGER = { x: 200, y: 200, pointerType: "touch", move: "flip 1" };

/** The numbers of the taps that made a move. */
function moves(taps) {
  const presses = new Presses();
  return taps.flatMap(({ held = 50, ...tap }, id) => {
    const press = { ...FINGER, id, ...tap };
    presses.press(press);
    return presses.release(id, press.at + held, press.move) ? [id] : [];
  });
}

const steady = (gap, ...under) => under.map((move, number) => ({ at: gap * number, move }));

function offered(phase, x, y, width, height) {
  if (phase === "roll") return x < 90 && y > height - 90 ? "roll" : "";
  const card = `flip ${Math.floor((4 * x) / width)} ${Math.floor((4 * y) / height)}`;
  return y > 56 && y < 0.7 * height ? card : "";
}

function* drumming(seed, phase, [width, height], gaps) {
  let state = seed * 7919;
  const between = (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
  // A first tap on a card would be as good as an aimed one.
  yield { at: -300, x: -100, y: -100, move: "" };
  for (let tap = 0, at = 0; tap < 250; tap++) {
    const [x, y, held] = [between(0, width - 1), between(0, height - 1), between(30, 399)];
    yield { at, held, x, y, move: offered(phase, x, y, width, height), isOnControl: y < 50 };
    at += held + between(...gaps);
  }
}

for (const phase of ["roll", "flip"]) {
  test(`random taps make no ${phase}, whatever their rhythm`, () => {
    let seed = 0;
    for (const size of SIZES)
      for (const gaps of [
        [20, 150],
        [50, 500],
        [500, 500],
      ])
        for (let run = 0; run < 10; run++)
          assert.deepEqual(moves([...drumming(++seed, phase, size, gaps)]), [], `seed ${seed}`);
  });
}

test("one miss may be put right at once, nearby or with a mouse", () => {
  assert.deepEqual(moves(steady(300, "", "flip 1")), [1]);
  const far = [{ at: 0, move: "", x: 0 }, { at: 300 }];
  assert.deepEqual(moves(far), []);
  assert.deepEqual(moves(far.map((tap) => ({ ...tap, pointerType: "mouse" }))), [1]);
});

test("a tap on a board that offers nothing yet is no miss to put right", () => {
  assert.deepEqual(moves([{ at: 0, move: "", isEarly: true }, { at: 300 }]), []);
});

test("a drumming turns no card until a quiet moment", () => {
  assert.deepEqual(moves(steady(450, "", "", ...Array(20).fill("flip 1"))), []);
  assert.deepEqual(moves(steady(800, "", "", "flip 1")), [2]);
});

test("the die gives way to the fourth steady tap", () => {
  for (const gap of [150, 450, 650])
    assert.deepEqual(moves(steady(gap, "", "", ...Array(4).fill("roll"))), [5]);
});

test("a palm makes no move, and holds up no finger", () => {
  assert.deepEqual(
    moves([
      { at: 0, isPalm: true },
      { at: 200, x: 0 },
    ]),
    [1],
  );
});

test("a finger that rests makes no move, but a slow mouse does", () => {
  assert.deepEqual(moves([{ at: 0, held: 1600 }]), []);
  assert.deepEqual(moves([{ at: 0, held: 1600, pointerType: "mouse" }]), [0]);
});

test("fingers that land together are a slap", () => {
  for (const [gap, counts] of [
    [40, false],
    [200, true],
  ]) {
    const presses = new Presses();
    for (const id of [0, 1]) presses.press({ ...FINGER, id, at: id * gap });
    for (const id of [0, 1]) assert.equal(presses.release(id, 300, FINGER.move), counts);
  }
});

test("a press that slides to another card, or is cancelled, makes no move", () => {
  const presses = new Presses();
  presses.press({ ...FINGER, id: 0, at: 0 });
  assert.equal(presses.release(0, 50, "flip 2"), false);
  presses.press({ ...FINGER, id: 1, at: 1000 });
  presses.cancel(1);
  assert.equal(presses.release(1, 1050, FINGER.move), false);
});
