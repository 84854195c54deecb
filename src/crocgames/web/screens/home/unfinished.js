// The home page's list of this device's unfinished games.

import { FINAL } from "../../base/refusals.js";
import { awaitedEnding, noteSeen } from "../../device/last-seen.js";
import { tablePath } from "../../device/table-address.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { folderOf } from "../../play/game-loader.js";
import { localValue } from "../../storage/local-value.js";
import { loadDefaultNames } from "../../text/default-names.js";
import { dateAndTime, listed, t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { transportOf } from "../../transports/transport.js";
import { bareButton, iconButton } from "../../widgets/controls.js";
import { expiryNote } from "../../widgets/expiry-note.js";
import { attempt } from "../../widgets/notices.js";
import { go, refresh } from "../../widgets/router.js";
import { leaveTable } from "../lobby/player-list.js";

/** @typedef {import("./parties.js").Listed} Listed */

/** The damaged tables that have been taken off the list. They cannot be left as others are. */
const dismissed = localValue("crocgames.dismissed", /** @type {string[]} */ ([]));

/**
 * @param {HTMLElement} section
 * @param {Record<string, GameFacts>} games
 * @param {Listed[]} [parties] as this device remembers them, for which it needs no Python
 */
export async function listUnfinished(section, games, parties = []) {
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
