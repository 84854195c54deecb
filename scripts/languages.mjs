// Lists the texts that a language lacks, and fails on any that is wrong.
// Usage: node scripts/languages.mjs [folder]

import { existsSync, readdirSync, readFileSync } from "node:fs";

const [folder = "src/crocgames/web/languages"] = process.argv.slice(2);
/** No count in a game is larger. French has a form for millions, which is so not asked for. */
const COUNTS = [...Array(1001).keys()];

function read(path) {
  try {
    // The decoder drops a byte order mark.
    const decoder = new TextDecoder("utf-8", { fatal: true });
    return existsSync(path) ? JSON.parse(decoder.decode(readFileSync(path))) : {};
  } catch (error) {
    throw new Error(`${path} cannot be read: ${error.message}`);
  }
}

const placeholders = (text) => [...new Set(text.match(/\{\w*\}/g))].sort().join(" ");

function formsOf(text = "") {
  const { description: _, ...forms } = typeof text === "string" ? { other: text } : text;
  return forms;
}

/** A language with one form, and a text that is the same for every count, may be a plain string. */
function faultOf(text, english, plurals) {
  const forms = formsOf(text);
  const original = formsOf(english);
  const given = Object.keys(forms);
  if (given.length > 1 && !original.one && !original.other.includes("{count}")) {
    return "has plural forms, but no count";
  }
  const unknown = given.find((form) => !plurals.possible.includes(form));
  if (unknown) return `has the form "${unknown}", which this language lacks`;
  const lacking = plurals.needed.find((form) => !given.includes(form));
  if (lacking && (given.length > 1 || !forms.other)) return `lacks the form "${lacking}"`;
  const wanted = placeholders(original.other);
  // A form for one number alone, such as Arabic's for two, can do without it.
  const uncounted = placeholders(original.other.replaceAll("{count}", ""));
  const wrong = given.find((form) => {
    const found = placeholders(forms[form]);
    return found !== wanted && !(found === uncounted && plurals.single.includes(form));
  });
  return wrong && `needs the placeholders ${wanted || "of English, which has none"}`;
}

function pluralsOf(tag) {
  const rules = new Intl.PluralRules(tag);
  const met = COUNTS.map((count) => rules.select(count));
  const needed = [...new Set([...met, "other"])];
  // French says "one" for 0 too, which no text of ours is shown with.
  const isSingle = (form) => met.slice(1).filter((each) => each === form).length <= 1;
  return {
    possible: rules.resolvedOptions().pluralCategories,
    needed,
    single: needed.filter(isSingle),
  };
}

function* check(tag) {
  const plurals = pluralsOf(tag);
  const catalogues = (of) =>
    readdirSync(`${folder}/${of}`).filter((name) => name.endsWith(".json"));
  for (const file of catalogues(tag).filter((name) => !catalogues("en").includes(name))) {
    yield { isFault: true, line: `${tag}/${file} is not among English's files` };
  }
  for (const file of catalogues("en")) {
    const [english, texts] = ["en", tag].map((each) => read(`${folder}/${each}/${file}`));
    for (const key of new Set([...Object.keys(english), ...Object.keys(texts)])) {
      const where = `${tag}/${file}: ${key}`;
      if (!(key in english)) yield { isFault: true, line: `${where} is not in English` };
      else if (!Object.values(formsOf(texts[key])).every(Boolean)) {
        yield { isFault: false, line: `${where} is missing` };
      } else {
        const fault = faultOf(texts[key], english[key], plurals);
        if (fault) yield { isFault: true, line: `${where} ${fault}` };
      }
    }
  }
}

const faults = [];
for (const tag of readdirSync(folder).filter((name) => !name.includes("."))) {
  try {
    for (const { isFault, line } of check(tag)) isFault ? faults.push(line) : console.log(line);
  } catch (error) {
    faults.push(`${tag}: ${error.message}`);
  }
}
// Last, since a new language's missing texts would hide them.
for (const line of faults) console.log(line);
process.exitCode = faults.length ? 1 : 0;
