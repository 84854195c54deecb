// The two games, and this device's unfinished ones.

import { loaded } from "../../base/files.js";
import { FINAL } from "../../base/refusals.js";
import { isApp } from "../../base/site.js";
import { countGames } from "../../device/history-store.js";
import { awaitedEnding, noteSeen } from "../../device/last-seen.js";
import { tablePath } from "../../device/table-address.js";
import { icon, loadStyles } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { folderOf, gameFacts } from "../../play/game-loader.js";
import { keepMissedGames, whenKept } from "../../play/keep-game.js";
import { recordPicker } from "../../play/record-files.js";
import { canInvite } from "../../play/table-setup.js";
import { toolbar } from "../../play/toolbar.js";
import { localValue } from "../../storage/local-value.js";
import { loadDefaultNames } from "../../text/default-names.js";
import { dateAndTime, listed, loadText, t, translator } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { can, transportOf } from "../../transports/transport.js";
import { bareButton, button, buttonRow, iconButton } from "../../widgets/controls.js";
import { expiryNote } from "../../widgets/expiry-note.js";
import { attempt } from "../../widgets/notices.js";
import { go, link, refresh } from "../../widgets/router.js";
import { codeForm } from "../lobby/join-forms.js";
import { leaveTable } from "../lobby/player-list.js";
import { safekeepingOffer } from "./installing.js";
import { hostParty, loadQuickStart } from "./quick-start.js";

/** @typedef {import("./parties.js").Listed} Listed */

/** The damaged tables that have been taken off the list. They cannot be left as others are. */
const dismissed = localValue("crocgames.dismissed", /** @type {string[]} */ ([]));

export default async function home() {
  const [games] = await Promise.all([gameFacts(), loadStyles("web/styles/home.css")]);
  const unfinished = h("section", { class: "unfinished optional" });
  const missed = missedResults().catch(() => null);
  const parties = isApp ? await loaded(import("./parties.js")) : undefined;
  const listing = missed.then(() => listUnfinished(unfinished, games, parties?.listedParties()));
  const kept = listing.then(keepMissedGames).catch(() => {});
  const [cards] = await Promise.all([
    Promise.all(Object.entries(games).map(([name, facts]) => gameCard(name, facts, kept))),
    // The app lists them once Python has started, and whatever it is then asked for says if it cannot.
    can().answerAtOnce ? listing : void listing.catch(() => {}),
  ]);
  return h(
    "div",
    { class: "page home" },
    toolbar([h("img", { src: "web/art/icon.svg", alt: "" }), "crocgames"], { leave: null }),
    isApp && document.createElement("about-the-app"),
    await missed,
    parties?.missedAtParties(),
    safekeepingOffer(),
    h("div", { class: "game-list" }, cards),
    unfinished,
    buttonRow(canInvite() && codeForm(), historyLink(kept), recordPicker()),
    h("p", { class: "credit" }, t("unofficial")),
  );
}

/** Of the games that a bot finished for this device's players. */
async function missedResults() {
  const missed = can().seatGuests ? await api.missed() : [];
  return missed.length
    ? (await loaded(import("../table/missed-results.js"))).missedPanel(missed)
    : null;
}

/**
 * @param {HTMLElement} section
 * @param {Record<string, GameFacts>} games
 * @param {Listed[]} [parties] as this device remembers them, for which it needs no Python
 */
async function listUnfinished(section, games, parties = []) {
  /** @type {(tables: Listed[], damaged?: string[], isWaiting?: boolean) => Promise<void>} */
  const draw = async (tables, damaged = [], isWaiting = false) => {
    // A party keeps its place and its own way of being removed.
    const byId = new Map(parties.map((party) => [party.id, party]));
    for (const table of tables)
      byId.set(table.id, { ...table, remove: byId.get(table.id)?.remove });
    const items = await Promise.all([...byId.values()].map((each) => itemFor(each, games)));
    const hasAny = items.length + damaged.length > 0;
    fill(
      section,
      (hasAny || isWaiting) && h("h2", {}, t("home.unfinished")),
      hasAny && [h("ul", {}, items, damaged.map(damagedItem)), expiryNote(Object.values(games)[0])],
      isWaiting && h("progress", { "aria-label": t("home.unfinished") }),
    );
  };
  // Otherwise a game would seem to be lost while the app is starting.
  await draw([], [], Boolean(awaitedEnding()));
  // A party's host may be slow to answer, or gone, so the list does not wait for her.
  const endsAtParty = transportOf(awaitedEnding()) !== transportOf();
  try {
    const [tables, damaged] = await Promise.all([
      api.unfinished().then((own) => (endsAtParty ? own : withUnseenEnding(own))),
      api.damaged().then((ids) => ids.filter((id) => !dismissed.read().includes(id))),
    ]);
    await draw(tables, damaged);
    if (endsAtParty)
      withUnseenEnding(tables).then(
        (all) => (all === tables ? undefined : draw(all, damaged)),
        Boolean,
      );
    return tables;
  } catch (error) {
    await draw([]);
    throw error;
  }
}

