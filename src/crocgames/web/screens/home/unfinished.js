// The home page's list of this device's unfinished games. Those in which it is its turn come first.

import { FINAL } from "../../base/refusals.js";
import { awaitedEnding, awaitedEndings, lastSeen, noteSeen } from "../../device/last-seen.js";
import { tablePath } from "../../device/table-address.js";
import { isYourTurn, showBadge } from "../../device/turn-badge.js";
import { icon, loadStyles } from "../../dom/art.js";
import { fill, h, set } from "../../dom/dom.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { loadGameFaces } from "../../play/faces.js";
import { folderOf } from "../../play/game-loader.js";
import { hasRemotePlayers } from "../../play/seats.js";
import { localValue } from "../../storage/local-value.js";
import { dateAndTime, listed, t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { can, transportOf } from "../../transports/transport.js";
import { bareButton, button, iconButton } from "../../widgets/controls.js";
import { expiryNote } from "../../widgets/expiry-note.js";
import { attempt } from "../../widgets/notices.js";
import { go, refresh } from "../../widgets/router.js";
import { leaveTable } from "../lobby/player-list.js";

/** @typedef {import("./parties.js").Listed & Partial<Snapshot>} Listed */

/** The rest are folded away, so that the games beneath stay in sight. */
const IN_SIGHT = 3;
const IN_SIGHT_ON_A_PHONE = 2;
const PHONE = "(max-width: 56em)";
const MOST_FACES = 2;
/** How often a server is asked, while someone on another device may move. */
const ASKING_MS = 10_000;

/** The damaged tables that have been taken off the list. They cannot be left as others are. */
const dismissed = localValue("crocgames.dismissed", /** @type {string[]} */ ([]));

/**
 * Fills the section, and keeps it true for as long as it is on the screen.
 * @param {HTMLElement} section
 * @param {Record<string, GameFacts>} games
 * @param {Listed[]} [parties] as this device remembers them, for which it needs no Python
 */
export async function listUnfinished(section, games, parties = []) {
  const list = new UnfinishedGames(games, parties);
  await loadStyles("web/screens/home/unfinished.css");
  // It follows its games even while it has none to show, and the section must then take no room.
  fill(section, list);
  return list.start();
}

class UnfinishedGames extends HTMLElement {
  /** @type {{tables: Listed[], damaged: string[], isWaiting?: boolean}} */
  #state = { tables: [], damaged: [] };
  #isUnfolded = false;
  #drawn = "";
  #asked = 0;
  #leaving = new AbortController();

  /**
   * @param {Record<string, GameFacts>} games
   * @param {Listed[]} parties
   */
  constructor(games, parties) {
    super();
    this.games = games;
    this.parties = parties;
  }

  async start() {
    // Otherwise a game would seem to be lost while the app is starting.
    await this.#show({ isWaiting: Boolean(awaitedEnding()) });
    try {
      return await this.#ask();
    } catch (error) {
      await this.#show({ isWaiting: false });
      throw error;
    }
  }

  connectedCallback() {
    this.#leaving = new AbortController();
    const options = { signal: this.#leaving.signal };
    // If it fails, the list stays as it is until the next time.
    const ask = () => this.#ask().catch(() => {});
    // Out of sight too, for the badge. The browser then slows the timer down.
    const timer = setInterval(
      () => can().seatGuests && this.#state.tables.some(mayChange) && ask(),
      ASKING_MS,
    );
    options.signal.onabort = () => clearInterval(timer);
    document.addEventListener("visibilitychange", () => document.hidden || ask(), options);
    addEventListener("pageshow", ({ persisted }) => persisted && ask(), options);
    addEventListener("online", ask, options);
    matchMedia(PHONE).addEventListener("change", () => this.#show({}), options);
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  async #ask() {
    const asked = ++this.#asked;
    /** @param {Listed[]} tables */
    const show = (tables) =>
      asked === this.#asked ? this.#show({ tables, damaged, isWaiting: false }) : undefined;
    const [unfinished, damaged] = await Promise.all([
      api.unfinished(),
      api.damaged().then((ids) => ids.filter((id) => !dismissed.read().includes(id))),
    ]);
    const gone = awaitedEndings().filter(({ id }) => !unfinished.some((each) => each.id === id));
    const own = gone.filter(({ id }) => transportOf(id) === transportOf() && !damaged.includes(id));
    const ended = await Promise.all(own.map(({ id }) => unseenEnding(id)));
    // A game on this device alone was left as it ended, and is news only until the next is begun.
    const news = ended.flat().filter((each) => each.id === awaitedEnding() || wasShared(each));
    const tables = [...news, ...unfinished];
    // A table's screen may have taken over meanwhile, and knows better.
    if (!this.#leaving.signal.aborted) showBadge(tables.filter(isYourTurn).map(({ id }) => id));
    await show(tables);
    // A party's host may be slow to answer, or gone, so the list does not wait for her.
    const party = gone.find(
      ({ id }) => id === awaitedEnding() && transportOf(id) !== transportOf(),
    );
    if (party) unseenEnding(party.id).then((more) => show([...more, ...tables]), Boolean);
    return tables;
  }

  /** @param {{tables?: Listed[], damaged?: string[], isWaiting?: boolean}} changes */
  async #show(changes) {
    const state = { ...this.#state, ...changes };
    this.#state = state;
    const { damaged, isWaiting } = state;
    // A party keeps its own way of being removed.
    const byId = new Map(this.parties.map((party) => [party.id, party]));
    for (const table of state.tables)
      byId.set(table.id, { ...table, remove: byId.get(table.id)?.remove });
    const tables = [...byId.values()].sort((a, b) => urgency(b) - urgency(a));
    const items = await Promise.all(tables.map((each) => itemFor(each, this.games)));
    if (state !== this.#state) return;
    const all = [...items, ...damaged.map(damagedItem)];
    const room = matchMedia(PHONE).matches ? IN_SIGHT_ON_A_PHONE : IN_SIGHT;
    // Drawing the same again would take a button from under a finger.
    const drawn = JSON.stringify([all.map((item) => item.outerHTML), isWaiting, room]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const height = this.offsetHeight;
    const inSight = h("ul");
    const folded = tables.slice(room);
    const more = button("next", t("home.more", { count: all.length - room }), () => fold(true), {
      class: folded.some(isYourTurn) ? "more your-turn" : "more",
      "data-key": "more-games",
    });
    const fold = (/** @type {boolean} */ toggles) => {
      if (toggles) this.#isUnfolded = !this.#isUnfolded;
      fill(inSight, this.#isUnfolded ? all : all.slice(0, room));
      set(more, { "aria-expanded": this.#isUnfolded });
    };
    fold(false);
    fill(
      this,
      (all.length > 0 || isWaiting) &&
        h("div", { class: "line" }, h("h2", {}, t("home.unfinished")), all.length > room && more),
      all.length > 0 && [inSight, expiryNote(Object.values(this.games)[0])],
      isWaiting && h("progress", { "aria-label": t("home.unfinished") }),
    );
    this.parentElement?.toggleAttribute("hidden", !this.hasChildNodes());
    if (height) holdBriefly(this);
  }
}

customElements.define("unfinished-games", UnfinishedGames);

/** Whether anything can happen at it without this device. @param {Listed} table */
function mayChange({ seats, yours = [], status }) {
  return status === "waiting" || hasRemotePlayers({ seats, yours });
}

/** @param {Listed} table */
function urgency(table) {
  if (isYourTurn(table)) return 3;
  if (hasEnded(table)) return 2;
  // A party is going on now, if at all.
  return table.remove ? 1 : 0;
}

/** Only the list of unfinished games has times. @param {Listed} table */
function hasEnded(table) {
  return !table.changed_at;
}

/**
 * A game that ended while this device was away from it, so that it still learns who won.
 * @param {string} id
 */
async function unseenEnding(id) {
  const table = await api.look(id, true, true).catch((error) => {
    if (!FINAL.includes(error.code)) throw error;
  });
  if (table?.status === "over") return [table];
  // One that is only too old to be listed may still end.
  if (!table || id === awaitedEnding()) noteSeen(id, { round: null });
  return [];
}

/** It was looked at as an onlooker, so it does not say which seats were here. @param {Snapshot} table */
function wasShared({ id, seats }) {
  return seats.filter(({ kind }) => kind === "person").length > lastSeen(id).players.length;
}

/** @param {string} id */
function damagedItem(id) {
  const dismiss = () => {
    dismissed.write([...dismissed.read(), id]);
    refresh();
  };
  const words = h("p", { class: "resume damage" }, t("error.damaged"));
  return h("li", {}, words, iconButton("trash", t("home.remove"), dismiss));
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
  const { id, game, seats, yours = [], changed_at: changedAt } = table;
  const { face, nameOf } = await loadGameFaces(game);
  const remove = async () =>
    (await (table.remove?.() ?? leaveTable(/** @type {Snapshot} */ (table)))) && refresh();
  const seated = seats.filter(({ kind }) => kind !== "open");
  // People elsewhere tell one game from the next, and bots do so least.
  const rank = (/** @type {Seat} */ seat) =>
    seat.kind === "bot" ? 2 : Number(yours.some((own) => seats[own] === seat));
  const pictured = [...seated].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_FACES);
  const isTurn = isYourTurn(table);
  const when = changedAt ? dateAndTime(changedAt * 1000) : t("home.ended");
  return h(
    "li",
    { class: isTurn && "your-turn", "data-table": id },
    bareButton(
      { class: "resume", "data-key": `resume-${id}`, onclick: () => go(tablePath(id)) },
      h(
        "span",
        { class: "game-picture", role: "img", "aria-label": games[game].title },
        cover(game),
        h(
          "span",
          { class: "who" },
          pictured.map(({ avatar }) => face(avatar)),
        ),
        (isTurn || hasEnded(table)) && h("i", { class: "sign" }, icon(isTurn ? "play" : "trophy")),
      ),
      h(
        "span",
        { class: "words" },
        isTurn && h("b", {}, t("turn.yours")),
        h("span", { class: "clipped" }, listed(seated.map(nameOf))),
        !isTurn && h("small", {}, when),
      ),
    ),
    iconButton("trash", t("home.remove"), attempt(remove), { "data-key": `remove-${id}` }),
  );
}
