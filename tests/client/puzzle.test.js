import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { client } from "./support/page.js";

const FOLDER = "games/halloween-crocs";
const { addDays, daysDone, isDay, streaks } = await client(`${FOLDER}/streak.js`);
const { leadOf, leadText } = await client(`${FOLDER}/pages/puzzle-reason.js`);
const { loadText, translator } = await client("text/text.js");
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

const { daily, extra } = read("pages/puzzles.json");
const PUZZLES = [...daily, ...extra];
await Promise.all(["", "-pages"].map((part) => loadText("halloween-crocs", part)));
const game = {
  t: translator("halloween-crocs"),
  nameOf: ({ name }) => name,
  options: { slots: { usual: 5 } },
  details: { ending_cards: ["candy1", "candy2", "candy3", "candy4"] },
};
const SEATS = ["Ann", "Ben", "Cy", "Di"].map((name) => ({ name }));

test("each answer leads with one sentence that names a rival or a score, and is true", () => {
  const isClosing = (cards) => cards.length === 4 && !cards.includes("apple");
  for (const puzzle of PUZZLES) {
    const sentence = leadText(game, puzzle, SEATS);
    assert.match(sentence, /^[^.%]+\.$/);
    assert.match(sentence, /Ann|Ben|Cy|Di|\d/);
    const { key, seat, card } = leadOf(game, puzzle);
    const { view, answer, threat } = puzzle;
    const [own, after] = [view.seat, { ...view, ...answer.changes }];
    const stops = () => isClosing(view.slots[seat]);
    const gains = after.scores[own] > view.scores[own];
    const claims = {
      wins: () => after.winners.includes(own) && after.points[seat] < view.points[seat],
      not_yet: () => stops() && view.advice.losing.length && ![own, seat].includes(after.turn),
      skip: () => stops() && answer.events.some((e) => e.type === "skip" && e.seat === seat),
      reverse: () => stops() && after.turn !== seat,
      apple: () => stops() && after.slots[seat].includes("apple"),
      theft: () => stops() && after.slots[seat].length < 4,
      points: () => stops() && gains && after.scores[own] > after.scores[seat],
      finish: () => gains && after.hand.includes(card),
      close: () => gains && isClosing(after.slots[own]),
      spoil: () => after.turn === seat && view.slots[seat].length === 3 && !after.scores[seat],
      threat: () => threat.seat === seat && after.scores[seat] < view.scores[seat],
      keep: () => threat.seat === seat && threat.best < threat.obvious && after.hand.includes(card),
    };
    assert.ok(seat !== own && claims[key.replace("lead.", "")](), `${puzzle.best}: ${sentence}`);
  }
});

test("an answer's sentence has the scores that follow the move", () => {
  assert.deepEqual(
    [0, 124].map((number) => leadText(game, PUZZLES[number], SEATS)),
    [
      "Ben is one candy from ending the round, so you need the points now, to lead 12 to 8.",
      "This brings your score to 9, and next turn the Dracula in your hand could win the round.",
    ],
  );
});
