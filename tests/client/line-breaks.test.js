import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { client } from "./support/page.js";

const { unbroken } = await client("text/line-breaks.js");

test("a line breaks at spaces, or between characters where a script has none", () => {
  for (const marked of [
    "Take |1, |then\u00a02!",
    "دورك |يا |Mia!",
    "おおきい |ワニの |どうぶつカード！|やったね",
    "「リンゴ」|を|2個食べる。",
    "好きな|お菓子1\u00a0×8、|お菓子2\u00a0×6",
    "抽|2张，|再|出|“苹|果”。",
  ]) {
    assert.deepEqual(unbroken(marked.replaceAll("|", "")), marked.split("|"));
  }
});

test("no text loses a character, or begins a line with a stop or a small kana", () => {
  for (const tag of ["ja", "zh-Hans"]) {
    for (const file of ["halloween-crocs", "halloween-crocs-pages", "kroko-loko-pages"]) {
      const path = new URL(
        `../../src/crocgames/web/languages/${tag}/${file}.json`,
        import.meta.url,
      );
      const texts = Object.values(JSON.parse(readFileSync(path, "utf8")));
      for (const text of texts.filter((each) => typeof each === "string")) {
        const parts = unbroken(text);
        assert.equal(parts.join(""), text.trim());
        assert.doesNotMatch(
          parts.join("\n"),
          /\n[、。，！？：」）”ー々っゃゅょッャュョ]|[「（“]\n/,
        );
      }
    }
  }
});
