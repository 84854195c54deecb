// Copies a game that has ended from its table into the history, and earns what was won in it.

import { lazy } from "../base/lazy.js";
import { FINAL } from "../base/refusals.js";
import { awaitedEndings } from "../device/last-seen.js";
import { currentPlayer, playerWith } from "../device/players.js";
import { earn } from "../device/progress.js";
import { localValue } from "../storage/local-value.js";
import { t } from "../text/text.js";
import { api } from "../transports/api.js";
import { toast } from "../widgets/notices.js";
import { refresh } from "../widgets/router.js";
import { loadGame } from "./game-loader.js";

const TABLES_KNOWN = 50;
const RETRY_MS = 5000;

/** @type {() => Promise<typeof import("../device/history-store.js")>} */
const historyStore = lazy("device/history-store.js");

/** As "TABLE ROUND". Otherwise opening its table would bring a deleted game back. */
const copied = localValue("crocgames.copied", /** @type {string[]} */ ([]));
/** The same for games that have ended, until they are in the history. */
const owed = localValue("crocgames.owed", /** @type {string[]} */ ([]));
let copying = Promise.resolve();

/**
 * Copies a finished game into the history. If that fails, it warns once and keeps trying.
 * @param {string} table
 * @param {number} round
 */
export function keepGame(table, round) {
  const ending = `${table} ${round}`;
  if (isCopied(table, round)) return;
  owed.write([...new Set([ending, ...owed.read()])].slice(0, TABLES_KNOWN));
  /** @type {Api["FinishedGame"] | undefined} held on to, since a rematch takes its place */
  let game;
  let failures = 0;
  const copy = async () => {
    if (isCopied(table, round)) return;
    game ??= await api.finished(table);
    if (await keepFinished(game)) noteCopied(table, round);
  };
  const fail = (/** @type {Refusal} */ { code }) => {
    // A party's host who has gone has the game, and gives it when the two next meet.
    const isSilent = ["not_found", "host_away", "kept_out"].includes(code);
    if (!failures++ && !isSilent) toast(t("history.not_kept"));
    if (FINAL.includes(code)) noteCopied(table, round);
    else setTimeout(begin, RETRY_MS * Math.min(failures, 12));
  };
  const begin = () => (copying = copying.then(copy).catch(fail));
  begin();
}

/**
 * Keeps the games that ended while this device was away, or that it could not keep at the time.
 * @param {Snapshot[]} [unfinished] its tables, if the caller has them already
 * @returns {Promise<boolean>} whether there were any
 */
export async function keepMissedGames(unfinished = []) {
  const before = String(copied.read());
  for (const [table, round] of owed.read().map((ending) => String(ending).split(" "))) {
    keepGame(table, Number(round));
  }
  const looking = awaitedEndings().map(async ({ id, round }) => {
    if (isCopied(id, round)) return;
    const table = unfinished.find((each) => each.id === id) ?? (await look(id, round));
    if (table?.status === "over") keepGame(id, table.round);
    else if (table && table.round > round) keepGame(id, table.round - 1);
  });
  await Promise.all(looking).then(whenKept);
  return String(copied.read()) !== before;
}

/**
 * For a page that shows what has been earned: it is drawn again if a missed game adds to that.
 * @param {HTMLElement} page
 */
export function withMissedGames(page) {
  keepMissedGames().then(async (wereAny) => wereAny && page.isConnected && refresh());
  return page;
}

/** Resolves when no game is on its way into the history. */
export function whenKept() {
  return copying;
}

/**
 * @param {Api["FinishedGame"]} game
 * @returns {Promise<boolean>} whether what it earned is saved too
 */
export async function keepFinished(game) {
  const own = game.players.filter(({ yours }) => yours);
  if (!own.length || game.tutorial) return true;
  const duels = game.players.length === 2 && game.players[1].level && (await loadGame(game.game));
  const isSaved = earn(playerWith(own[0].profile) ?? currentPlayer(), {
    ladder: (duels && (await duels.opponent?.())?.levelsBeaten(duels, game)) || [],
  });
  await (await historyStore()).addGames([{ ...game, ended: Date.now() }]);
  return isSaved;
}

/**
 * @param {string} id
 * @param {number} round
 */
function look(id, round) {
  return api.look(id, true, true).catch((error) => {
    if (FINAL.includes(error.code)) noteCopied(id, round);
  });
}

/**
 * @param {string} table
 * @param {number} round
 */
function isCopied(table, round) {
  return copied.read().some((ending) => roundAt(table, ending) >= round);
}

/**
 * @param {string} table
 * @param {number} round
 */
function noteCopied(table, round) {
  const isLeft = (/** @type {string} */ ending) => !(roundAt(table, ending) <= round);
  copied.write([`${table} ${round}`, ...copied.read().filter(isLeft)].slice(0, TABLES_KNOWN));
  owed.write(owed.read().filter(isLeft));
}

/**
 * The round in a "TABLE ROUND" entry, or NaN if the entry is for another table.
 * @param {string} table
 * @param {string} ending
 */
function roundAt(table, ending) {
  const [id, round] = String(ending).split(" ");
  return id === table ? Number(round) : Number.NaN;
}
