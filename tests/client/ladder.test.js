import assert from "node:assert/strict";
import { test } from "node:test";
import { client, setGlobals } from "./support/page.js";

setGlobals({ matchMedia: (query) => window.matchMedia(query) });
const FOLDER = "games/halloween-crocs";
const { default: earnedBy } = await client(`${FOLDER}/earnings.js`);
const { RUNGS } = await client(`${FOLDER}/rungs.js`);
const { ALL_STARS, standingFrom, UNLOCKS } = await client(`${FOLDER}/stars.js`);
const { COSTUMES, FREE_COSTUMES } = await client(`${FOLDER}/characters.js`);
const { isAvatar } = await client("device/soundness.js");
const { earned, together } = await client("device/progress.js");
const { earnedPortraits, keptStanding } = await client(`${FOLDER}/standing.js`);
await (await client("text/text.js")).loadText("halloween-crocs");

/** W is a win, C one that meets the challenge, L a loss and T a tie. */
function duels(results, { level, avatar } = RUNGS[0]) {
  return [...results].map((result) => {
    const seat = { level: null, avatar: 0, won: result !== "L" };
    const players = [seat, { level, avatar, won: "LT".includes(result) }];
    return { seat, game: { players, duel: { challenge_met: result === "C" } } };
  });
}

function earnings(played, kept = {}) {
  const all = together(kept, earnedBy(played));
  return { played, of: (kind) => all[kind] ?? [] };
}

const standing = (played, kept) => standingFrom(earnings(played, kept));

for (const [results, stars, series] of [
  ["", "", ""],
  ["LT", "", "lost"],
  ["W", "win", "won"],
  ["C", "win challenge", "won"],
  ["WW", "win series", "won won"],
  ["LWTW", "win series", "lost won won"],
  ["WLL", "win", "won lost lost"],
  ["WLLW", "win", "won"],
  ["LLWLC", "win series challenge", "won lost won"],
  ["WWLL", "win series", "lost lost"],
]) {
  test(`the duels "${results}" earn "${stars}"`, () => {
    const [first] = standing(duels(results)).rungs;
    assert.deepEqual([first.stars.join(" "), first.series.join(" ")], [stars, series]);
  });
}

test("a duel with another opponent does not interrupt a best of three", () => {
  const { rungs } = standing([...duels("W"), ...duels("LL", RUNGS[1]), ...duels("W")]);
  assert.deepEqual([rungs[0].stars, rungs[1].stars], [["win", "series"], []]);
});

test("a game that the table did not call a duel, or with another character, earns nothing", () => {
  const [{ game }] = duels("C");
  const others = [{ game: { players: game.players } }, ...duels("C", { ...RUNGS[0], avatar: 1 })];
  assert.equal(standing(others).stars, 0);
});

test("a rung that an earlier release noted keeps its first star, and opens the next", () => {
  const { rungs, stars } = standing([], { ladder: ["random", "prankster"] });
  assert.equal(stars, 2);
  assert.deepEqual(
    rungs.slice(0, 4).map(({ isReached }) => isReached),
    [true, true, true, false],
  );
});

test("a win against an opponent who has not been reached shows no star and opens nothing", () => {
  const { rungs, stars } = standing(duels("CC", RUNGS[6]));
  assert.deepEqual([stars, rungs[7].isReached], [0, false]);
});

test("stars that were shown are kept, and unlock a costume for their player alone", () => {
  const [ann, ben] = [{ id: "ann" }, { id: "ben" }];
  const locks = (player) => earnedPortraits(player).map(({ lock }) => lock?.().match(/\d+/)[0]);
  keptStanding({ player: ann, ...earnings(duels("WC")) });
  keptStanding({ player: ben, ...earnings(duels("WW")) });
  assert.deepEqual(earned(ann, "ladder.series"), ["random"]);
  assert.deepEqual(locks(ann), [undefined, "9", "16", "24"]);
  assert.deepEqual(locks(ben), ["3", "9", "16", "24"]);
});

test("every costume that is not free can be unlocked, and stored", () => {
  const avatars = UNLOCKS.map(({ avatar }) => avatar);
  assert.deepEqual(avatars, [...COSTUMES.keys()].slice(FREE_COSTUMES));
  assert.ok(avatars.every(isAvatar) && !isAvatar(COSTUMES.length));
  assert.equal(standing(RUNGS.flatMap((rung) => duels("WC", rung))).stars, ALL_STARS);
  assert.ok(UNLOCKS.every(({ stars }) => stars <= ALL_STARS));
});
