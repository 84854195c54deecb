// The connection to a table, over a transport whose lines the test answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stoppedClock } from "./support/clock.js";
import { client, setHidden } from "./support/page.js";

const { Connection } = await client("transports/connection.js");
const { useTransport } = await client("transports/transport.js");

const snapshot = (version, played_version = version) => ({ version, played_version });

/** Of the kinds of line, a "socket" needs pings, and a "forbidden" one cannot be opened. */
function connect(t, { kinds = ["socket"], playWhileHidden = true, isBigScreen = false } = {}) {
  const clock = stoppedClock(t);
  t.mock.method(Math, "random", () => 1);
  setHidden(false);
  const lines = [];
  const opener = (kind) => (_, query, events) => {
    if (kind === "forbidden") return;
    const line = { kind, query, ...events, sent: [], needsPings: kind === "socket", isOpen: true };
    lines.push(line);
    return Object.assign(line, {
      send: (text) => line.sent.push(text),
      close: () => (line.isOpen = false),
    });
  };
  useTransport({ can: { playWhileHidden }, lines: kinds.map(opener) });
  const heard = { status: [], snapshot: [], refused: [], reaction: [] };
  const notes = Object.keys(heard).map((name) => [name, (news) => heard[name].push(news)]);
  const connection = new Connection("table", false, { isBigScreen, ...Object.fromEntries(notes) });
  t.after(() => connection.close());
  /** Loses the line, waits for the next, and answers that. */
  const reconnect = (first) => {
    lines.at(-1).closed();
    clock.next();
    lines.at(-1).frame(first);
    return lines.at(-1);
  };
  return { clock, connection, heard, lines, reconnect };
}

test("a move waits for the line's first snapshot, and is sent once", (t) => {
  const { connection, heard, lines } = connect(t);
  connection.send(3, "roll");
  assert.deepEqual(lines[0].sent, []);
  lines[0].frame(snapshot(3));
  lines[0].frame(snapshot(3));
  assert.deepEqual(
    lines[0].sent.map((text) => JSON.parse(text).move),
    ["roll"],
  );
  assert.deepEqual([heard.status.at(-1), heard.snapshot.length], [true, 2]);
});

test("a lost move is repeated with its key, until a snapshot shows that play went on", (t) => {
  const { connection, heard, lines, reconnect } = connect(t);
  lines[0].frame(snapshot(3));
  connection.send(3, "roll");
  // Someone joined meanwhile, which is a new version but no move.
  assert.deepEqual(reconnect(snapshot(4, 3)).sent, [lines[0].sent[0]]);
  assert.deepEqual(reconnect(snapshot(5)).sent, []);
  assert.deepEqual(heard.status, [true, false, true, false, true]);
});

test("each move has a key of its own", (t) => {
  const { connection, lines } = connect(t);
  lines[0].frame(snapshot(3));
  connection.send(3, "roll");
  connection.send(3, "roll");
  assert.equal(new Set(lines[0].sent.map((text) => JSON.parse(text).key)).size, 2);
});

test("a move that is lost five times is given up, and the player is told", (t) => {
  const { connection, heard, lines, reconnect } = connect(t);
  lines[0].frame(snapshot(3));
  connection.send(3, "roll");
  for (let losses = 0; losses < 7; losses++) reconnect(snapshot(3));
  assert.equal(lines.flatMap(({ sent }) => sent).length, 5);
  assert.deepEqual(heard.refused, [{ code: "not_now" }]);
});

test("a refused move is not repeated", (t) => {
  const { connection, heard, lines, reconnect } = connect(t);
  lines[0].frame(snapshot(3));
  connection.send(3, "roll");
  lines[0].frame({ code: "old_version" });
  assert.deepEqual([reconnect(snapshot(3)).sent, heard.refused], [[], [{ code: "old_version" }]]);
});

