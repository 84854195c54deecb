// Plain requests and polling, with a `fetch` that the test answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stoppedClock } from "./support/clock.js";
import { client } from "./support/page.js";

const { pollingLine } = await client("transports/http/polling.js");
const { request } = await client("transports/http/requests.js");

function network(t) {
  const clock = stoppedClock(t);
  const asked = [];
  let reply;
  t.mock.method(globalThis, "fetch", (address, { signal }) => {
    asked.push(address);
    return new Promise((resolve, reject) => {
      reply = resolve;
      signal.addEventListener("abort", reject);
    });
  });
  /** Answers the latest request. */
  const answer = (body, ok = true) => {
    reply({ ok, json: async () => body });
    return clock.tickAsync(0);
  };
  return { answer, asked, clock };
}

test("a refusal keeps its code, and silence is being offline", async (t) => {
  const { answer, clock } = network(t);
  await Promise.all([
    assert.rejects(request("games", {}), { code: "busy" }),
    answer({ code: "busy" }, false),
  ]);
  await Promise.all([
    assert.rejects(request("games", {}), { code: "offline" }),
    clock.tickAsync(8000),
  ]);
});

test("no seat is taken by a browser that keeps no cookie", async (t) => {
  const { answer, asked } = network(t);
  const refused = assert.rejects(request("tables/a/join", { body: {} }), { code: "no_cookies" });
  await answer({ has_cookie: false });
  await answer({ has_cookie: false });
  await refused;
  assert.deepEqual(asked, ["api/device", "api/device"]);
});

test("polling takes the seats back, and then reports only news", async (t) => {
  const { answer, asked } = network(t);
  const heard = [];
  const frame = (news) => heard.push(news.reaction ?? news.version);
  const line = pollingLine("a", { onlooker: false }, { frame, closed: () => heard.push("closed") });
  const reactions = [{ reaction: "boo", at: 7 }];
  for (const body of [{}, { version: 1 }, { version: 1, reactions }, { version: 2 }])
    await answer(body);
  line.close();
  await answer({ version: 3 });
  assert.deepEqual(heard, [1, "boo", 2]);
  assert.equal(asked[0], "api/tables/a/return");
  assert.equal(asked.at(-1), "api/tables/a/changes?onlooker=false&after=2&reactions_after=7");
});

test("a refused move leaves a polling line open, and an unanswered poll closes it", async (t) => {
  const { answer, clock } = network(t);
  const heard = [];
  const note =
    (what) =>
    ({ code }) =>
      heard.push(`${what} ${code}`);
  const line = pollingLine(
    "a",
    { onlooker: true },
    { frame: note("frame"), closed: note("closed") },
  );
  line.send("{}");
  await answer({ code: "old_version" }, false);
  await clock.tickAsync(8000);
  assert.deepEqual(heard, ["frame old_version", "closed offline"]);
});
