// Starts Python, and passes the page's messages to host.py.

// First, since Pyodide compiles a module as soon as it is imported.
import "./no-wasm-gc.js";
import { database } from "./database.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import runtime from "./runtime.js";

/** The app's own address, which every release shares. */
const APP = new URL("../../", import.meta.url).pathname;
/** Of the wait. Starting Python is the rest. */
const DOWNLOAD_SHARE = 0.85;
// msgspec's compiled half cannot be imported from the library's zip file.
const START = `
import sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec

class Finder:
    def find_spec(name, path, target=None):
        if name == "msgspec._core":
            return ModuleSpec(name, ExtensionFileLoader(name, "/msgspec.so"), origin="/msgspec.so")

sys.meta_path.insert(0, Finder)
from crocgames.offline.host import Host
Host
`;

/** @param {object} news */
const post = (news) => postMessage(JSON.stringify(news));

const plainFetch = fetch.bind(self);
const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/** @param {unknown} error */
async function fail(error) {
  post({ failed: (await isTooOld(error)) ? "too_old" : "not_loaded" });
  close();
}

/**
 * What fails to compile may also be a login page that a network has sent in Python's place.
 * @param {unknown} error
 */
async function isTooOld(error) {
  if (!(error instanceof WebAssembly.CompileError)) return false;
  const file = plainFetch(here("pyodide.asm.wasm")).then((response) => response.blob());
  return file.then(
    ({ size }) => size === runtime.wasmBytes,
    () => false,
  );
}

/** Pyodide reports no progress, and only logs a failure, so both are taken from its requests. */
function watchDownloads() {
  let received = 0;
  self.fetch = async (...request) => {
    try {
      const response = await plainFetch(...request);
      if (!response.ok || !response.body) throw new Error(response.statusText);
      count(response.clone()).catch(fail);
      return response;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
  /** @param {Response} response */
  async function count({ body }) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (body).getReader();
    for (let piece = await reader.read(); piece.value; piece = await reader.read()) {
      received += piece.value.length;
      post({ progress: (DOWNLOAD_SHARE * received) / runtime.bytes });
    }
  }
  const { instantiate, instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    // Not every host knows this type, and without it a browser refuses to stream.
    const instance =
      response.headers.get("Content-Type") === "application/wasm"
        ? instantiateStreaming(response, imports)
        : response.arrayBuffer().then((bytes) => instantiate(bytes, imports));
    instance.catch(fail);
    return instance;
  };
}

async function start() {
  watchDownloads();
  post({});
  const [pyodide, extension] = await Promise.all([
    loadPyodide({
      indexURL: here("."),
      stdLibURL: here("library.zip"),
      lockFileContents: runtime.lock,
      createPyodideModule,
    }),
    fetch(here("msgspec.wasm")).then((response) => response.arrayBuffer()),
  ]);
  post({ progress: (1 + DOWNLOAD_SHARE) / 2 });
  pyodide.FS.writeFile("/msgspec.so", new Uint8Array(extension));
  const tabs = new BroadcastChannel(`crocgames ${APP}`);
  const tellTabs = (/** @type {string} */ notice) => tabs.postMessage(notice);
  const postText = (/** @type {string} */ text) => postMessage(text);
  const host = pyodide.runPython(START)(database(`crocgames ${APP}`), tellTabs, postText);
  tabs.onmessage = ({ data }) => host.store.hear_from_tab(data);
  /** @param {{text?: string, file?: Uint8Array, ofGuest?: string}} message */
  const pass = ({ text, file, ofGuest }) => {
    try {
      if (ofGuest) host.guests.hear(ofGuest);
      else if (text) host.receive(text, file);
      else post({}); // It was a ping.
    } catch (error) {
      // Python itself has crashed, so the page has to start another.
      close();
      throw error;
    }
  };
  self.onmessage = ({ data }) => pass(data);
  host.run();
  post({ ready: true });
}

// The lock is let go only when this worker dies, which is how the page learns of that.
const forever = () => start().then(() => new Promise(() => {}), fail);
if (navigator.locks) navigator.locks.request(self.name, forever).catch(forever);
else forever();