test("the waits between tries double up to four seconds, and start over after a success", (t) => {
  const { clock, lines } = connect(t);
  const wait = () => {
    const before = clock.now;
    lines.at(-1).closed();
    return clock.next() - before;
  };
  assert.deepEqual(Array.from({ length: 6 }, wait), [250, 500, 1000, 2000, 4000, 4000]);
  lines.at(-1).frame(snapshot(0));
  assert.equal(wait(), 250);
});

test("a quiet socket is pinged, and replaced if no answer comes", (t) => {
  const { clock, heard, lines } = connect(t);
  lines[0].frame(snapshot(0));
  clock.tick(5000);
  lines[0].frame({ pong: true });
  clock.tick(7900);
  assert.deepEqual([lines[0].sent, heard.status], [["ping", "ping"], [true]]);
  clock.tick(400);
  assert.deepEqual(
    lines.map(({ isOpen }) => isOpen),
    [false, true],
  );
});

test("a reaction is passed on, but is no answer to a move", (t) => {
  const { clock, connection, heard, lines } = connect(t);
  lines[0].frame(snapshot(0));
  connection.send(0, "roll");
  clock.tick(2000);
  lines[0].frame({ reaction: "boo" });
  clock.tick(1000);
  assert.deepEqual([heard.reaction, heard.status], [[{ reaction: "boo" }], [true, false]]);
});

test("a line that needs no pings is left alone, however long it takes", (t) => {
  const { clock, lines } = connect(t, { kinds: ["messages"] });
  clock.tick(60_000);
  lines[0].frame(snapshot(0));
  clock.tick(60_000);
  assert.deepEqual([lines.length, lines[0].sent], [1, []]);
});

test("after two sockets that close or stay silent, it polls", (t) => {
  const { clock, lines } = connect(t, { kinds: ["socket", "polling"] });
  lines[0].closed();
  clock.tick(60_000);
  assert.deepEqual(
    lines.map(({ kind }) => kind),
    ["socket", "socket", "polling"],
  );
});

test("where sockets are forbidden, it polls at once", (t) => {
  const { lines } = connect(t, { kinds: ["forbidden", "polling"] });
  assert.deepEqual(
    lines.map(({ kind }) => kind),
    ["polling"],
  );
});

for (const way of ["frame", "closed"]) {
  test(`a table that is gone is told and not tried again (${way})`, (t) => {
    const { clock, heard, lines } = connect(t);
    lines[0][way]({ code: "not_found" });
    clock.tick(60_000);
    assert.deepEqual([heard.refused, lines.length], [[{ code: "not_found" }], 1]);
  });
}

test("a page that wakes checks its line at once, or opens one", (t) => {
  const { lines } = connect(t);
  lines[0].frame(snapshot(0));
  setHidden(true);
  setHidden(false);
  assert.deepEqual(lines[0].sent, ["ping"]);
  lines[0].closed();
  dispatchEvent(new Event("online"));
  assert.equal(lines.length, 2);
});

test("a table that cannot play while hidden has no line meanwhile", (t) => {
  const { clock, lines } = connect(t, { playWhileHidden: false });
  setHidden(true);
  clock.tick(60_000);
  assert.deepEqual(
    lines.map(({ isOpen }) => isOpen),
    [false],
  );
  setHidden(false);
  assert.deepEqual(
    lines.map(({ isOpen }) => isOpen),
    [false, true],
  );
});

test("a big screen counts as one only while it is in sight", (t) => {
  const { lines } = connect(t, { isBigScreen: true });
  setHidden(true);
  setHidden(false);
  assert.deepEqual(
    lines.map(({ query }) => query.big_screen),
    [true, false, true],
  );
});

test("once closed, nothing opens it again", (t) => {
  const { clock, connection, lines } = connect(t);
  connection.close();
  dispatchEvent(new Event("online"));
  setHidden(false);
  clock.tick(60_000);
  assert.deepEqual(
    lines.map(({ isOpen }) => isOpen),
    [false],
  );
});
