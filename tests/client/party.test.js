// A party's sessions through relays that lose, refuse, repeat and forge. Node has no WebRTC.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stoppedClock } from "./support/clock.js";
import { client, setGlobals } from "./support/page.js";
import { startRelays } from "./support/relays.js";

const party = (name) => client(`transports/party/${name}.js`);
const { Stream } = await party("stream");
const { Mailbox } = await party("mailbox");
const { Session } = await party("session");
const { unseal } = await party("sealing");
const { answerChecker } = await party("answers");
const keys = await party("libraries");

function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
    return (state >>> 8) % bound;
  };
}

/** A host's mailbox, and a session between it and each guest. */
async function connected(t, guestCount = 1, prepare = () => {}) {
  const clock = stoppedClock(t);
  const relays = startRelays();
  prepare(relays);
  const device = () => {
    const [secret, sessions] = [keys.generateSecretKey(), []];
    const mailbox = new Mailbox(secret, (from, packet) =>
      sessions.find(({ peer }) => peer === from)?.receive(packet),
    );
    mailbox.addEventListener("tick", () => sessions.map((each) => each.hasEnded || each.tick()));
    t.after(() => mailbox.close());
    return { secret, mailbox, sessions };
  };
  const sessionOf = (side, own, other) => {
    const session = new Session(side, own.mailbox, other.mailbox.address, "id", {
      message: (text) => session.heard.push(text),
      ended: () => Object.assign(session, { hasEnded: true }),
    });
    own.sessions.push(Object.assign(session, { heard: [], secret: own.secret }));
    return session;
  };
  const host = device();
  const pairs = Array.from({ length: guestCount }, device).map((guest) => ({
    host: sessionOf("host", host, guest),
    guest: sessionOf("guest", guest, host),
  }));
  await clock.tickAsync(100);
  for (const pair of pairs) pair.guest.flush();
  await clock.tickAsync(100);
  const eventsOfHost = () =>
    relays.flatMap(({ events }) => events).filter(({ pubkey }) => pubkey === host.mailbox.address);
  return { clock, relays, pairs, ...pairs[0], eventsOfHost };
}

test("lines arrive once and in order, however their pieces are lost, doubled or overtaken", () => {
  for (let seed = 1; seed <= 50; seed++) {
    const [below, one, other] = [seeded(seed), new Stream(), new Stream()];
    const sent = Array.from({ length: 30 }, (_, n) => `${n} ${"🐊".repeat(below(20))}`);
    const [unsent, underWay, heard] = [[...sent], [], []];
    for (let steps = 0; steps < 5000 && heard.length < sent.length; steps++) {
      if (unsent.length && below(2)) one.write(unsent.shift());
      underWay.push(JSON.stringify(one.piece(1 + below(60))));
      if (underWay.length > 6) underWay.splice(below(6), 1);
      if (below(2)) heard.push(...other.take(JSON.parse(underWay[below(underWay.length)])));
      if (!below(3)) one.take(other.piece(10));
    }
    assert.deepEqual(heard, sent, `seed ${seed}`);
  }
});

test("what is due for several guests leaves in one event, and each can open only her own", async (t) => {
  const { clock, pairs, eventsOfHost } = await connected(t, 3);
  const before = new Set(eventsOfHost());
  for (const [n, { host }] of pairs.entries())
    for (const text of [`hand ${n}`, "Ann"]) host.send(text);
  await clock.tickAsync(50);
  const [event, ...more] = eventsOfHost().filter((each) => !before.has(each));
  assert.deepEqual(more, []);
  assert.deepEqual(pairs[1].guest.heard, ["hand 1", "Ann"]);
  const key = keys.getConversationKey(pairs[0].guest.secret, event.pubkey);
  const [own, others] = event.content.split(" ");
  assert.match(unseal(own, key).data, /hand 0/);
  assert.throws(() => unseal(others, key), /MAC/);
});

test("a relay cannot repeat a message, pass one back, or put another sender on it", async (t) => {
  const { clock, relays, pairs, host, guest } = await connected(t, 2);
  guest.send("play apple");
  await clock.tickAsync(50);
  const [own, hosts, others] = [guest, host, pairs[1].guest].map(({ mailbox }) => mailbox.address);
  for (const event of relays.flatMap(({ events }) => events)) {
    relays[0].pass(event);
    relays[0].pass({ ...event, pubkey: others });
    relays[0].pass({ ...event, pubkey: hosts, tags: [["p", own]] });
  }
  for (const junk of [null, 7, {}, { pubkey: "f".repeat(64), tags: [["p", hosts]], content: "x" }])
    for (const socket of relays[0].sockets) socket.deliver(["EVENT", "party", junk]);
  await clock.tickAsync(50);
  assert.deepEqual([host.heard, pairs[1].host.heard, guest.heard], [["play apple"], [], []]);
});

test("a flood of frames keeps within each relay's limit, and all of it arrives", async (t) => {
  const { clock, relays, host, guest } = await connected(t);
  const sent = Array.from({ length: 550 }, (_, n) => `frame ${n}`);
  for (const text of sent) {
    host.send(text);
    await clock.tickAsync(100);
  }
  await clock.tickAsync(4000);
  assert.deepEqual(guest.heard, sent);
  for (const { events } of relays) {
    const count = events.filter(({ pubkey }) => pubkey === host.mailbox.address).length;
    assert.ok(count > 30 && count <= 60, `${count} events`);
  }
});

