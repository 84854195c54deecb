// The router, on the app's addresses.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { openTab } from "./support/history.js";
import { client } from "./support/page.js";

const HOME = "http://crocs.test/games/";
document.head.innerHTML = `<base href="${HOME}release-1/"><meta name="crocgames-app">`;
document.body.innerHTML = `<main id="screen"></main>`;
const typeIn = openTab(HOME);
const { h } = await client("dom/dom.js");
const { anchor, go, link, replaceAddress, route, start } = await client("widgets/router.js");
await (await client("text/text.js")).loadText("shared");

/** Each question whether a table may be left, as the function that answers it. */
const questions = [];
let arrive;
const screen = (pattern, draw) => route(pattern, async () => ({ default: draw }));
screen(/^$/, () => h("p", {}, "home"));
screen(/^page\/(\w+)$/, (name) => h("p", { "data-title": name }, name));
screen(/^slow$/, () => new Promise((resolve) => (arrive = resolve)));
screen(/^fails\/(\w+)$/, (code) => Promise.reject({ code }));
screen(/^table$/, () =>
  Object.assign(h("p", {}, "table"), {
    mayLeave: () => new Promise((answer) => questions.push(answer)),
  }),
);
start();
beforeEach(() => go(""));

const page = () => document.querySelector("main > *");
const shown = () => [page().textContent, location.hash];
const back = () => settled(history.go(-1));
const answer = (mayLeave) => settled(questions.pop()(mayLeave));

test("a path opens its screen, and Back returns", async () => {
  await go("page/one");
  assert.deepEqual([...shown(), document.title], ["one", "#/page/one", "one · crocgames"]);
  await back();
  assert.deepEqual([...shown(), document.title], ["home", "", "crocgames"]);
});

test("a screen that arrives late does not replace a later one", async () => {
  go("slow");
  await settled();
  await go("page/two");
  await settled(arrive(h("p", {}, "slow")));
  assert.deepEqual(shown(), ["two", "#/page/two"]);
});

test("Back from a table is undone if the player stays, and adds no entry", async () => {
  await go("table");
  const [table, entries] = [page(), history.length];
  await back();
  await answer(false);
  assert.ok(page() === table);
  assert.deepEqual([location.hash, history.length], ["#/table", entries]);
  await back();
  await answer(true);
  assert.deepEqual(shown(), ["home", ""]);
});

test("several swipes ask once, and are all undone", async () => {
  await go("page/one");
  await go("table");
  await back();
  await back();
  assert.equal(questions.length, 1);
  await answer(false);
  assert.deepEqual(shown(), ["table", "#/table"]);
});

test("an address that is typed in at a table asks too", async () => {
  await go("table");
  await settled(typeIn(`${HOME}#/page/one`));
  await answer(false);
  assert.deepEqual(shown(), ["table", "#/table"]);
});

test("what a chat app adds to a link is dropped, and an anchor is kept", async () => {
  await settled(typeIn(`${HOME}?from=chat#/page/one#bat?fbclid=1`));
  assert.deepEqual(
    [page().textContent, location.href, anchor()],
    ["one", `${HOME}#/page/one#bat`, "bat"],
  );
});

test("another address or anchor for the same screen does not draw it again", async (t) => {
  await go("page/one");
  const drawn = Object.assign(page(), { followHash: t.mock.fn() });
  replaceAddress("page/uno");
  await settled(typeIn(`${HOME}#/page/uno#bat`));
  assert.ok(page() === drawn);
  assert.equal(drawn.followHash.mock.callCount(), 1);
});

test("a problem offers another try only if that may help", async () => {
  for (const [path, keys] of [
    ["nowhere", ["home"]],
    ["fails/damaged", ["home"]],
    ["fails/offline", ["again", "home"]],
  ]) {
    await go(path);
    const buttons = [...page().querySelectorAll("button use")];
    assert.deepEqual(
      buttons.map((icon) => /\w+$/.exec(icon.getAttribute("href"))[0]),
      keys,
      path,
    );
  }
});

test("a link that is tapped twice makes one entry", async () => {
  const [one, entries] = [link("page/one", {}), history.length];
  one.click();
  await settled(one.click());
  assert.deepEqual([...shown(), history.length], ["one", "#/page/one", entries + 1]);
});