/**
 * Adds a game that ended while this device was away from it, so that it still learns who won.
 * @param {Snapshot[]} unfinished
 */
async function withUnseenEnding(unfinished) {
  const id = awaitedEnding();
  if (!id || unfinished.some((table) => table.id === id)) return unfinished;
  const table = await api.look(id, true, true).catch((error) => {
    if (!FINAL.includes(error.code)) throw error;
  });
  if (table?.status === "over") return [table, ...unfinished];
  noteSeen(id, { round: null });
  return unfinished;
}

/**
 * @param {string} name
 * @param {GameFacts} facts
 * @param {Promise<unknown>} kept
 */
async function gameCard(name, facts, kept) {
  const { title, players } = facts;
  const [buttons, { default: links }] = await Promise.all([
    loadQuickStart(name, facts),
    /** @type {Promise<{default: HomeLink[]}>} */ (
      loaded(import(`../../games/${name}/home-links.js`))
    ),
    loadText(folderOf(name)),
  ]);
  const setUp = () => go(`new/${name}`);
  return h(
    "section",
    { class: "game-card", "data-game": name },
    bareButton(
      {
        class: "cover",
        "aria-label": t("home.set_up", { game: title }),
        onclick: setUp,
      },
      cover(name),
    ),
    h("h2", {}, title),
    h(
      "p",
      {},
      translator(folderOf(name))("tagline"),
      " ",
      h("b", {}, t("home.players", { ...players })),
    ),
    buttons(),
    canInvite() &&
      button("tv", t("party.host"), () => hostParty(name), {
        class: "host-party",
        "data-key": "host-party",
      }),
    h(
      "div",
      { class: "game-links" },
      links.map(({ page, picture, badge }) =>
        link(
          `${page}/${name}`,
          {},
          picture(),
          translator(folderOf(name))(`page.${page}`),
          liveBadge(badge, kept),
        ),
      ),
      link(`rules/${name}`, {}, icon("rules"), t("rules")),
    ),
  );
}

/** @param {Promise<unknown>} kept */
function historyLink(kept) {
  const count = async () => (await whenKept().then(countGames)) || "";
  return link("history", {}, icon("history"), t("history"), liveBadge(count, kept));
}

/**
 * @param {() => Child | Promise<Child>} content
 * @param {Promise<unknown>} kept games that ended while this device was away may change it
 */
function liveBadge(content, kept) {
  const badge = h("b", { class: "earned optional" });
  const draw = async () => fill(badge, await content());
  // The history page says so if storage is blocked.
  for (const wait of [Promise.resolve(), kept]) wait.then(draw).catch(() => {});
  return badge;
}

/** @param {string} id */
function damagedItem(id) {
  const dismiss = () => {
    dismissed.write([...dismissed.read(), id]);
    refresh();
  };
  const words = h("p", { class: "line resume damage" }, t("error.damaged"));
  return h("li", { class: "line" }, words, iconButton("trash", t("home.remove"), dismiss));
}

/** @param {string} game */
function cover(game) {
  return h("img", { src: `${folderOf(game)}art/cover.svg`, alt: "", width: 400, height: 260 });
}

/**
 * @param {Listed} table
 * @param {Record<string, GameFacts>} games
 */
async function itemFor(table, games) {
  const { title } = games[table.game];
  const { nameOf } = await loadDefaultNames(folderOf(table.game));
  const remove = async () =>
    (await (table.remove?.() ?? leaveTable(/** @type {Snapshot} */ (table)))) && refresh();
  const names = table.seats.filter(({ kind }) => kind !== "open").map(nameOf);
  const when = table.changed_at ? dateAndTime(table.changed_at * 1000) : t("home.ended");
  return h(
    "li",
    { class: "line" },
    bareButton(
      { class: "line resume", onclick: () => go(tablePath(table.id)) },
      cover(table.game),
      h("span", {}, h("b", {}, title), h("span", {}, listed(names)), h("small", {}, when)),
      icon("play"),
    ),
    iconButton("trash", t("home.remove"), attempt(remove)),
  );
}
