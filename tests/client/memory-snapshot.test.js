import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { MemoryImage, pack } from "../../src/crocgames/offline/memory-image.js";
import { MemorySnapshot } from "../../src/crocgames/offline/memory-snapshot.js";
import { stoppedClock } from "./support/clock.js";
import { setGlobals } from "./support/page.js";

const HEADER = Int32Array.of(1, 2, 3);
const MEMORY = Object.assign(new Int32Array(8192), { 0: 7, 3071: -1, 8191: 9 });
const image = () => pack(HEADER, MEMORY);

const stored = new Map();
const device = { room: 0, isFull: false };
const cache = {
  match: async (key) => stored.get(key)?.clone(),
  delete: async (key) => stored.delete(key),
  async put(key, response) {
    if (device.isFull) throw new DOMException("", "QuotaExceededError");
    stored.set(key, response);
  },
};

beforeEach(() => {
  stored.clear();
  Object.assign(device, { room: 1e9, isFull: false });
  const storage = { estimate: async () => ({ quota: device.room, usage: 0 }) };
  setGlobals({ caches: { open: async () => cache }, navigator: { storage } });
});

/** As the worker starts. @returns whether it was from a snapshot */
async function start({ release = "one", ends = true } = {}) {
  const snapshot = new MemorySnapshot("name", release);
  const begin = () => snapshot.begin().then(Array, () => void snapshot.drop());
  const found = (await snapshot.load()) && (await begin());
  if (!found) await snapshot.keep(image);
  else if (ends) await snapshot.succeeded();
  return Boolean(found);
}

test("an image leaves out zeros, and yet restores them over whatever was there", () => {
  const [read, memory] = [new MemoryImage(image()), new Int32Array(8192).fill(5)];
  read.writeTo(memory);
  assert.deepEqual([new Int32Array(read.header), memory], [HEADER, MEMORY]);
  assert.ok(read.buffer.byteLength < MEMORY.byteLength / 2);
});

test("an image that is changed in any word, or cut short, is refused", () => {
  const words = new Int32Array(image());
  for (let at = 0; at < words.length; at++) {
    words[at] ^= 1 << (at % 32);
    assert.throws(() => new MemoryImage(words.buffer), /damaged/);
    words[at] ^= 1 << (at % 32);
  }
  for (const length of [0, 3, 400, words.byteLength - 4])
    assert.throws(() => new MemoryImage(words.buffer.slice(0, length)));
});

test("a snapshot serves every later start of its own release, and no other", async () => {
  const starts = [];
  for (const release of ["one", "one", "one", "one", "two", "two"])
    starts.push(await start({ release }));
  assert.deepEqual(starts, [false, true, true, true, false, true]);
});

test("after two starts that never ended, a device does without for a week", async (context) => {
  await start();
  assert.deepEqual([await start({ ends: false }), await start({ ends: false })], [true, true]);
  assert.deepEqual([await start(), await start(), stored.has("/memory")], [false, false, false]);
  const later = Date.now() + 8 * 24 * 3600 * 1000;
  context.mock.method(Date, "now", () => later);
  assert.deepEqual([await start(), await start()], [false, true]);
});

test("tabs that are closed before the image is used do not count", async () => {
  await start();
  for (let tab = 0; tab < 3; tab++) await new MemorySnapshot("name", "one").load();
  assert.equal(await start(), true);
});

test("none is stored with little room, and one gives way when storage is full", async () => {
  device.room = 1e8;
  assert.deepEqual([await start(), stored.size], [false, 0]);
  device.room = 1e9;
  await start();
  device.isFull = true;
  assert.deepEqual([await start(), stored.has("/memory")], [false, false]);
});

test("storage that is missing, or never answers, only means an ordinary start", async (context) => {
  setGlobals({ caches: undefined });
  assert.equal(await start(), false);
  const clock = stoppedClock(context);
  setGlobals({ caches: { open: () => new Promise(() => {}) } });
  const loading = new MemorySnapshot("name", "one").load();
  await clock.tickAsync(5000);
  assert.equal(await loading, undefined);
});
