// Screens change without loading a page, so that sound stays unlocked.

import { loaded } from "../base/files.js";
import { addressOf, presentPath } from "../base/site.js";
import { fill, h, part } from "../dom/dom.js";
import { t } from "../text/text.js";
import { button, buttonRow } from "./controls.js";
import { dismissDialogs, explain } from "./notices.js";

/** @typedef {() => Promise<{default: (...captures: string[]) => Promise<Page>}>} Loader */

const GONE = ["no_file", "not_found", "damaged", "bad_link"];
/** Refusals that loading the page again would only repeat. */
const HOPELESS = [...GONE, "invalid_record", "too_large"];

/** @type {[RegExp, Loader][]} */
const routes = [];

/** @type {{page: Page, path: string, place: number} | undefined} its place is in the history */
let current;
let isAsking = false;
let latestVisit = 0;
let leaving = new AbortController();

/**
 * @param {RegExp} pattern
 * @param {Loader} load
 */
export function route(pattern, load) {
  routes.push([pattern, load]);
}

export function start() {
  // The base is relative to the first address, and must not drift as the address changes.
  document.querySelector("base")?.setAttribute("href", document.baseURI);
  history.replaceState({ place: place() }, "");
  addEventListener("popstate", followHistory);
  return refresh();
}

/** @param {string} path relative to the app's root */
export function go(path) {
  history.pushState({ place: place() + 1 }, "", addressOf(path));
  return refresh();
}

/** Fetches a screen's scripts before they are needed. @param {string} path */
export function preload(path) {
  routes
    .find(([pattern]) => pattern.test(path))?.[1]()
    .catch(() => {});
}

/** @param {string} path another address for the screen that is shown */
export function replaceAddress(path) {
  history.replaceState(history.state, "", addressOf(path));
  if (current) current.path = path;
}

function place() {
  return history.state?.place ?? 0;
}

/** A stray swipe must not end a child's game, so a page may ask first and have the step undone. */
async function followHistory() {
  if (current?.path === presentPath()) {
    if (isAsking) dismissDialogs();
    // A link that differs only after its # makes a new entry, with no state.
    if (!history.state) history.replaceState({ place: current.place + 1 }, "");
    current.place = place();
    return current.page.followHash?.();
  }
  if (isAsking) return;
  // An address that was typed in after the # makes a new entry too.
  if (!history.state) history.replaceState({ place: (current?.place ?? 0) + 1 }, "");
  const asked = current;
  isAsking = true;
  dismissDialogs();
  const mayLeave = (await asked?.page.mayLeave?.()) ?? true;
  isAsking = false;
  if (mayLeave) refresh();
  else if (asked && asked === current && asked.place !== place()) history.go(asked.place - place());
}

/** Draws the screen for the present address afresh. */
export async function refresh() {
  const visit = ++latestVisit;
  dropParameters();
  const path = presentPath();
  const page = await pageFor(path).catch((error) => problemPage(error, path));
  if (visit !== latestVisit) return;
  dismissDialogs();
  current = { page, path, place: place() };
  document.body.dataset.game = page.dataset.game ?? "";
  document.title = [page.dataset.title, "crocgames"].filter(Boolean).join(" · ");
  const screen = part("screen");
  screen.tabIndex = -1;
  screen.focus();
  leaving.abort();
  leaving = new AbortController();
  fill(screen, page);
  page.onShown?.(leaving.signal);
  scrollTo(0, 0);
  page.followHash?.();
}

/** Removes the query parameters that chat apps add to a link, also after its #. */
function dropParameters() {
  const address = location.origin + location.pathname + location.hash.split(/[?&]/)[0];
  if (address !== location.href) history.replaceState(history.state, "", address);
}

/** What follows the # of a screen's own address. In the app, that is the second one. */
export function anchor() {
  return /(?:#|%23)([\w-]+)[^#/]*$/.exec(location.hash)?.[1] ?? "";
}

/**
 * A link that looks like a button, and changes the screen without loading a page.
 * @param {string} path
 * @param {Record<string, any>} attributes
 * @param {Child[]} content
 */
export function link(path, attributes, ...content) {
  const onclick = (/** @type {MouseEvent} */ click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    if (addressOf(path) !== location.href) go(path);
  };
  const href = addressOf(path);
  return h("a", { class: "button", href, onclick, "data-key": path, ...attributes }, content);
}

/** @param {string} path */
async function pageFor(path) {
  for (const [pattern, load] of routes) {
    const match = pattern.exec(path);
    if (match) return (await loaded(load())).default(...match.slice(1));
  }
  return problemPage({ code: "not_found" }, path);
}

/**
 * @param {any} error
 * @param {string} path
 * @returns {Page}
 */
function problemPage(error, path) {
  const isGone = GONE.includes(error?.code);
  const table = !isGone && /^(t\/.+)\/replay$/.exec(path)?.[1];
  return h(
    "section",
    { class: "page narrow panel" },
    h("h1", {}, t("problem")),
    h("p", {}, explain(error)),
    buttonRow(
      !HOPELESS.includes(error?.code) && button("again", t("retry"), () => location.reload()),
      table && button("back", t("replay.to_table"), () => go(table)),
      button("home", t("home"), () => go(""), { class: "primary" }),
    ),
  );
}
