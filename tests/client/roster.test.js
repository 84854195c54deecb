import assert from "node:assert/strict";
import { test } from "node:test";
import {
  faceOf,
  inDoubt,
  merged,
  playedBy,
  whoSat,
  withOwnFaces,
  withProfiles,
} from "../../src/crocgames/web/device/roster.js";
import { game, player } from "./support/players.js";

const first = (id, more) => player(id, { inherits: more?.name ?? id, ...more });
const face = (avatar, game = "kroko-loko") => ({ game, avatars: { [game]: avatar } });
const sat = (roster, seats) => whoSat(roster, game(seats)).map((each) => each?.id ?? "-");
const told = (roster) => roster.map(({ id, aliases }) => [id, ...aliases].join("+"));
const FAMILY = [first("mia"), player("ben", { aliases: ["ben2"] })];

for (const [what, seats, ids] of [
  ["a seat is known by its profile, whatever its name", ["Mia=ben", "Ben=mia"], ["ben", "mia"]],
  ["a profile from a restored device counts", ["Guest=ben2", "Bo:easy"], ["ben", "-"]],
  ["a game alone from before is the first player's", ["Bo:easy", "Green"], ["-", "mia"]],
  ["so is one at a seat that was moved here", ["Sam=far", "Guest"], ["mia", "-"]],
  ["of two people from before, she is the one with her name", ["Dad", "MIA"], ["-", "mia"]],
  ["two others from before are not her", ["Dad", "Gran"], ["-", "-"]],
  ["a visitor beside a player is nobody", ["Ben=ben", "Yellow"], ["ben", "-"]],
  ["she does not sit twice", ["Guest=mia", "Yellow"], ["mia", "-"]],
]) {
  test(what, () => assert.deepEqual(sat(FAMILY, seats), ids));
}

test("the first player has every game from before, and has won those that were won here", () => {
  const games = [game(["Dad", "Gran", "Bo:easy"], ["Gran"]), game(["Ben=ben", "Gran"], ["Gran"])];
  const seats = (id) => playedBy(FAMILY, id, games).map(({ seat }) => seat.name);
  assert.deepEqual([seats("mia"), seats("ben")], [["Gran"], ["Ben"]]);
});

test("nobody is given a removed player's games", () => {
  const roster = [first("mia"), player("ben", { removed: true })];
  assert.deepEqual(sat(roster, ["Ben=ben", "Bo:easy"]), ["ben", "-"]);
});

test("an old game stays its first player's on another device", () => {
  const carried = withProfiles([first("sam")], game(["Green", "Bo:easy"]));
  const roster = merged(FAMILY, [first("sam", face(2))]);
  assert.equal(whoSat(roster, carried)[0].id, "sam");
});

for (const [what, here, arriving, after] of [
  ["the same ID under a new name", [first("a")], [first("a", { name: "New" })], ["a"]],
  ["one name", [first("a", { name: "Zoë" })], [player("b", { name: "ZOE\u0308 " })], ["a+b"]],
  ["one face with no name", [player("a", { name: "" })], [player("b")], ["a+b"]],
  ["two names with one face", [first("a")], [first("b")], ["a", "b"]],
  [
    "a new device",
    [first("a", { name: "", game: "", avatars: {} })],
    FAMILY,
    ["a+mia", "ben+ben2"],
  ],
  ["one who plays alone", [first("a", { name: "", ...face(1) })], [first("b")], ["a+b"]],
  [
    "a child's tablet and a parent's phone",
    [first("a", { name: "" })],
    [first("b", face(0, "halloween-crocs"))],
    ["a", "b"],
  ],
  [
    "a name before a face",
    [player("a", { name: "" }), player("b", { name: "Mia", ...face(1) })],
    [player("c", { name: "Mia" })],
    ["a", "b+c"],
  ],
  [
    "a removed namesake",
    [player("a", { removed: true })],
    [player("b", { name: "a" })],
    ["a", "b"],
  ],
]) {
  test(`merging ${what}, once or twice`, () => {
    const once = merged(here, arriving);
    assert.deepEqual(told(once), after);
    assert.deepEqual(told(merged(once, arriving)), after);
    assert.equal(told(merged(arriving, once)).length, after.length);
    assert.ok(once.filter((each) => "inherits" in each).length <= 1);
  });
}

