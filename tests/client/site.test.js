// Where the screens are, on a server's page and in the app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab } from "./support/history.js";
import { client } from "./support/page.js";

const HOME = "http://crocs.test/games/";
document.head.innerHTML = `<base href="${HOME}"><meta name="crocgames-guests" content="http://lan/">`;
const served = await client("base/site.js?served");
const guestsRoot = served.guestsRoot();
document.head.innerHTML = `<base href="${HOME}release-1/"><meta name="crocgames-app">`;
const app = await client("base/site.js?app");

test("a server's screens lie under its root", () => {
  openTab(`${HOME}t/abc/tv?from=chat#seat`);
  assert.deepEqual(
    [served.isApp, served.presentPath(), guestsRoot],
    [false, "t/abc/tv", "http://lan/"],
  );
  assert.deepEqual(["", "history"].map(served.addressOf), [HOME, `${HOME}history`]);
});

test("the app's screens follow a #, and its root is above its release", () => {
  openTab(`${HOME}index.html#/t/abc`);
  assert.deepEqual([app.isApp, app.ROOT.href], [true, HOME]);
  assert.deepEqual(["", "history"].map(app.addressOf), [
    `${HOME}index.html`,
    `${HOME}index.html#/history`,
  ]);
});

test("the app finds its screen in a link that has been added to", () => {
  for (const ending of ["", "/", "?fbclid=Iw/AR_1", "&utm_source=chat", "#card", ".", ")"]) {
    openTab(`${HOME}#/rules/kroko-loko${ending}`);
    assert.equal(app.presentPath(), "rules/kroko-loko", ending);
  }
  for (const ending of ["", "#", "#/", "#?x=1"]) {
    openTab(HOME + ending);
    assert.equal(app.presentPath(), "", ending);
  }
});
