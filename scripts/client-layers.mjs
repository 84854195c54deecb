// Lists the client's imports that point the wrong way. Usage: node scripts/client-layers.mjs [folder]

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** Each may import those after it. Those in one string know nothing of each other. */
const LAYERS = [
  "main.js",
  "app",
  "screens/home",
  "screens/history",
  "screens/replay",
  "screens/table",
  "screens/lobby",
  "screens/setup screens/players screens/print screens/rules screens/game-page.js",
  "games/kroko-loko games/halloween-crocs",
  "play",
  "device",
  "widgets",
  "sound",
  "text input transports",
  "dom",
  "storage",
  "base",
  "too-old.js not-loaded.js",
].flatMap((names, depth) => names.split(" ").map((name) => ({ name, depth })));

const layerOf = (file) => LAYERS.find(({ name }) => `${file}/`.startsWith(`${name}/`));

/** Those of types alone, in comments, do not count. `lazy` takes a path from the client's folder. */
function importsOf(file, source) {
  const code = source.replaceAll(/\/\*.*?\*\//gs, "");
  const relative = [...code.matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)];
  return [
    ...relative.map(([, path]) => posix.join(posix.dirname(file), path)),
    ...[...code.matchAll(/lazy\("([^"]+)"/g)].map(([, path]) => path),
  ];
}

const [folder = "src/crocgames/web"] = process.argv.slice(2);
const scripts = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".js"));
const faults = scripts.flatMap((file) => {
  const own = layerOf(file);
  if (!own) return `${file} is in no layer of scripts/client-layers.mjs.`;
  const isWrong = (path) => layerOf(path) !== own && !(layerOf(path)?.depth > own.depth);
  const wrong = importsOf(file, readFileSync(posix.join(folder, file), "utf8")).filter(isWrong);
  return wrong.map((path) => `${file} may not import ${path}.`);
});
for (const fault of faults) console.log(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
