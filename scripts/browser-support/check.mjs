// Lists what the client uses and its oldest browsers lack, according to MDN's compatibility data.
// Usage: node scripts/browser-support/check.mjs [tsconfig.json] [folder]

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lacking } from "./data.mjs";
import { isHarmless } from "./harmless.mjs";
import { namedFeatures } from "./script-names.mjs";
import { syntaxFeatures } from "./script-syntax.mjs";
import { styleFeatures } from "./styles.mjs";

const [project = "tsconfig.json", folder = "src/crocgames/web"] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const scripts = files.filter((file) => file.endsWith(".js"));
const sheets = files.filter((file) => file.endsWith(".css"));

const uses = [
  ...sheets.flatMap((file) => inFile(file, styleFeatures(readFileSync(file, "utf8")))),
  ...scripts.flatMap((file) => {
    const isClassic = /(too-old|not-loaded)\.js$/.test(file);
    return inFile(file, syntaxFeatures(readFileSync(file, "utf8"), isClassic));
  }),
  ...namedFeatures(project, scripts),
];

const faults = new Set();
for (const { file, line, feature } of uses) {
  const fault = !isHarmless(feature) && lacking(feature);
  if (fault) faults.add(`${file}:${line}: ${feature}: ${fault}`);
}
for (const fault of faults) console.log(fault);
process.exitCode = faults.size > 0 ? 1 : 0;

function inFile(file, found) {
  return found.map((use) => ({ file, ...use }));
}
