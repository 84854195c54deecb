import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { client } from "./support/page.js";
import { player } from "./support/players.js";

const { Damaged, readBackup, writeBackup } = await client("screens/history/backup-file.js");
const { addProgress, progress } = await client("device/progress.js");
const { loadText } = await client("text/text.js");
await loadText("shared");
await loadText("shared", "-pages");

const GAMES = ["kroko-loko", "halloween-crocs"];
const released = (folder) =>
  readFileSync(new URL(`../compatibility/${folder}/backup.json`, import.meta.url), "utf8");
const read = (text) => readBackup(new Blob([text]), GAMES);

const sound = released("history-1");
const data = JSON.parse(sound);
const [first, second, ...rest] = data.games;
const changed = (parts) => JSON.stringify({ ...data, ...parts });

for (const folder of ["history-1", "release-0.2.0"]) {
  test(`the backup of ${folder} is read whole`, async () => {
    const stored = JSON.parse(released(folder));
    const backup = await read(released(folder));
    assert.deepEqual(backup, { games: stored.games, progress: stored.progress });
  });
}

const mia = player("mia", { progress: data.progress, choices: { hat: { value: 1, at: 2 } } });
const written = await writeBackup({ games: data.games, players: [mia] }).text();

test("a backup is read as it was written, even of an empty history", async () => {
  assert.deepEqual(await read(written), { games: data.games, players: [mia] });
  const empty = { games: [], players: [] };
  assert.deepEqual(await readBackup(writeBackup(empty), GAMES), empty);
});

test("the checksum outlasts another layout, order of keys and composition of letters", async () => {
  const games = data.games.map((game) => Object.fromEntries(Object.entries(game).reverse()));
  const tidied = JSON.stringify({ ...data, games }, null, 2).normalize("NFD");
  assert.equal((await read(tidied)).games.length, data.games.length);
});

const deep = "[".repeat(1e5) + "]".repeat(1e5);
for (const [what, content, cause] of [
  ["an empty file", "", "empty"],
  ["a picture", Buffer.from("\x89PNG\r\n", "latin1"), "not a backup"],
  ["other JSON", "null", "not a backup"],
  ["half a backup", sound.slice(0, sound.length / 2), "cut short"],
  ["a changed move", sound.replaceAll("candy1", "candy2"), "checksum"],
  ["a missing game", changed({ games: [first, ...rest] }), "checksum"],
  ["a later format", changed({ format: 3 }), "newer version"],
  ["damaged progress", changed({ progress: { stickers: 3 } }), "“progress”"],
  ["a changed player", written.replace('"name":"mia"', '"name":"ben"'), "checksum"],
  ["a player without an ID", written.replace('"id":"mia"', '"id":""'), "“players”"],
  ["too many players", changed({ format: 2, players: Array(1001).fill(mia) }), "“players”"],
  [
    "damaged players",
    changed({ games: [first, { ...second, players: [null, null] }] }),
    "game 2, the part “players”",
  ],
  ["an unknown game", changed({ games: [{ ...first, game: "chess" }] }), "Game 1 is of “chess”"],
  ["deep nesting", changed({ games: [{ ...first, x: "@" }] }).replace('"@"', deep), "checksum"],
  ["one saved game", JSON.stringify(first.rounds[0]), "one saved game"],
]) {
  test(`${what} is refused with its cause`, () =>
    assert.rejects(
      read(content),
      (error) => error instanceof Damaged && error.message.includes(cause),
    ));
}

test("a file that is too large is refused unread", () =>
  assert.rejects(readBackup({ size: 201e6 }, GAMES), /200/));

test("restored progress joins this device's, and doubles nothing", () => {
  addProgress(mia, { stickers: ["owl", "cow"] });
  addProgress(mia, { stickers: ["lion", "owl"], ladder: ["random"] });
  assert.deepEqual(progress(mia), { stickers: ["owl", "cow", "lion"], ladder: ["random"] });
});
