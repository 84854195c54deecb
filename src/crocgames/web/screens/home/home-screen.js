// The two games, and this device's unfinished ones.

import { loaded } from "../../base/files.js";
import { isApp } from "../../base/site.js";
import { countGames } from "../../device/history-store.js";
import { currentPlayer } from "../../device/players.js";
import { icon, loadStyles } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { earningsOf } from "../../play/earnings.js";
import { folderOf, gameFacts } from "../../play/game-loader.js";
import { keepMissedGames, whenKept } from "../../play/keep-game.js";
import { recordPicker } from "../../play/record-files.js";
import { canInvite } from "../../play/table-setup.js";
import { toolbar } from "../../play/toolbar.js";
import { loadText, t, translator } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { can } from "../../transports/transport.js";
import { bareButton, button, buttonRow } from "../../widgets/controls.js";
import { go, link } from "../../widgets/router.js";
import { codeForm } from "../lobby/join-forms.js";
import { safekeepingOffer } from "./installing.js";
import { hostParty, loadQuickStart } from "./quick-start.js";
import { cover, listUnfinished } from "./unfinished.js";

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
          liveBadge(() => earningsOf(currentPlayer(), name).then(badge), kept),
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
