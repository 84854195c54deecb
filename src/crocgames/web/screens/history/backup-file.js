// The file that holds a device's whole history. docs/formats.md describes it.

import { faultOf } from "../../device/kept-games.js";
import { isListOf, isObject, isObjectOf, isPlayer, isText } from "../../device/soundness.js";
import { BACKUP_KIND, startsAsBackup } from "../../play/record-files.js";
import { t } from "../../text/text.js";

/**
 * @typedef {object} Backup
 * @property {KeptGame[]} games
 * @property {(Player & {progress: Progress})[]} [players]
 * @property {Progress} [progress] in format 1, which knew no players
 */

const FORMAT = 2;
const MOST_PLAYERS = 1000;
/** Some 50,000 games. */
const MOST_MEGABYTES = 200;

/** Its message names the cause, in the player's language. */
export class Damaged extends Error {}

/** @param {Backup} backup */
export function writeBackup(backup) {
  const head = JSON.stringify({
    kind: BACKUP_KIND,
    format: FORMAT,
    checksum: checksum(backup),
    players: backup.players,
  });
  const games = backup.games.map((game) => JSON.stringify(game)).join(",\n");
  return new Blob([head.slice(0, -1), ',"games":[\n', games, "\n]}\n"], {
    type: "application/json",
  });
}

/**
 * @param {Blob} file
 * @param {string[]} known the games that there are
 * @returns {Promise<Backup>}
 */
export async function readBackup(file, known) {
  if (file.size > MOST_MEGABYTES * 1e6) throw damaged("size", { most: MOST_MEGABYTES });
  const data = parse(await textOf(file));
  if ((data?.[0] ?? data)?.moves) throw damaged("one_game");
  if (data?.kind !== BACKUP_KIND) throw damaged("other_file");
  if (data.format > FORMAT) throw damaged("newer");
  const { games, players, progress } = data;
  const isProgress = (/** @type {Json} */ all) => isObjectOf(all, (kind) => isListOf(kind, isText));
  const isWithProgress = (/** @type {Json} */ each) => isPlayer(each) && isProgress(each.progress);
  const isOld = data.format === 1;
  const backup = isOld ? { games, progress } : { games, players };
  const isSound = {
    format: isOld || data.format === FORMAT,
    games: Array.isArray(games),
    progress: !isOld || isProgress(progress),
    players: isOld || (isListOf(players, isWithProgress) && players.length <= MOST_PLAYERS),
  };
  for (const [field, sound] of Object.entries(isSound)) {
    if (!sound) throw damaged("field", { field });
  }
  for (const [index, game] of games.entries()) {
    const field = faultOf(game);
    if (field) throw damaged("game", { number: index + 1, field });
    if (!known.includes(game.game))
      throw damaged("unknown", { number: index + 1, name: game.game });
  }
  if (!hasChecksum(backup, data.checksum)) throw damaged("changed");
  return backup;
}

/**
 * @param {string} cause
 * @param {Record<string, string | number>} [values]
 */
function damaged(cause, values) {
  return new Damaged(t(`backup.cause.${cause}`, values));
}

/**
 * Unlike `file.text()`, a reader follows the byte order mark that an editor may have added.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(damaged("unreadable"));
    reader.readAsText(file);
  });
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged(startsAsBackup(text) ? "cut_short" : "other_file");
  }
}

/**
 * @param {Backup} backup
 * @param {unknown} claimed
 */
function hasChecksum(backup, claimed) {
  try {
    return checksum(backup) === claimed;
  } catch {
    return false; // It is nested too deeply to be written out.
  }
}

/**
 * 32-bit FNV-1a, since `crypto.subtle` is missing over plain HTTP. Keys are sorted and there is no
 * white space, so a file that an editor has laid out afresh still agrees.
 * @param {Backup} backup
 */
function checksum(backup) {
  const text = JSON.stringify(backup, (_, value) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  ).normalize();
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
