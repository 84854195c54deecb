// The score pad's sums and its undo. A browser test holds the sums to the engine's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./support/page.js";

const { addUp, countUp, starter, undone, withNewTournament, withPlayers, withSetting } =
  await client("games/halloween-crocs/pages/score-pad.js");

const costing = (apple_penalty) => ({ slots: 5, apple_penalty });
const seated = (...avatars) => avatars.map((avatar) => ({ name: "", avatar }));
const BLANK = { players: seated(0, 1), plan: { rounds: 3 }, options: costing("all"), steps: [] };

/** Each step is a function that gives changes, or taps such as "0-candy4 end". */
function after(pad, ...steps) {
  const tap = (word) => (word === "end" ? word : [Number(word[0]), word.slice(2)]);
  const changes = (now, step) =>
    typeof step === "string" ? { steps: [...now.steps, ...step.split(" ").map(tap)] } : step(now);
  let now = pad;
  for (const step of steps) now = { ...now, ...changes(now, step) };
  return now;
}

const players =
  (...avatars) =>
  (pad) =>
    withPlayers(pad, seated(...avatars));
const apples = (cost) => (pad) => withSetting(pad, "options", costing(cost));
const rounds = (count) => (pad) => withSetting(pad, "plan", { rounds: count });
const totals = (pad) => addUp(pad).standings.totals;
const whoStarts = (pad) => pad.players[starter(pad)].avatar;

test("an apple costs everything or a number of points, but never more than there is", () => {
  const cards = ["candy4", "candy3", "apple", "apple"];
  assert.deepEqual(
    ["all", 0, 2, 5].map((cost) => countUp(cards, costing(cost)).score),
    [0, 7, 3, 0],
  );
});

test("the eraser takes a player's latest card, and only finished rounds are added up", () => {
  const pad = after(BLANK, "0-candy4 0-candy1 1-candy2 0-erase end 1-erase 1-candy3");
  assert.deepEqual(
    [totals(pad), addUp(pad).slots],
    [
      [4, 2],
      [[], ["candy3"]],
    ],
  );
});

test("a tournament ends after its rounds or at its target, and can be shared", () => {
  const winners = (plan, taps) => addUp(after({ ...BLANK, plan }, taps)).standings.winners;
  assert.deepEqual(winners({ rounds: 2 }, "0-candy1 end"), []);
  assert.deepEqual(winners({ rounds: 2 }, "0-candy1 end 1-candy1 end"), [0, 1]);
  assert.deepEqual(winners({ target: 4 }, "1-candy3 end"), []);
  assert.deepEqual(winners({ target: 4 }, "1-candy4 end"), [1]);
});

test("players come and go between rounds, and the rest keep their points", () => {
  const pad = after(
    BLANK,
    "0-candy1 1-candy2 end",
    players(0, 1, 2),
    players(1, 2),
    "2-candy4 end",
  );
  assert.deepEqual(addUp(pad).standings.scores, [
    [2, 0],
    [0, 4],
  ]);
});

test("the turn to start stays with its player, or passes on if they go", () => {
  const pad = after(BLANK, "0-candy1 end 0-candy1 end", players(0, 1, 2));
  assert.equal(whoStarts(pad), 0);
  assert.equal(whoStarts(after(pad, players(1, 2))), 1);
});

test("a newcomer gets no points with a portrait, and undo gives them back to their owner", () => {
  const before = after(BLANK, players(0, 1, 2), "0-candy4 1-candy2 2-candy1 end 0-candy3");
  const pad = after(before, players(1, 2), players(1, 2, 0));
  assert.deepEqual(
    [totals(pad), addUp(pad).slots],
    [
      [2, 1, 0],
      [[], [], []],
    ],
  );
  assert.deepEqual(after(pad, undone, undone), before);
});

test("a new apple cost counts from the round being played, and can be undone", () => {
  const before = after(BLANK, "0-candy4 0-apple 1-candy1 end 0-candy4 0-apple");
  assert.deepEqual(totals(after(before, apples(1))), [0, 1]);
  const pad = after(before, apples(1), "end", apples(0));
  assert.deepEqual(totals(pad), [3, 1]);
  assert.deepEqual(after(pad, undone, undone).options, costing(1));
  assert.deepEqual(after(pad, undone, undone, undone), before);
});

test("changes of one setting in a row are one step, and none if they lead back", () => {
  const before = after(BLANK, "0-candy1 end");
  assert.deepEqual(after(before, rounds(1), rounds(12), undone), before);
  assert.deepEqual(after(before, rounds(1), rounds(3)), before);
});

test("undo takes back a new tournament, with the turn to start", () => {
  const before = after(BLANK, "0-candy1 end 0-candy1 end", players(0, 1, 2));
  const fresh = after(before, withNewTournament);
  assert.deepEqual([totals(fresh), whoStarts(fresh)], [[0, 0, 0], 0]);
  const back = after(fresh, undone);
  assert.deepEqual([totals(back), whoStarts(back)], [[2, 0, 0], whoStarts(before)]);
});
