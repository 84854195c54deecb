import assert from "node:assert/strict";
import { test } from "node:test";
import { seatedNow, spareAvatar, whoIsMeant } from "../../src/crocgames/web/play/seating.js";

const game = { name: "g", has_helper: true, players: { least: 2, most: 4 }, defaultLevel: "easy" };
const player = (name, avatar, more) => {
  const usual = { aliases: [], game: "g", helper: false };
  return { ...usual, id: name.toLowerCase(), name, avatars: { g: avatar }, ...more };
};
const [mia, noah, dad] = [player("Mia", 2), player("Noah", 3), player("Dad", 0)];
const seat = ({ id, name, avatars }) => ({ profile: id, name, avatar: avatars.g, level: null });
const bot = (avatar) => ({ name: "", avatar, level: "hard" });
const told = ({ players, first }) =>
  players.map((s, n) => `${n === first ? "*" : ""}${s.level ?? s.name} ${s.avatar}`).join(", ");
const now = (players, roster, current, more) =>
  told(seatedNow(game, { players, first: 0, madeBy: "mia", ...more }, roster, current));

test("the current player takes the seat that nobody has claimed, and a bot yields her face", () => {
  assert.equal(now([{ name: "", avatar: 0, level: null }, bot(2)], [mia], mia), "*Mia 2, hard 0");
});

test("a remembered seat follows its player's name, face and helper", () => {
  const changed = { ...mia, name: "Mimi", avatars: { g: 0 }, helper: true };
  const setup = seatedNow(game, { players: [seat(mia), bot(1)], first: 0 }, [changed], changed);
  assert.deepEqual(setup.players[0], { ...seat(changed), helper: true });
});

test("a seat from before there were players is found by its name", () => {
  const old = { name: " noah", avatar: 1, level: null };
  assert.equal(now([seat(mia), old], [mia, noah], mia), "*Mia 2, Noah 3");
});

test("two who wish for one face keep the ones that they had", () => {
  const twin = { ...noah, avatars: { g: 2 } };
  assert.equal(now([seat(noah), seat(mia)], [mia, twin], mia), "*Noah 3, Mia 2");
});

test("a removed player's seat goes, and the same player still starts", () => {
  const roster = [mia, { ...noah, removed: true }, dad];
  assert.equal(now([noah, mia, dad].map(seat), roster, mia, { first: 2 }), "Mia 2, *Dad 0");
  assert.equal(now([mia, noah].map(seat), roster, mia, { first: 1 }), "*Mia 2, easy 1");
  assert.equal(now([seat(noah), bot(1)], roster, dad, { first: 1 }), "Dad 0, *hard 1");
});

test("two seats that turn out to be one player's become one", () => {
  const both = { ...mia, aliases: ["noah"] };
  assert.equal(now([seat(mia), bot(0), seat(noah)], [both], both), "*Mia 2, hard 0");
});

test("another player's set-up seats the current one, but she may leave herself out of her own", () => {
  const roster = [mia, noah, dad];
  assert.equal(now([bot(1), seat(mia)], roster, dad), "*hard 1, Dad 0");
  assert.equal(now([seat(noah), seat(mia)], roster, dad), "*Noah 3, Dad 0");
  assert.equal(now([bot(1), bot(2)], roster, dad), "*hard 1, hard 2, Dad 0");
  assert.equal(now([bot(1), seat(noah)], roster, mia), "*hard 1, Noah 3");
  assert.equal(now([bot(0), bot(1)], roster, mia), "*hard 0, hard 1");
});

test("a newcomer gets a face that is no player's, while there is one", () => {
  assert.equal(spareAvatar(game, [dad, mia], [1]), 3);
  assert.equal(spareAvatar(game, [dad, mia], [0, 1, 3]), 2);
});

test("another name is someone new, unless the typist says otherwise", () => {
  assert.deepEqual(whoIsMeant(game, [mia], mia, " MIA"), { player: mia, isInDoubt: false });
  assert.deepEqual(whoIsMeant(game, [mia], mia, "Oma"), { player: undefined, isInDoubt: true });
  assert.deepEqual(whoIsMeant(game, [mia], mia, "Mimi", true), { player: mia, isInDoubt: true });
  assert.deepEqual(whoIsMeant(game, [mia, noah], mia, "noah", true), {
    player: noah,
    isInDoubt: false,
  });
});

test("a player with no name is given it, and is asked only if she has played", () => {
  const [fresh, known] = [player("", 0, { game: "" }), player("", 0)];
  assert.deepEqual(whoIsMeant(game, [fresh], fresh, "Tom"), { player: fresh, isInDoubt: false });
  assert.deepEqual(whoIsMeant(game, [known], known, "Tom"), { player: known, isInDoubt: true });
  assert.equal(whoIsMeant(game, [known], known, "Tom", false).player, undefined);
});

test("a name typed in a game that a nameless player has never played is someone new", () => {
  const child = player("", 0, { game: "other", avatars: { other: 0 } });
  assert.deepEqual(whoIsMeant(game, [child], child, "Dad"), { player: undefined, isInDoubt: true });
  assert.equal(whoIsMeant(game, [child], child, "Mia", true).player, child);
});