test("someone who arrives with a face that is taken gets a free one, of her own game if she can", () => {
  const faces = [0, 1].flatMap((avatar) =>
    ["other", "kroko-loko"].map((game) => ({ game, avatar })),
  );
  const all = withOwnFaces(
    ["a", "b", "c"].map((id) => player(id)),
    [player("a")],
    faces,
  );
  assert.deepEqual(all.map(faceOf), ["kroko-loko 0", "kroko-loko 1", "other 0"]);
});

test("a merged player keeps her name and face from here, and her later choices", () => {
  const choices = (hat, owl) => ({ hat: { value: hat, at: hat }, owl: { value: owl, at: owl } });
  const here = player("a", { name: "Mimi", ...face(2), choices: choices(1, 4) });
  const there = player("a", { name: "Mia", ...face(9, "halloween-crocs"), choices: choices(2, 3) });
  const [{ name, game, avatars, choices: kept }] = merged([here], [there]);
  assert.deepEqual([name, game, kept], ["Mimi", "kroko-loko", choices(2, 4)]);
  assert.deepEqual(avatars, { "kroko-loko": 2, "halloween-crocs": 9 });
});

test("a backup brings a removed player back, and removes nobody", () => {
  const gone = player("a", { name: "", removed: true });
  for (const [one] of [merged([gone], [player("a")]), merged([player("a")], [gone])]) {
    assert.deepEqual([one.name, Boolean(one.removed)], ["a", false]);
  }
});

test("a player with no name is in doubt on either device, and becomes whoever is answered", () => {
  const [tablet, phone] = [[first("child", { name: "" })], [first("dad"), player("mia", face(1))]];
  const asked = (...sides) =>
    inDoubt(...sides).map(({ player, isHere, candidates }) => [
      player.id,
      isHere,
      told(candidates),
    ]);
  assert.deepEqual(asked(tablet, phone), [["child", true, ["dad", "mia"]]]);
  assert.deepEqual(asked(phone, tablet), [["child", false, ["dad", "mia"]]]);
  assert.deepEqual(asked(tablet, [first("twin", { name: "" })]), [["twin", false, ["child"]]]);
  const [isMia, isNobody] = ["mia", ""].map((id) => new Map([["child", id]]));
  assert.deepEqual(told(merged(tablet, phone, isMia)), ["child+mia", "dad"]);
  assert.deepEqual(told(merged(phone, tablet, isMia)), ["dad", "mia+child"]);
  const apart = merged(tablet, phone, isNobody);
  assert.deepEqual([told(apart), asked(apart, phone)], [["child", "dad", "mia"], []]);
});

test("someone who was deleted and added again is one player after a restore", () => {
  const here = [first("old", { name: "", removed: true }), player("new", { name: "Mia" })];
  const backup = [first("old", { name: "Mia" })];
  const once = merged(here, backup);
  assert.deepEqual([told(once), told(merged(once, backup))], [["new+old"], ["new+old"]]);
});

test("a player who comes back does not take the face of one who was added since", () => {
  const here = [player("a", { name: "", removed: true }), player("b")];
  const faces = [0, 1].map((avatar) => ({ game: "kroko-loko", avatar }));
  const all = withOwnFaces(merged(here, [player("a")]), [here[1]], faces);
  assert.deepEqual(all.map(faceOf), ["kroko-loko 1", "kroko-loko 0"]);
});

test("a nameless player who was added again by name is one, and stays the first", () => {
  const backup = [first("old", { name: "Mia" })];
  const again = player("new", { name: "Mia" });
  const once = merged([first("old", { name: "" }), again], backup);
  assert.deepEqual([told(once), told(merged(once, backup))], [["old+new"], ["old+new"]]);
  assert.deepEqual([once[0].name, once[0].inherits], ["Mia", ""]);
});

test("nobody arrives with the face of someone who has never sat down", () => {
  const father = first("dad", { name: "", game: "", avatars: {} });
  const faces = [0, 1].map((avatar) => ({ game: "kroko-loko", avatar }));
  assert.equal(faceOf(withOwnFaces([father, player("mia")], [father], faces)[1]), "kroko-loko 1");
});
