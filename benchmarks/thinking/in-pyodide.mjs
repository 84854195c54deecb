// Runs jobs.py in Pyodide, as the app would.
// Usage: node in-pyodide.mjs FOLDER...   (those that hold crocgames and msgspec)

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
for (const [index, folder] of process.argv.slice(2).entries()) {
  pyodide.mountNodeFS(`/sources/${index}`, folder);
  pyodide.runPython(`import sys; sys.path.append("/sources/${index}")`);
}
pyodide.runPython(readFileSync(new URL("jobs.py", import.meta.url), "utf8"));
