// Tells a device what has happened at its table that the board does not show.

import { lazy } from "../../base/lazy.js";
import { lastSeen, noteSeen, wasGivenUp } from "../../device/last-seen.js";
import { fill, find, h } from "../../dom/dom.js";
import { keepGame } from "../../play/keep-game.js";
import { everyone } from "../../play/seats.js";
import { comingRules, rulesSummary } from "../../play/table-rules.js";
import { listed, t } from "../../text/text.js";
import { dismissDialogs, tell, toast, unlessDismissed } from "../../widgets/notices.js";

/** @type {() => Promise<typeof import("./missed-results.js")>} */
const missedResults = lazy("screens/table/missed-results.js");
/** As "TABLE ROUND", since every snapshot says that a game was missed until it is collected. */
let askedAt = "";

/**
 * For a snapshot as it arrives, which may be long before it is shown.
 * @param {Snapshot} before
 * @param {Snapshot} table
 */
export function dismissOutdated(before, table) {
  if (table.played_version > before.played_version) {
    dismissDialogs(".of-move");
    // What waits for a tap would keep the next player from seeing that their time is running.
    if (table.timed_out !== undefined) dismissDialogs(".waits-for-tap");
  }
  if (!table.hosting) dismissDialogs(".rules-form");
  const note = find(document, ".rules-form .in-play");
  const words = table.status === "playing" ? t("rules.begun") : "";
  if (note && note.textContent !== words) fill(note, words);
}

/** @type {(game: Game, table: Snapshot) => void} */
export function tellOfTimeOut(game, { seats, timed_out: seat }) {
  if (seat !== undefined) toast(t("clock.moved", { name: game.nameOf(seats[seat]) }), "news");
}

/**
 * @param {Game} game
 * @param {Snapshot} before the same as the table, on a page that has just been opened
 * @param {Snapshot} table
 * @param {boolean} bigScreen
 */
export function tellNews(game, before, table, bigScreen) {
  tellOfHost(game, before, table);
  tellOfRules(game, before, table, bigScreen);
  if (!bigScreen) tellOfMissed(game, table);
}

/** @type {(game: Game, before: Snapshot, table: Snapshot) => void} */
function tellOfHost(game, before, table) {
  const [was, is] = [before, table].map((each) => everyone(each).find(({ hosts }) => hosts));
  const stays = everyone(table).some(({ player, hosts }) => hosts && player === was?.player);
  const stillPlays = everyone(table).some(({ yours, stand_in: standIn }) => yours && !standIn);
  // A host who has just left needs no news of it.
  if (before.hosting && !table.hosting && !is && !stillPlays) return;
  if (table.hosting !== before.hosting) {
    const other = is ? t("host.is", { name: game.nameOf(is) }) : t("host.back");
    toast(table.hosting ? t("host.you") : other, "news");
  } else if (!table.hosting && is && !stays && isKnown(before, is)) {
    toast(t("host.is", { name: game.nameOf(is) }), "news");
  } else if (!table.hosting && was && !is && isKnown(table, was)) {
    toast(t("host.back"), "news");
  }
}

/** @type {typeof tellNews} */
function tellOfRules(game, before, table, bigScreen) {
  const was = before === table && !bigScreen ? lastSeen(table.id).rules : rulesAsText(before);
  if (!was || was === rulesAsText(table)) return;
  const words = t(table.status === "playing" && table.next_rules ? "rules.later" : "rules.changed");
  // Only a snapshot for someone who has just come has a log. They would miss a passing note.
  const wasAway = !bigScreen && (table.log || document.hidden);
  if (wasAway && !(table.hosting && before !== table)) {
    tell(t("missed.title"), [h("p", {}, words), rulesSummary(game, table, comingRules(table))]);
  } else if (!table.hosting) toast(words, "news");
}

/** @param {Snapshot} table */
function rulesAsText(table) {
  const { options, ...others } = comingRules(table);
  return JSON.stringify([{ ...options, first: 0 }, others]);
}

/**
 * A host who only takes a seat, or gives one up, is no new host.
 * @param {Snapshot} table
 * @param {Seat} seat
 */
function isKnown(table, seat) {
  return everyone(table).some(({ player }) => player === seat.player);
}

/**
 * Whatever this device has missed, also while its page was closed.
 * @param {Game} game
 * @param {Snapshot} table
 */
function tellOfMissed(game, table) {
  const { id, round, status } = table;
  const seen = lastSeen(id);
  const present = everyone(table);
  const players = present
    .filter(({ yours, player }) => yours && !wasGivenUp(id, player))
    .map(({ player, name, avatar }) => ({ player, name, avatar }));
  // The result screen notes that an ending has been seen, once it really has.
  const awaited = status === "playing" || seen.round ? round : null;
  const now = { ...seen, round: awaited, players, rules: rulesAsText(table) };
  if (JSON.stringify(now) !== JSON.stringify(seen)) noteSeen(id, now);

  const hasMovedOn = seen.round && seen.round < round;
  if (hasMovedOn || (table.missed && askedAt !== `${id} ${round}`)) {
    askedAt = `${id} ${round}`;
    unlessDismissed(missedResults())
      .then((loaded) => loaded?.tellMissedResults(game, table))
      .catch(() => {});
  }
  if (hasMovedOn && seen.players.length) keepGame(id, status === "over" ? round : round - 1);
  const lost = seen.players.filter((seat) => !players.some(({ player }) => player === seat.player));
  /** @type {(seat: {player: number}) => boolean} */
  const playsOn = (seat) => present.some((s) => s.player === seat.player && s.kind === "person");
  const moved = lost.filter((seat) => playsOn(seat) && !isBeingTransferred(seat.player));
  const removed = lost.filter(({ player }) => table.removed?.includes(player));
  /** @type {(seats: typeof lost) => Record<string, string | number>} */
  const named = (seats) => ({ names: listed(seats.map((seat) => game.nameOf(seat))) });
  if (moved.length) tell(t("moved.title"), h("p", {}, t("moved.text", named(moved))));
  if (removed.length) tell(t("removed.title"), h("p", {}, t("removed.text", named(removed))));
}

/**
 * Whether this device is showing the link for that player just now.
 * @param {number} player
 */
function isBeingTransferred(player) {
  return Boolean(document.querySelector(`dialog [data-transfers="${player}"]`));
}