for (const [refusal, frames] of [
  ["rate-limited: slow down", 2],
  ["blocked: pay first", 15],
]) {
  test(`after "${refusal}" a relay is left alone, and the other takes the frame at once`, async (t) => {
    const { clock, relays, host, guest } = await connected(t);
    const refused = [];
    relays[0].refuses = ({ pubkey }) =>
      pubkey === host.mailbox.address && refused.push(1) && refusal;
    for (let n = 0; n < frames; n++) {
      host.send("frame");
      await clock.tickAsync(100);
      assert.equal(guest.heard.length, n + 1);
      await clock.tickAsync(1900);
    }
    assert.equal(refused.length, 1);
  });
}

test("a relay that takes events and passes none on is not used", async (t) => {
  const swallow = ([relay]) => Object.assign(relay, { loses: () => true });
  const { clock, host, guest } = await connected(t, 1, swallow);
  for (const text of ["one", "two", "three"]) {
    host.send(text);
    await clock.tickAsync(50);
    assert.equal(guest.heard.at(-1), text);
  }
});

test("what was lost without a word is sent again, in both directions", async (t) => {
  const { clock, relays, host, guest } = await connected(t);
  for (const relay of relays) relay.loses = () => true;
  host.send("snapshot");
  guest.send("move");
  await clock.tickAsync(1000);
  for (const relay of relays) relay.loses = () => false;
  await clock.tickAsync(4500);
  assert.deepEqual([guest.heard, host.heard], [["snapshot"], ["move"]]);
});

test("a long record goes in events that relays take", async (t) => {
  const { clock, host, guest, eventsOfHost } = await connected(t);
  const below = seeded(1);
  const record = Array.from({ length: 40_000 }, () => below(10_000)).join();
  host.send(record);
  await clock.tickAsync(20_000);
  assert.ok(guest.heard[0] === record);
  assert.ok(eventsOfHost().every((event) => JSON.stringify(event).length < 64_000));
});

for (const [what, messages] of [
  ["too long a message", ["x".repeat(41_000)]],
  ["too many messages", Array(500).fill("x")],
]) {
  test(`a guest who sends ${what} is dropped, and another plays on`, async (t) => {
    const { clock, pairs, host, guest } = await connected(t, 2);
    for (const text of messages) guest.send(text);
    pairs[1].guest.send("move");
    await clock.tickAsync(100);
    assert.deepEqual([host.hasEnded, host.heard, guest.hasEnded], [true, [], true]);
    assert.deepEqual(pairs[1].host.heard, ["move"]);
  });
}

test("a guest who confirms nothing is dropped before she fills the host's memory", async (t) => {
  const { host } = await connected(t);
  for (let n = 0; n < 9 && !host.hasEnded; n++) host.send("x".repeat(1_000_000));
  assert.ok(host.hasEnded);
});

test("an answer must have its request's type, and be about the party's own table", () => {
  const snapshot = { type: "object", required: ["version"] };
  const isAnswerTo = answerChecker({ $defs: {}, answers: { "{table_id}": snapshot, missed: {} } });
  assert.ok(isAnswerTo("tables/ours", { version: 1, id: "ours" }, "ours"));
  assert.ok(!isAnswerTo("tables/ours", { version: 1, id: "another" }, "ours"));
  assert.ok(!isAnswerTo("tables/ours", undefined, "ours"));
  assert.ok(!isAnswerTo("tables/ours/unknown", { version: 1, id: "ours" }, "ours"));
  assert.ok(!isAnswerTo("missed", [{ table: "another" }], "ours"));
});

test("a short code leads to the party only once the host has agreed to the same number", async (t) => {
  const clock = stoppedClock(t);
  const relays = startRelays();
  setGlobals({ CustomEvent: window.CustomEvent });
  const { askForParty, CodeDesk } = await party("short-code");
  const { partyEvents } = await party("transport");
  const { workerTransport } = await client("transports/worker/transport.js");
  workerTransport.request = async () => ({ short_code: "123456" });
  const mailbox = new Mailbox(keys.generateSecretKey(), (from, { nonce }) =>
    desk.hearResponse(from, nonce),
  );
  t.after(() => mailbox.close());
  const id = `SixteenLetters00${mailbox.address}`;
  const desk = new CodeDesk(mailbox, id);
  const questions = [];
  partyEvents.addEventListener("code", ({ detail }) => questions.push(detail));
  const shown = [];
  const ask = (code) =>
    askForParty(code, (number) => shown.push(number), new AbortController().signal).catch(
      (error) => error.code,
    );
  await clock.tickAsync(100);
  const outcomes = [];
  for (const code of ["123456", "123456", "654321"]) {
    outcomes.push(ask(code));
    await clock.tickAsync(5000);
  }
  assert.deepEqual(
    questions.map(({ number }) => number),
    shown,
  );
  assert.match(shown.join(), /^\d{4},\d{4}$/);
  assert.deepEqual(
    questions.map(({ withdrawn }) => withdrawn.aborted),
    [true, false],
  );
  questions[0].decide("");
  questions[1].decide("big_screen");
  await clock.tickAsync(10_000);
  const verdict = { type: "verdict", table: id, big_screen: true };
  assert.deepEqual(await Promise.all(outcomes), ["not_let_in", verdict, "no_party"]);
  assert.doesNotMatch(JSON.stringify(relays.map(({ events }) => events)), /SixteenLetters/);
});
