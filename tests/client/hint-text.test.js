import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { client, setGlobals } from "./support/page.js";

setGlobals({ matchMedia: () => ({ matches: false }) });
const { loadText, switchLanguage, translator } = await client("text/text.js");
const { plain } = await client("dom/dom.js");
const { hintText, raisedCard } = await client("games/halloween-crocs/turn/prompts.js");
const { eventText } = await client("games/halloween-crocs/event-text.js");
/** The terminal's hints are held to these too. */
const HINTS = JSON.parse(readFileSync(new URL("../support/hints.json", import.meta.url)));

await loadText("halloween-crocs");
const game = { t: translator("halloween-crocs"), nameOf: ({ name }) => name };
const seats = ["Ann", "Ben", "Cy"].map((name) => ({ name }));

for (const { text, ...hint } of HINTS) {
  test(text, () => {
    const { title, detail } = hintText({ game, scene: { seats } }, hint);
    assert.equal(plain(`${title}. ${detail}`), text);
  });
}

test("a Skeleton that needs a target has a heading of its own", () => {
  const advice = { useless: {}, skeleton_replays: "pirate" };
  const scene = { seats, actor: 0, views: [{ advice }], options: {} };
  const { title } = raisedCard({ game, scene, moves: ["play skeleton 1"] }, "skeleton", () => {});
  assert.equal(title, "Replays the Pirate: choose a player");
});

test("a card stands in a sentence by its title, undeclined", async () => {
  await switchLanguage("pl");
  const event = { type: "play", seat: 0, target: 1, card: "reaper" };
  assert.equal(eventText(game, seats, event), "Ann zagrywa kartę „Kostucha”. Cel: Ben.");
});
