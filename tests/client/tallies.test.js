import assert from "node:assert/strict";
import { test } from "node:test";
import { isDecided, rivalries, winsByLevel } from "../../src/crocgames/web/device/tallies.js";

function game(names, winners, levels = {}) {
  const player = (name) => {
    const level = levels[name] ?? null;
    return { name, level, yours: !level && name !== "Guest", won: winners.includes(name) };
  };
  return { players: names.map(player) };
}

const told = (games) =>
  rivalries(games).map(
    ({ players: [a, b], wins, games }) => `${a.name} ${wins} ${b.name} of ${games}`,
  );

test("a game without a winner is not decided", () => {
  assert.deepEqual([game(["A", "B"], []), game(["A", "B"], ["B"])].map(isDecided), [false, true]);
});

test("people are regulars from their second meeting, and bots never are", () => {
  const withBot = game(["Mia", "Noah", "Bo"], ["Bo"], { Bo: "hard" });
  assert.deepEqual(told([withBot]), []);
  assert.deepEqual(told([withBot, withBot]), ["Mia 0,0 Noah of 2"]);
});

test("a name is known in any seat, case and encoding, and shown as it was last", () => {
  const games = [game(["Zoë", "Al"], ["Zoë"]), game(["al", "ZOE\u0308"], ["ZOE\u0308"])];
  assert.deepEqual(told(games), ["Al 0,2 Zoë of 2"]);
});

test("a shared win counts for both, and those who meet most come first", () => {
  const [tie, other] = [game(["A", "B"], ["A", "B"]), game(["C", "D"], ["C"])];
  assert.deepEqual(told([tie, tie, other, other, other]), ["C 3,0 D of 3", "A 2,2 B of 2"]);
});

test("a game counts once for each level, and as won only if this device won it", () => {
  const levels = winsByLevel([
    game(["Mia", "Bo", "Bi"], ["Mia"], { Bo: "hard", Bi: "hard" }),
    game(["Mia", "Bo", "Bi"], ["Bo"], { Bo: "hard", Bi: "easy" }),
    game(["Mia", "Guest", "Bo"], ["Guest"], { Bo: "easy" }),
    game(["Mia", "Noah"], ["Mia"]),
  ]);
  assert.deepEqual(Object.fromEntries(levels), {
    hard: { wins: 1, games: 2 },
    easy: { wins: 0, games: 2 },
  });
});
