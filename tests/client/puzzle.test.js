import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { client } from "./support/page.js";

const FOLDER = "games/halloween-crocs";
const { addDays, daysDone, isDay, streaks } = await client(`${FOLDER}/streak.js`);
const { leadOf } = await client(`${FOLDER}/pages/puzzle-reason.js`);
const read = (path) =>
  JSON.parse(readFileSync(new URL(`../../src/crocgames/web/${FOLDER}/${path}`, import.meta.url)));

/** A letter a day: Solved, Unsolved after three tries, Begun, or a dot for a day that was missed. */
function days(letters, first = "2027-01-01") {
  const lists = { "puzzles.solved": ["12"], "puzzles.tried": ["7 a", "7 b", "7 c"] };
  for (const [index, letter] of [...letters].entries()) {
    const day = addDays(first, index);
    const moves = { S: "abc", U: "abc", B: "ab" }[letter] ?? "";
    lists["puzzles.tried"].unshift(...[...moves].map((move) => `${day} play ${move}`));
    if (letter === "S") lists["puzzles.solved"].unshift(day);
  }
  return daysDone((kind) => lists[kind]);
}

for (const [what, letters, current, longest] of [
  ["no day has been played", ".....", 0, 0],
  ["today is solved", "..SSS", 3, 3],
  ["today is still to come", ".SSS.", 3, 3],
  ["yesterday was missed", "SSS..", 0, 3],
  ["a day was missed", "SSS.S", 1, 3],
  ["a day was only begun", "SSSBS", 1, 3],
  ["the missed day is made up", "SSSSS", 5, 5],
  ["a day was tried in vain", "SSUSS", 4, 4],
  ["the date went back a day", "...SSS", 3, 3],
  ["a wrong clock left days in the future", "...SS..SSS", 2, 3],
]) {
  test(`the streak on the fifth day, when ${what}`, () => {
    assert.deepEqual(streaks(days(letters), "2027-01-05"), { current, longest });
  });
}

test("a streak runs through summer time, a leap day and a new year, in any time zone", () => {
  for (const zone of ["Europe/Berlin", "America/Santiago", "Pacific/Kiritimati"]) {
    process.env.TZ = zone;
    const run = days("S".repeat(400), "2027-12-01");
    assert.deepEqual(streaks(run, "2029-01-03"), { current: 400, longest: 400 });
  }
});

test("only a date that exists is a day", () => {
  assert.ok(isDay("2028-02-29"));
  assert.deepEqual(["2027-02-29", "2027-13-01", "2027-1-5", "12", ""].filter(isDay), []);
});

test("each answer has one sentence with no figure, and the rival that it names fits", () => {
  const { daily, extra } = read("pages/puzzles.json");
  const english = (part) => read(`../../languages/en/halloween-crocs${part}.json`);
  const texts = { ...english(""), ...english("-pages") };
  const isClosing = (cards) => cards.length === 4 && !cards.includes("apple");
  for (const puzzle of [...daily, ...extra]) {
    const { slots, seat: own } = puzzle.view;
    const closing = [...slots.keys()].filter((seat) => seat !== own && isClosing(slots[seat]));
    const { key, seat } = leadOf(puzzle, closing);
    assert.match(texts[key], /^[^.\d%]+\.$/);
    if (texts[key].includes("{name}")) assert.ok(seat in slots && seat !== own);
    const { events, changes } = puzzle.answer;
    if (key === "lead.skip") assert.ok(events.some((e) => e.type === "skip" && e.seat === seat));
    if (key === "lead.reverse") assert.notEqual(changes.turn, seat);
    if (key === "lead.apple") assert.ok(changes.slots[seat].includes("apple"));
    if (key === "lead.theft") assert.ok(changes.slots[seat].length < 4);
  }
});
