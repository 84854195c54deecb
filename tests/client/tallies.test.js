import assert from "node:assert/strict";
import { test } from "node:test";
import { playedBy } from "../../src/crocgames/web/device/roster.js";
import { isDecided, rivalries, winsByLevel } from "../../src/crocgames/web/device/tallies.js";
import { game, player } from "./support/players.js";

const told = (games, roster = []) =>
  rivalries(roster, games).map(
    ({ rivals: [a, b], wins, games }) => `${a.seat.name} ${wins} ${b.seat.name} of ${games}`,
  );

test("a game without a winner is not decided", () => {
  assert.deepEqual([game(["A", "B"], []), game(["A", "B"], ["B"])].map(isDecided), [false, true]);
});

test("people are regulars from their second meeting, and bots never are", () => {
  const withBot = game(["Mia", "Noah", "Bo:hard"], ["Bo"]);
  assert.deepEqual(told([withBot]), []);
  assert.deepEqual(told([withBot, withBot]), ["Mia 0,0 Noah of 2"]);
});

test("a tally survives new names, here and on the other's device", () => {
  const games = [game(["Mimi=a", "Guest 2=b"], ["Mimi"]), game(["Guest=b", "Mia=a"], ["Mia"])];
  assert.deepEqual(told(games, [player("a")]), ["Mimi 2,0 Guest 2 of 2"]);
});

test("two people of one name have a tally each", () => {
  const [one, other] = [game(["Mia=a", "Guest=b"], ["Mia"]), game(["Mia=a", "Guest=c"], ["Guest"])];
  assert.deepEqual(told([one, one, other, other]), ["Mia 2,0 Guest of 2", "Mia 0,2 Guest of 2"]);
});

test("someone without a profile is known in any seat, case and encoding", () => {
  const games = [game(["Zoë", "Al"], ["Zoë"]), game(["al", "ZOE\u0308"], ["ZOE\u0308"])];
  assert.deepEqual(told(games), ["Al 0,2 Zoë of 2"]);
});

test("games from before there were players count on, even after a new name", () => {
  const roster = [player("a", { name: "Mimi", inherits: "Mia" }), player("b")];
  const games = [
    game(["Mimi=a", "Papa=b"], ["Papa"]),
    game(["Mimi=a", "Dad=b"], ["Mimi"]),
    game(["Dad", "Mia"], ["Mia"]),
  ];
  assert.deepEqual(told(games, roster), ["Mimi 2,1 Papa of 3"]);
});

test("a shared win counts for both, and those who meet most come first", () => {
  const [tie, other] = [game(["A", "B"], ["A", "B"]), game(["C", "D"], ["C"])];
  assert.deepEqual(told([tie, tie, other, other, other]), ["C 3,0 D of 3", "A 2,2 B of 2"]);
});

test("a game counts once for each level, and as won only if she won it", () => {
  const games = [
    game(["Mia=a", "Bo:hard", "Bi:hard"], ["Mia"]),
    game(["Mia=a", "Bo:hard", "Bi:easy"], ["Bo"]),
    game(["Mia=a", "Noah=b", "Bo:easy"], ["Noah"]),
    game(["Noah=b", "Bo:hard"], ["Noah"]),
  ];
  const levels = winsByLevel(playedBy([player("a"), player("b")], "a", games));
  assert.deepEqual(Object.fromEntries(levels), {
    hard: { wins: 1, games: 2 },
    easy: { wins: 0, games: 2 },
  });
});
