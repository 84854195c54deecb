// Requests and lines as numbered messages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Messages } from "../../src/crocgames/web/transports/messages.js";

function channel() {
  const [posted, files, heard] = [[], [], []];
  const messages = new Messages((text, file) => {
    posted.push(JSON.parse(text));
    files.push(file);
  });
  const events = { frame: (frame) => heard.push(frame), closed: ({ code }) => heard.push(code) };
  return { messages, posted, files, heard, events };
}

test("each answer finds its request, in any order", async () => {
  const { messages, posted } = channel();
  const look = messages.request("tables/a", { query: { onlooker: true } });
  const create = messages.request("tables", { body: { game: "pig" } });
  assert.deepEqual(posted, [
    { number: 1, method: "GET", path: "/api/tables/a", query: { onlooker: "true" } },
    { number: 2, method: "POST", path: "/api/tables", query: {}, body: '{"game":"pig"}' },
  ]);
  messages.hear({ number: 2, error: { code: "invalid", reason: "seats" } });
  messages.hear({ number: 1, frame: "table" });
  await assert.rejects(create, { code: "invalid", reason: "seats" });
  assert.equal(await look, "table");
});

test("a file goes as bytes, and no more of it than shows that it is too large", async () => {
  const { messages, posted, files } = channel();
  messages.request("replay", { body: new Blob([new Uint8Array(6e6)]) });
  while (!posted.length) await settled();
  assert.deepEqual([posted[0].body, files[0].length], ["", 5e6]);
});

test("a request that is stopped is closed at the other end, unless it was answered", async () => {
  const { messages, posted } = channel();
  const stopping = new AbortController();
  const [, waiting] = [1, 2].map(() => messages.request("review", { stop: stopping.signal }));
  messages.hear({ number: 1, frame: {} });
  stopping.abort();
  await assert.rejects(waiting, { code: "not_now" });
  assert.deepEqual(posted.slice(2), [{ number: 2, method: "CLOSE" }]);
});

test("a line carries frames both ways until it is closed", () => {
  const { messages, posted, heard, events } = channel();
  const line = messages.line("a", { onlooker: false }, events);
  line.send("move");
  for (const frame of ["one", "two"]) messages.hear({ number: 1, frame });
  line.close();
  line.close();
  messages.hear({ number: 1, frame: "late" });
  assert.deepEqual(heard, ["one", "two"]);
  assert.deepEqual(posted, [
    { number: 1, method: "OPEN", path: "/api/tables/a/live", query: { onlooker: "false" } },
    { number: 1, method: "SEND", body: "move" },
    { number: 1, method: "CLOSE" },
  ]);
});

test("a lost channel ends all that was open, once, but not what is opened in answer", async () => {
  const { messages, heard, events } = channel();
  const request = messages.request("tables", {});
  messages.line("a", {}, events);
  messages.line("b", {}, { closed: () => messages.line("b", {}, events) });
  messages.endAll({ code: "interrupted" });
  for (const number of [2, 4]) messages.hear({ number, frame: `for ${number}` });
  await assert.rejects(request, { code: "interrupted" });
  assert.deepEqual(heard, ["interrupted", "for 4"]);
});
