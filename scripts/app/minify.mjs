// Takes the comments and the white space out of a folder's scripts and style sheets, in place.
// Usage: node scripts/app/minify.mjs FOLDER

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transform } from "esbuild";

const [folder] = process.argv.slice(2);
for (const name of readdirSync(folder, { recursive: true })) {
  const [file, loader] = [join(folder, name), extname(name).slice(1)];
  if (!["js", "css"].includes(loader)) continue;
  // Nothing is rewritten, so what lint has checked for old browsers is what they get.
  const settings = { loader, minifyWhitespace: true, charset: "utf8" };
  writeFileSync(file, (await transform(readFileSync(file, "utf8"), settings)).code);
}
