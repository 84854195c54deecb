// Where the players stand in the picture of a result.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, WIDTH } from "../../src/crocgames/web/screens/table/picture/layout.js";

const seatsOf = (spots) => spots.map(({ seat }) => seat);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("the winner stands in the middle, on the highest step", () => {
  const { podium, list } = arrange([3, 9, 1, 5, 0], [1]);
  assert.deepEqual(
    [seatsOf(podium), seatsOf(list)],
    [
      [3, 1, 0],
      [2, 4],
    ],
  );
  const [second, first, third] = podium.map(({ plate }) => plate.height);
  assert.ok(first > second && second > third);
});

test("read from right to left, the list starts on the right, and so does each of its rows", () => {
  const [{ plate, face }, next] = arrange([3, 9, 1, 5, 0], [1], true).list;
  assert.ok(next.plate.x + next.plate.width < plate.x);
  assert.ok(face.x > plate.x + plate.width / 2 && face.x + face.width < plate.x + plate.width);
});

test("those who tie share a place, and a tie that would crowd the podium stays off it", () => {
  const { podium, list } = arrange([7, 7, 2, 2, 2], [0, 1]);
  assert.deepEqual(
    podium.map(({ place }) => place),
    [1, 1],
  );
  assert.deepEqual(
    list.map(({ place }) => place),
    [3, 3, 3],
  );
});

test("from 2 to 16 players, with any tie, everyone is in the picture and covers nobody", () => {
  for (let count = 2; count <= 16; count++) {
    for (let tied = 1; tied <= count; tied++) {
      const seats = [...Array(count).keys()];
      const scores = seats.map((seat) => (seat < tied ? 20 : 19 - seat));
      const { height, podium, list } = arrange(scores, seats.slice(0, tied));
      const spots = [...podium, ...list];
      assert.deepEqual(
        seatsOf(spots).sort((a, b) => a - b),
        seats,
      );
      const boxes = spots.flatMap(({ seat, face, plate }) => [
        { seat, ...face },
        { seat, ...plate },
      ]);
      for (const box of boxes) {
        assert.ok(box.x >= 0 && box.x + box.width <= WIDTH && box.y + box.height < height);
        assert.ok(!boxes.some((other) => other.seat !== box.seat && overlap(box, other)));
      }
    }
  }
});
