// Keeps a whole release on the device. The build puts its NAME and its files before this.
//
// Files are kept under the hash of their content. So a download that was cut short carries on, a
// new release fetches only what has changed, and no file of one release can stand in for another's.

/// <reference lib="webworker" />
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `crocgames ${scope}`;
/** An empty entry there notes a language that is used on this device. */
const LANGUAGE_NOTE = `${scope}language/`;
const AT_ONCE = 4;
/** Enough for the largest file on a slow line. Browsers end a worker soon after anyway. */
const FILE_MS = 240_000;

/** The host has answered for a file, whose path is the message, but not with that file. */
class WrongFile extends Error {}

/** @param {ReleaseFile} file */
const keyOf = ({ hash }) => `${scope}kept/${hash}`;

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.startsWith(scope) && (address.slice(scope.length) || "index.html");
  if (path && Object.hasOwn(RELEASE, path)) event.respondWith(serve(path, event.request));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOverIfAlone());
  // For a party, at which all must have the same release. Other pages then load themselves again.
  if (event.data === "take over now") event.waitUntil(worker.skipWaiting());
  // The browser may have thrown some of the files away.
  if (event.data === "check") event.waitUntil(download());
});

async function download() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = wantedFiles([...kept]);
  const missing = wanted.filter((path) => !kept.has(keyOf(RELEASE[path])));
  const size = (/** @type {string[]} */ paths) =>
    paths.reduce((sum, path) => sum + RELEASE[path].bytes, 0);
  const total = size(wanted);
  let left = size(missing);
  const fetchInTurn = async () => {
    for (let path = missing.pop(); path; path = missing.pop()) {
      await keep(path);
      left -= RELEASE[path].bytes;
      if (left) await tellPages(1 - left / total);
    }
  };
  // Each is left to finish what it can, so that the next try has less to do.
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, fetchInTurn));
  const errors = outcomes.flatMap((each) => (each.status === "rejected" ? [each.reason] : []));
  if (!errors.length) return tellPages(1);
  const file = errors.find((error) => error instanceof WrongFile)?.message;
  await tellPages(file ? await whyWrong() : "interrupted", file?.replace(`${NAME}/`, ""));
  throw new Error("The download was cut short.");
}

/**
 * All but the languages that nobody here uses. The page of an earlier release notes none.
 * @param {string[]} kept the addresses in the cache
 */
function wantedFiles(kept) {
  const noted = kept.flatMap((url) => url.split(LANGUAGE_NOTE)[1] ?? []);
  return Object.keys(RELEASE).filter((path) => {
    const language = /\/languages\/([^/]+)\//.exec(path)?.[1];
    return !language || (noted.length ? noted : ["en"]).includes(language);
  });
}

/** The host's own copy of this script says whether it is in reach, and which release it has. */
async function whyWrong() {
  const script = await fetch(worker.location.href, { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
  const name = /const NAME = "(\w+)"/.exec(script)?.[1];
  return !name ? "interrupted" : name === NAME ? "altered" : "replaced";
}

/** @param {string} path */
async function keep(path) {
  const file = RELEASE[path];
  // The page has most likely just fetched it.
  const content = await fetchExactly(path, "force-cache").catch(() => fetchExactly(path, "reload"));
  const response = () => new Response(content, { headers: { "Content-Type": file.type } });
  await (await caches.open(CACHE)).put(keyOf(file), response());
  return response();
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchExactly(path, cache) {
  const response = await fetch(scope + path, { cache, signal: AbortSignal.timeout(FILE_MS) });
  const content = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash === RELEASE[path].hash) return content;
  // Any other answer is the trouble of a moment.
  throw response.ok || response.status === 404 ? new WrongFile(path) : new Error(path);
}

/**
 * The browser's own request goes to the network, since only that one may be redirected.
 * @param {string} path
 * @param {Request} request
 */
function serve(path, request) {
  return caches
    .match(keyOf(RELEASE[path]), { cacheName: CACHE })
    .then((kept) => kept ?? keep(path))
    .catch(() => fetch(request));
}

async function pages() {
  const all = await worker.clients.matchAll({ includeUncontrolled: true, type: "window" });
  return all.filter(({ url }) => url.startsWith(scope));
}

/**
 * @param {number | string} kept the share of this release that is on the device, or why not all
 * @param {string} [file] the one at fault
 */
async function tellPages(kept, file) {
  for (const page of await pages()) page.postMessage({ name: NAME, kept, file });
}

/** The page that asks is on the home screen, but another may be in the middle of a game. */
async function takeOverIfAlone() {
  if ((await pages()).length === 1) await worker.skipWaiting();
}

async function takeOver() {
  await worker.clients.claim();
  // A later release that is on its way has files here too.
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.values(RELEASE).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url) && !request.url.startsWith(LANGUAGE_NOTE))
      await cache.delete(request);
  }
}
