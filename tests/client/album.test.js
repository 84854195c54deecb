import assert from "node:assert/strict";
import { test } from "node:test";
import { nextOffer } from "../../src/crocgames/web/games/kroko-loko/album/offer.js";
import earnedBy from "../../src/crocgames/web/games/kroko-loko/earnings.js";
import {
  dots,
  growth,
  memories,
  recentMemory,
} from "../../src/crocgames/web/games/kroko-loko/memory.js";

const ANIMALS = ["lion", "cow", "fox", "fish", "whale", "owl", "bee"];

const game = (id, ...stickers) => ({ game: { id }, seat: { stickers, chooses_sticker: true } });

function offer(played, kept = {}) {
  const derived = earnedBy(played);
  const of = (kind) => [...(kept[kind] ?? []), ...(derived[kind] ?? [])];
  return nextOffer({ of, played }, ANIMALS);
}

test("a game from before there were choices gives all that she found, and owes nothing", () => {
  const old = [
    { game: { id: "a" }, seat: { stickers: ["owl", "cow"] } },
    { game: { id: "b" }, seat: {} },
  ];
  assert.deepEqual(earnedBy(old), { stickers: ["owl", "cow"], "stickers.owed": [] });
  assert.equal(offer(old), undefined);
});

test("each game offers its own new finds once, the latest first", () => {
  const played = [game("a", "lion"), game("b", "owl", "cow", "bee")];
  assert.deepEqual(earnedBy(played).stickers, []);
  assert.deepEqual(offer(played, { stickers: ["cow"] }), {
    game: "b",
    kind: "stickers",
    animals: ["owl", "bee"],
  });
  assert.deepEqual(offer(played, { "stickers.chosen": ["b"] }).animals, ["lion"]);
  assert.equal(offer(played, { "stickers.chosen": ["b", "a"] }), undefined);
});

test("with no new find, or with the game deleted, she is offered three that she lacks", () => {
  const stickers = ["lion", "owl"];
  for (const { animals } of [
    offer([game("a")], { stickers }),
    offer([game("b", "owl")], { stickers }),
    offer([], { stickers, ...{ "stickers.owed": earnedBy([game("c", "bee")])["stickers.owed"] } }),
  ]) {
    assert.equal(new Set(animals.filter((animal) => !stickers.includes(animal))).size, 3);
  }
  assert.deepEqual(offer([game("a")], { stickers: ANIMALS.slice(1) }).animals, ["lion"]);
});

test("a game that is both stored and kept, as after a merge, is owed once", () => {
  assert.equal(
    offer([game("a", "owl")], { "stickers.owed": ["a owl"], "stickers.chosen": ["a"] }),
    undefined,
  );
  assert.deepEqual(offer([], { "stickers.owed": ["tutorial owl dragon"] }).animals, ["owl"]);
});

test("a full album goes on with babies, until each animal has one", () => {
  const full = { stickers: ANIMALS, "stickers.babies": ["cow"] };
  assert.deepEqual(offer([game("a", "owl", "cow")], full), {
    game: "a",
    kind: "stickers.babies",
    animals: ["owl"],
  });
  assert.equal(offer([game("a", "owl")], { ...full, "stickers.babies": ANIMALS }), undefined);
});

const finding = (...counts) => counts.map((found) => ({ chances: 8, found, luck: 2 }));

test("games with nothing to remember, old ones and damaged ones are left out", () => {
  const seats = [
    undefined,
    { chances: 0 },
    { chances: "8" },
    { chances: 2, found: 3 },
    ...finding(4),
  ];
  assert.deepEqual(memories(seats.map((memory) => ({ seat: { memory } }))), finding(4));
});

test("the sentence claims no more than the games show", () => {
  for (const [games, expected] of [
    [[], { verdict: "few" }],
    [finding(8), { verdict: "few" }],
    [finding(2, 3, 1, 3), { verdict: "luck" }],
    [finding(2, 2, 8, 8), { verdict: "early", now: 5 }],
    [finding(4, 5, 5, 6, 5, 5), { verdict: "steady", now: 5 }],
    [finding(2, 2, 2, 8, 8, 5), { verdict: "grown", before: 0, now: 8 }],
    [finding(8, 8, 8, 5, 5, 5), { verdict: "dipped", before: 10, now: 5 }],
  ]) {
    assert.deepEqual(growth(games), expected);
  }
});

test("a memory that stays the same is seldom said to have changed", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const oneGame = () => Array.from({ length: 8 }, random).filter((draw) => draw < 0.55).length;
  const verdicts = Array.from(
    { length: 1000 },
    () => growth(finding(...Array.from({ length: 14 }, oneGame))).verdict,
  );
  assert.ok(verdicts.filter((verdict) => verdict === "steady").length > 970);
});

test("a bot is told of her last five games, and takes a newcomer for a beginner", () => {
  assert.deepEqual(
    [[], finding(0), finding(8), finding(0, 0, 8, 8, 8, 8, 8)].map(recentMemory),
    [0, 0, 75, 94],
  );
});

test("the plot has a dot for each game, up to thirty", () => {
  assert.deepEqual(dots(finding(2, 8)), [
    { own: 0, trend: 0.5 },
    { own: 1, trend: 0.5 },
  ]);
  assert.deepEqual(dots(finding(...Array(77).fill(5))), Array(30).fill({ own: 0.5, trend: 0.5 }));
});
