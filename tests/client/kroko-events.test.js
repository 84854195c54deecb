import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./support/page.js";

const { describeEvent } = await client("games/kroko-loko/event-text.js");
const game = { nameOf: ({ name }) => name, t: (key, { name, victim }) => [key, name, victim] };
const told = (event) => describeEvent(game, [{ name: "Ann" }, { name: "Ben" }], event);

test("a theft is told once, by its event and not by the roll before it", () => {
  assert.equal(told({ type: "die", seat: 0, face: "steal" }), "");
  assert.deepEqual(told({ type: "steal", seat: 0, victim: 1 }), ["stole", "Ann", "Ben"]);
});

test("a toothache is the only roll that ends a turn, and the game's end is nobody's", () => {
  const [key, name] = told({ type: "die", seat: 1, face: "toothache" });
  assert.deepEqual([key, name], ["had_toothache", "Ben"]);
  assert.equal(told({ type: "end" }), "");
});
