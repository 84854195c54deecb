// Writes the client's scripts and style sheets for the app, in as few files as it can use.
// Usage: node scripts/app/bundle-client.mjs SOURCE_FOLDER TARGET_FOLDER
//
// All modules go into client.js, whose `load(path)` gives any of them. Each still runs only when it
// is first imported.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build } from "esbuild";

const [source, outdir] = process.argv.slice(2).map((folder) => resolve(folder));
const files = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .sort();
/** A browser loads these by their addresses. The build puts not-loaded.js outside the release. */
const SCRIPTS = ["too-old.js", "widgets/notification-worker.js"];
const isModule = (file) => file.endsWith(".js") && ![...SCRIPTS, "not-loaded.js"].includes(file);

async function bundleModules() {
  const entries = files.filter(isModule).map((file) => `"${file}": () => import("./${file}")`);
  const made = {
    "client.js": `const modules = { ${entries} }; export const load = (path) => modules[path]();`,
    "base/lazy.js": `import { load } from "../client.js";
      export const lazy = (path) => () => load(path);`,
  };
  const plugin = {
    name: "made by the build",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^(\.\.\/)?client\.js$/ }, () => ({ path: join(source, "client.js") }));
      onLoad({ filter: /(client|lazy)\.js$/ }, ({ path }) => {
        const contents = made[relative(source, path).replaceAll("\\", "/")];
        return contents && { contents };
      });
    },
  };
  const outfile = join(outdir, "client.js");
  const { metafile } = await build({
    entryPoints: ["client.js"],
    outfile,
    plugins: [plugin],
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    charset: "utf8",
    legalComments: "none",
    target: ["safari15.4", "chrome94", "firefox98"],
  });
  const left = /\bimport\(.{0,60}/.exec(readFileSync(outfile, "utf8"));
  if (left) throw new Error(`Use lazy() for a module whose path is worked out: ${left[0]}`);
  writeFileSync(join(outdir, "main.js"), 'import { load } from "./client.js";\nload("main.js");\n');
  writeFileSync(join(outdir, "licences.txt"), licencesOf(Object.keys(metafile.inputs)));
}

function licencesOf(inputs) {
  const folders = inputs.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const licences = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  });
  return licences.join("\n\n");
}

/** With what it imports. No rule is rewritten, so old browsers get what lint has checked. */
function bundleStyles(file, contents) {
  const folder = dirname(join(source, file));
  const keepPictures = {
    name: "pictures stay where they are",
    setup({ onResolve }) {
      onResolve({ filter: /^[^#]/ }, ({ kind, path, resolveDir }) => {
        if (kind !== "url-token") return undefined;
        const moved = relative(folder, join(resolveDir, path)).replaceAll("\\", "/");
        return { path: moved, external: true };
      });
    },
  };
  return build({
    stdin: { contents, loader: "css", resolveDir: folder },
    outfile: join(outdir, file),
    plugins: [keepPictures],
    bundle: true,
    minifyWhitespace: true,
    charset: "utf8",
  });
}

const read = (file) => readFileSync(join(source, file), "utf8");
const linked = [...read("index.html").matchAll(/rel="stylesheet" href="web\/([^"]+)"/g)];
const ofThePage = [...linked.map((found) => found[1]), "app/style.css"];
const sheets = files.filter((file) => file.endsWith(".css") && !ofThePage.includes(file));
await Promise.all([
  bundleModules(),
  bundleStyles("page.css", ofThePage.map((file) => `@import "./${file}";`).join("")),
  ...sheets.map((file) => bundleStyles(file, read(file))),
  // Only their white space goes, since one of them must run in any browser.
  build({
    entryPoints: SCRIPTS.map((file) => join(source, file)),
    outbase: source,
    outdir,
    minifyWhitespace: true,
  }),
]);
