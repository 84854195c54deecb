// What is unfinished, who is playing, one way to play each game, and a party. The rest is folded.

import { loaded } from "../../base/files.js";
import { isApp } from "../../base/site.js";
import { countGames } from "../../device/history-store.js";
import { icon, loadStyles } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { gameFacts } from "../../play/game-loader.js";
import { keepMissedGames, whenKept } from "../../play/keep-game.js";
import { playerChoice } from "../../play/player-choice.js";
import { canInvite } from "../../play/table-setup.js";
import { toolbar } from "../../play/toolbar.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { can } from "../../transports/transport.js";
import { button, buttonRow } from "../../widgets/controls.js";
import { dialog } from "../../widgets/notices.js";
import { link } from "../../widgets/router.js";
import { codeForm } from "../lobby/join-forms.js";
import { gameCard } from "./game-card.js";
import { safekeepingOffer } from "./installing.js";
import { partyButton } from "./quick-start.js";
import { listUnfinished } from "./unfinished.js";

export default async function home() {
  const [games] = await Promise.all([gameFacts(), loadStyles("web/styles/home.css")]);
  const unfinished = h("section", { class: "unfinished optional" });
  const missed = missedResults().catch(() => null);
  const parties = isApp ? await loaded(import("./parties.js")) : undefined;
  const listing = missed.then(() => listUnfinished(unfinished, games, parties?.listedParties()));
  const kept = listing.then(keepMissedGames).catch(() => {});
  const names = Object.keys(games);
  const [partyGame] = [...names].sort((a, b) => games[b].players.most - games[a].players.most);
  /** @type {() => Promise<unknown>} */
  const drawCards = () => Promise.all(cards.map(({ draw }) => draw()));
  const [cards, whoPlays] = await Promise.all([
    Promise.all(names.map((name) => gameCard(name, games[name], name !== partyGame))),
    playerChoice(() => drawCards()),
    // The app lists them once Python has started, and whatever it is then asked for says if it cannot.
    can().answerAtOnce ? listing : void listing.catch(() => {}),
  ]);
  await drawCards();
  // Games that ended while this device was away may have earned something.
  kept.then((wereAny) => wereAny && drawCards()).catch(Boolean);
  return h(
    "div",
    { class: "page home" },
    toolbar([h("img", { src: "web/art/icon.svg", alt: "" }), "crocgames"], { leave: null }),
    unfinished,
    await missed,
    parties?.missedAtParties(),
    safekeepingOffer(),
    whoPlays,
    h(
      "div",
      { class: "game-list" },
      cards.map(({ card }) => card),
    ),
    canInvite() &&
      h("section", { class: "party", "data-game": partyGame }, partyButton(partyGame), codeForm()),
    theRest(
      cards.map(({ links }) => links),
      kept,
    ),
    h(
      "footer",
      {},
      isApp && document.createElement("about-the-app"),
      h("p", { class: "credit" }, t("unofficial")),
    ),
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
 * The history comes out of the fold once it holds a game.
 * @param {HTMLElement[]} gamesLinks
 * @param {Promise<unknown>} kept
 */
function theRest(gamesLinks, kept) {
  const count = h("b", { class: "earned optional" });
  const history = link("history", {}, icon("history"), t("history"), count);
  const folded = buttonRow(link("players", {}, icon("person"), t("players")), history);
  const unfold = () => dialog(t("home.rest"), () => [folded, gamesLinks], "the-rest");
  const more = button("plus", t("home.rest"), unfold, {
    "data-key": "more",
    "aria-haspopup": "dialog",
  });
  const showCount = async () => {
    const games = await whenKept().then(countGames);
    if (games && folded.contains(history)) more.before(history);
    fill(count, games || "");
  };
  // The history page says so if storage is blocked.
  for (const wait of [Promise.resolve(), kept]) wait.then(showCount).catch(() => {});
  return buttonRow(more);
}
