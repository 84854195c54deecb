// Has Pyodide compile the app's library, since only it has the Python that will read it.
// Usage: node scripts/app/library.mjs LIBRARY.zip FOLDER...   (with no folder, Python's own alone)

import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const [target, ...folders] = process.argv.slice(2);
// Without debug ranges, a traceback has lines but no columns, which are a fifth of the download.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
const atStart = pyodide.runPython("import sys; [*sys.modules]");
for (const [index, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/sources/${index}`, resolve(folder));
  pyodide.runPython(`sys.path.append("/sources/${index}")`);
}
pyodide.runPython(readFileSync(new URL("library.py", import.meta.url), "utf8"));
pyodide.globals.get("write")("/library.zip", folders.length > 0, atStart);
writeFileSync(target, pyodide.FS.readFile("/library.zip"));
