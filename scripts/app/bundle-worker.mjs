// Writes the worker as one file, apart from Pyodide's own. RUNTIME is JSON, for runtime.js.
// Usage: node scripts/app/bundle-worker.mjs SOURCE TARGET RUNTIME

import { build } from "esbuild";

const [source, outfile, contents] = process.argv.slice(2);
const runtime = {
  name: "runtime",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\/runtime\.js$/ }, ({ path }) => ({ path, namespace: "runtime" }));
    onLoad({ filter: /./, namespace: "runtime" }, () => ({ contents, loader: "json" }));
  },
};
await build({
  entryPoints: [source],
  outfile,
  plugins: [runtime],
  external: ["./pyodide.js", "./pyodide.asm.js"],
  bundle: true,
  minifyWhitespace: true,
  format: "esm",
});
