import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./support/page.js";

const { h, isolated, plain } = await client("dom/dom.js");
const { loadDefaultNames } = await client("text/default-names.js");
const { language, listed, loadText, locale, switchLanguage, t } = await client("text/text.js");

await loadText("web/");
beforeEach(() => {
  navigator.languages = ["en-GB"];
  return switchLanguage("");
});

test("the language is the first of the browser's that there is, or else English", () => {
  for (const [wishes, code] of [
    [["nl-BE"], "nl"],
    [["es"], "es"],
    [["ja"], "en"],
    [["ja", "de-AT", "fr"], "de"],
  ]) {
    navigator.languages = wishes;
    assert.equal(language(), code);
  }
});

test("a chosen language comes first, with the browser's region for it", async () => {
  navigator.languages = ["en-GB", "de-AT"];
  await switchLanguage("de");
  assert.deepEqual(
    [t("round", { number: 2 }), locale(), document.documentElement.lang],
    ["Runde 2", "de-AT", "de"],
  );
  await switchLanguage("fr");
  assert.equal(locale(), "fr");
});

test("a count chooses the plural form, and a number is written as the language does", async () => {
  assert.match(t("result.tournament", { names: "Mia", count: 1 }), /^Mia wins/);
  assert.match(t("result.tournament", { names: "Mia and Bo", count: 2 }), /^Mia and Bo share/);
  assert.equal(t("round", { number: 1200 }), "Round 1,200");
  await switchLanguage("de");
  assert.equal(t("round", { number: 1200 }), "Runde 1.200");
});

test("a name that looks like a placeholder or like markup stays text", () => {
  const names = "<b>{count}$&</b>";
  const line = h("p", {}, t("result.tournament", { names, count: 1 }));
  assert.deepEqual([line.textContent, line.children.length], [`${names} wins the tournament!`, 0]);
});

test("a missing text shows its key, and is reported", ({ mock }) => {
  const report = mock.method(console, "error", () => {});
  assert.deepEqual([t("no.such"), report.mock.callCount()], ["no.such", 1]);
});

test("a name cannot close its own mark, and Spanish still hears its first letter", async () => {
  await switchLanguage("es");
  const line = h("p", {}, listed(["A\u2069na", "Inés"].map(isolated)));
  const names = [...line.querySelectorAll("[translate=no]")].map((name) => name.textContent);
  assert.deepEqual([line.textContent, ...names], ["Ana e Inés", "Ana", "Inés"]);
});

test("in an attribute, only a name that runs right to left keeps its marks", () => {
  assert.deepEqual(["Mia", "ليلى"].map(isolated).map(plain), ["Mia", "\u2068ليلى\u2069"]);
});

test("a default name follows the language, and a typed one does not", async () => {
  const { nameOf, avatarsOf } = await loadDefaultNames("web/games/kroko-loko/");
  await switchLanguage("de");
  const shown = (name, avatar) => plain(nameOf({ name, avatar }));
  assert.deepEqual(
    ["", "Yellow", "Yellow 2"].map((name) => shown(name, 1)),
    ["Gelb", "Gelb", "Gelb 2"],
  );
  assert.equal(shown("Yellow", 0), "Yellow");
  assert.deepEqual(avatarsOf(["Gelb", "Mia", "Noah"]), [1, 0, 2]);
});
