import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./support/page.js";

const { h, isolated, plain } = await client("dom/dom.js");
const { loadDefaultNames } = await client("text/default-names.js");
const text = await client("text/text.js");
const { language, listed, loadText, locale, sentences, switchLanguage, t } = text;

await loadText("shared");
beforeEach(() => {
  navigator.languages = ["en-GB"];
  return switchLanguage("");
});

test("the language is the first of the browser's that there is, or else English", async () => {
  for (const [wishes, code, isLacking] of [
    [["nl-BE"], "nl", false],
    [["pt-PT"], "pt", false],
    [["ar-EG"], "ar", false],
    [["zh"], "zh-Hans", false],
    [["zh-SG"], "zh-Hans", false],
    [["zh-TW"], "en", true],
    [["no tag@all"], "en", true],
    [["ko", "de-AT", "fr"], "de", true],
  ]) {
    navigator.languages = wishes;
    await switchLanguage("");
    assert.deepEqual([language(), text.lacksLanguage()], [code, isLacking]);
    assert.equal(document.documentElement.dir, code === "ar" ? "rtl" : "ltr");
  }
});

test("a language that cannot be fetched changes nothing", async ({ mock }) => {
  mock.method(globalThis, "fetch", () => Promise.reject());
  await assert.rejects(switchLanguage("de"));
  assert.deepEqual([language(), t("home")], ["en", "Home"]);
});

test("plurals follow each language's own rules", async () => {
  const forms = (...counts) => counts.map((count) => t("clock.seconds", { count }));
  await switchLanguage("pl");
  assert.deepEqual(forms(1, 2, 5, 22), ["1 sekunda", "2 sekundy", "5 sekund", "22 sekundy"]);
  await switchLanguage("ar");
  const [one, two, few, many] = forms(1, 2, 3, 11).map((each) => each.replace(/\d+/, "N"));
  assert.equal(new Set([one, two, few, many]).size, 4);
});

test("digits are those on the cards, wherever the browser is", async () => {
  navigator.languages = ["ar-EG"];
  await switchLanguage("");
  const shown = [t("round", { number: 12 }), text.percent(0.5), text.dateAndTime(0)];
  const { dayInWords } = await client("games/halloween-crocs/pages/puzzle-calendar.js");
  shown.push(dayInWords("2027-05-19", { dateStyle: "long" }));
  assert.ok(shown.every((each) => /[0-9]/.test(each) && !/[٠-٩]/.test(each)));
});

test("sentences are parted by a space, unless the stop has its own", () => {
  assert.deepEqual(
    [sentences("A.", "", "B!"), sentences("あ。", false, "い！")],
    ["A. B!", "あ。い！"],
  );
});

test("a heading becomes a sentence with the language's own stop, unless it has one", async () => {
  assert.deepEqual(["Card 3", "Who?"].map(text.stopped), ["Card 3.", "Who?"]);
  await switchLanguage("ja");
  assert.deepEqual(["死神", "誰に？"].map(text.stopped), ["死神。", "誰に？"]);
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

test("in an attribute, a name keeps its marks only where some text runs right to left", () => {
  assert.equal(plain(`دور ${isolated("Mia 2")}`), "دور \u2068Mia 2\u2069");
  assert.deepEqual(["Mia", "ليلى"].map(isolated).map(plain), ["Mia", "\u2068ليلى\u2069"]);
});

test("a default name follows the language, and a typed one does not", async () => {
  const { nameOf, avatarsOf } = await loadDefaultNames("kroko-loko");
  await switchLanguage("de");
  const shown = (name, avatar) => plain(nameOf({ name, avatar }));
  assert.deepEqual(
    ["", "Yellow", "Yellow 2"].map((name) => shown(name, 1)),
    ["Gelb", "Gelb", "Gelb 2"],
  );
  assert.equal(shown("Yellow", 0), "Yellow");
  assert.deepEqual(avatarsOf(["Gelb", "Mia", "Noah"]), [1, 0, 2]);
});
