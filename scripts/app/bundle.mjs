// Bundles a module with the packages that it imports, and writes their licences beside it.
// Usage: node scripts/app/bundle.mjs SOURCE TARGET

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const [source, outfile] = process.argv.slice(2);
const { metafile } = await build({
  entryPoints: [source],
  outfile,
  allowOverwrite: true,
  bundle: true,
  minify: true,
  metafile: true,
  format: "esm",
  legalComments: "none",
  target: ["safari15.4", "chrome94", "firefox98"],
});

const folders = Object.keys(metafile.inputs).flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const licences = [...new Set(folders)].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
});
writeFileSync(outfile.replace(/\.js$/, "-licences.txt"), licences.join("\n\n"));
