import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./support/page.js";
import { player } from "./support/players.js";

const store = await client("device/players.js");
const { remember } = await client("storage/preferences.js");

const KROKO = {
  name: "kroko-loko",
  has_helper: true,
  choosableAvatars: 4,
  defaultName: (avatar) => ["Green", "Yellow"][avatar],
};
const seat = (name, more) => ({ name, avatar: 0, level: null, ...more });
const names = () => store.players().map(({ name }) => name);
const seated = (...seats) =>
  store.rememberSeated(KROKO, seats).map(({ profile }) => store.playerWith(profile)?.name);

beforeEach(() => {
  store.saveRoster([]);
  remember({ plans: {}, name: "", player: "" });
});

test("the first player is the child of the last set-up, or else whoever last joined", () => {
  const players = [seat("Dad"), seat("Bo", { level: "easy" }), seat("Mia", { avatar: 2 })];
  remember({ name: "Sam", plans: { damaged: null, [KROKO.name]: { players, first: 2 } } });
  const { name, inherits, avatars } = store.currentPlayer();
  assert.deepEqual([name, inherits, avatars], ["Mia", "Mia", { [KROKO.name]: 2 }]);
  assert.deepEqual(names(), ["Mia", "Sam"]);
  store.saveRoster([]);
  remember({ plans: {} });
  assert.deepEqual(names(), ["Sam"]);
});

test("someone who plays alone stays one player when he first gives a name", () => {
  const { id } = store.currentPlayer();
  assert.deepEqual(seated(seat("Green"), seat("", { level: "easy" })), ["", undefined]);
  assert.deepEqual(seated(seat("Sam")), ["Sam"]);
  assert.deepEqual([names(), store.currentPlayer().id], [["Sam"], id]);
});

test("a new name is a new player with a face of her own, and no name is a visitor", () => {
  store.saveRoster([player("Mia")]);
  assert.deepEqual(seated(seat("Ben"), seat("Yellow", { avatar: 1 })), ["Ben", undefined]);
  assert.deepEqual(store.currentPlayer().avatars, { [KROKO.name]: 1 });
  assert.deepEqual(seated(seat("ben "), seat("MIA", { avatar: 1 })), ["Ben", "Mia"]);
  assert.deepEqual(names(), ["Mia", "Ben"]);
});

test("two seats with one name make one player", () => {
  assert.deepEqual(seated(seat("Mia"), seat("mia", { avatar: 1 })), ["Mia", undefined]);
  assert.deepEqual(seated(seat("Ben"), seat("Ben", { avatar: 1 })), ["Ben", undefined]);
  assert.deepEqual(names(), ["Mia", "Ben"]);
});

test("a damaged player spoils no other", () => {
  store.saveRoster([null, player("Mia", { avatars: 3 }), player("Ben")]);
  assert.deepEqual(names(), ["Ben"]);
});

test("removing the last player leaves a new one, who inherits nothing", () => {
  store.saveRoster([player("Mia", { inherits: "Mia" })]);
  store.removePlayer(store.currentPlayer());
  assert.deepEqual([names(), store.currentPlayer().inherits], [[""], undefined]);
  assert.ok(!JSON.stringify(store.roster().map(({ id: _, ...rest }) => rest)).includes("Mia"));
});

test("a choice made after the clock was set back is still the later one", (t) => {
  const mia = store.currentPlayer();
  const at = () => store.currentPlayer().choices.hat.at;
  store.choose(mia, "hat", 1);
  const before = at();
  t.mock.method(Date, "now", () => 0);
  store.choose(mia, "hat", 2);
  assert.ok(at() > before && store.chosen(mia, "hat") === 2);
});
