// Starts Python, and passes the page's messages to host.py.

import "./no-wasm-gc.js";
import { database } from "./database.js";
import { free, pack } from "./memory-image.js";
import { MemorySnapshot } from "./memory-snapshot.js";
import runtime from "./runtime.js";

/** @typedef {import("./memory-image.js").MemoryImage} MemoryImage */
/** @typedef {{HEAP8: Int8Array, HEAP32: Int32Array, growMemory(bytes: number): void}} Emscripten */

/** The app's own address, which every release shares. */
const APP = new URL("../../", import.meta.url).pathname;
const FILES = ["pyodide.asm.wasm", "library.zip", "msgspec.wasm"];
/** Of the wait. Starting Python is the rest. */
const DOWNLOAD_SHARE = 0.85;
/** msgspec's compiled half, which cannot be imported from the library's zip file. */
const EXTENSION = "/msgspec.so";
// All that a snapshot holds. It must open no table, and draw no random number that is used later.
const IMPORTS = `
import gc, sys
from importlib.machinery import ExtensionFileLoader, ModuleSpec

class Finder:
    def find_spec(name, path, target=None):
        if name == "msgspec._core":
            return ModuleSpec(name, ExtensionFileLoader(name, "${EXTENSION}"), origin="${EXTENSION}")

sys.meta_path.insert(0, Finder)
# What is imported lives for ever, so the garbage collector need never look at it.
gc.disable()
import random
from crocgames.offline.host import Host
gc.freeze()
gc.enable()
`;

// Not before no-wasm-gc.js has run, since Pyodide compiles a module as soon as it is imported.
const scripts = Promise.all([import("./pyodide.js"), import("./pyodide.asm.js")]);

/** @param {object} news */
const post = (news) => postMessage(JSON.stringify(news));

const plainFetch = fetch.bind(self);
const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
// Another browser may lay out Python's functions in another way.
const snapshot = new MemorySnapshot(
  `crocgames memory ${APP}`,
  `${import.meta.url} ${navigator.userAgent}`,
);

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

/**
 * Fetches Pyodide's files all at once, before it asks for them. It reports no progress, and
 * only logs a failure, so both are taken from here.
 * @param {Promise<unknown>} image with one, the wait is too short to be worth measuring
 */
function download(image) {
  let received = 0;
  /** @param {string} address */
  async function watched(address) {
    try {
      const response = await plainFetch(address);
      if (!response.ok || !response.body) throw new Error(response.statusText);
      if (!(await image)) count(response.clone()).catch(fail);
      return response;
    } catch (error) {
      fail(error);
      throw error;
    }
  }
  const early = new Map(FILES.map(here).map((address) => [address, watched(address)]));
  self.fetch = (request) => {
    const response = early.get(String(request)) ?? watched(String(request));
    early.delete(String(request));
    return response;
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

/**
 * Without an image of its memory, Python boots.
 * @param {MemoryImage} [image]
 */
async function load(image) {
  const [{ loadPyodide }, { default: create }] = await scripts;
  return loadPyodide({
    indexURL: here("."),
    stdLibURL: here("library.zip"),
    lockFileContents: runtime.lock,
    _loadSnapshot: image?.header,
    _makeSnapshot: !image,
    async createPyodideModule(settings) {
      // Linked before Python runs, the extension has the same addresses at every start. Otherwise a
      // snapshot could hold neither it nor anything that imports it.
      const linked = { dynamicLibraries: [EXTENSION], locateFile: () => here("msgspec.wasm") };
      const created = await create({ ...settings, ...linked });
      if (image) await snapshot.begin();
      const module = /** @type {Emscripten} */ (/** @type {unknown} */ (created));
      if (image && image.memoryBytes > module.HEAP32.byteLength)
        module.growMemory(image.memoryBytes);
      image?.writeTo(module.HEAP32);
      return created;
    },
  });
}

async function boot() {
  const pyodide = await load();
  post({ progress: (1 + DOWNLOAD_SHARE) / 2 });
  pyodide.runPython(IMPORTS);
  snapshot.keep(() => {
    // Pyodide's snapshot is a header, and then a copy of `HEAP8`, which would take 31 MB.
    const module = /** @type {Emscripten} */ (Object(pyodide)._module);
    const { HEAP8 } = module;
    try {
      module.HEAP8 = new Int8Array();
      return pack(new Int32Array(pyodide.makeMemorySnapshot().buffer), module.HEAP32);
    } finally {
      module.HEAP8 = HEAP8;
    }
  });
  return pyodide;
}

/** @param {MemoryImage} image */
async function restore(image) {
  try {
    const pyodide = await load(image);
    // Tables take their chance from the system. This is for any library that does not.
    pyodide.runPython("random.seed()");
    snapshot.succeeded();
    return pyodide;
  } catch {
    await snapshot.drop();
    return undefined;
  } finally {
    free(image.buffer);
  }
}

/** If storage is full, the snapshot makes room for the games. */
function openDatabase() {
  const opened = database(`crocgames ${APP}`);
  /** @type {typeof opened.add} */
  const add = (table, steps) => {
    const adding = opened.add(table, steps);
    adding.catch(() => snapshot.drop());
    return adding;
  };
  return { ...opened, add };
}

async function start() {
  post({});
  // Emscripten tells of an extension that cannot be linked in no other way.
  self.onunhandledrejection = ({ reason }) => fail(reason);
  const loading = snapshot.load();
  download(loading);
  const image = await loading;
  const restored = image && (await restore(image));
  const pyodide = restored ?? (await boot());
  self.onunhandledrejection = null;
  const tabs = new BroadcastChannel(`crocgames ${APP}`);
  const tellTabs = (/** @type {string} */ notice) => tabs.postMessage(notice);
  const postText = (/** @type {string} */ text) => postMessage(text);
  const host = pyodide.globals.get("Host")(openDatabase(), tellTabs, postText);
  tabs.onmessage = ({ data }) => host.store.hear_from_tab(data);
  /** @param {{text?: string, file?: Uint8Array, ofGuest?: string}} message */
  const pass = ({ text, file, ofGuest }) => {
    try {
      if (ofGuest) host.guests.hear(ofGuest);
      else if (text) host.receive(text, file);
      else post({}); // It was a ping.
    } catch (error) {
      // Python itself has crashed, so the page has to start another.
      self.onmessage = null;
      snapshot.drop().then(close);
      throw error;
    }
  };
  self.onmessage = ({ data }) => pass(data);
  host.run();
  post({ ready: true, restored: Boolean(restored) });
}

// The lock is let go only when this worker dies, which is how the page learns of that.
const forever = () => start().then(() => new Promise(() => {}), fail);
if (navigator.locks) navigator.locks.request(self.name, forever).catch(forever);
else forever();
