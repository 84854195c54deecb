// Saves the backup, from the history's page or from the home page's offer, and restores one.

import { Refused } from "../../base/refusals.js";
import { addGames } from "../../device/history-store.js";
import { wholeGames } from "../../device/kept-games.js";
import { newPlayer, players, roster, saveRoster } from "../../device/players.js";
import { addProgress, deleteProgress, progress } from "../../device/progress.js";
import { merged, withId, withOwnFaces, withProfiles } from "../../device/roster.js";
import { h } from "../../dom/dom.js";
import { loadFaces } from "../../play/faces.js";
import { gameFacts } from "../../play/game-loader.js";
import { download } from "../../play/record-files.js";
import { listed, loadText, t } from "../../text/text.js";
import { tell, toast } from "../../widgets/notices.js";
import { Damaged, readBackup, writeBackup } from "./backup-file.js";
import { askOwner, askWhoIsWho } from "./whose-backup.js";

/** @returns {Promise<IDBValidKey[]>} the ids of the damaged games, which it leaves out */
export async function backUp() {
  const [facts] = await Promise.all([gameFacts(), loadText("shared", "-pages")]);
  const { games, damaged } = await wholeGames(Object.keys(facts));
  const people = roster().map((player) => ({ ...player, progress: progress(player) }));
  download(writeBackup({ games, players: people }), "crocgames-history");
  const saved = t("backup.saved", { count: games.length });
  if (!damaged.length) toast(saved, "news");
  else tell(t("backup.left_out", { count: damaged.length }), h("p", {}, saved));
  return damaged;
}

/**
 * @param {File} file
 * @param {() => Promise<void>} redraw
 */
export async function restore(file, redraw) {
  const names = Object.keys(await gameFacts());
  try {
    const backup = await readBackup(file, names);
    const plan = await planFor(backup, names);
    if (!plan) return void toast(t("backup.unchanged"), "news");
    const games = backup.games.map((game) => withProfiles(plan.players, game));
    const before = players();
    // The players come first, since a game whose players are unknown counts for the first one.
    const isWhole = await plan.restorePlayers();
    const count = await addGames(games, (await wholeGames(names)).damaged);
    // One who had no name here and has one now is new to whoever reads this.
    const arrived = players().filter(({ id, name }) => withId(before, id)?.name !== name);
    const newcomers = arrived.length > 0 && arrived.map((await loadFaces()).nameOf);
    await redraw();
    const known = games.length - count;
    tell(t(isWhole ? "backup.restored" : "backup.no_room"), [
      !isWhole && h("p", {}, t("backup.no_room.text")),
      h("p", {}, t("backup.added", { count })),
      known > 0 && h("p", {}, t("backup.known", { count: known })),
      isWhole && newcomers && h("p", {}, t("backup.players", { names: listed(newcomers) })),
    ]);
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    tell(t("backup.refused"), [h("p", {}, error.message), h("p", {}, t("backup.unchanged"))]);
  }
}

/**
 * Whose the backup's games are, and how its players join this device's. Nothing changes yet.
 * @param {import("./backup-file.js").Backup} backup
 * @param {string[]} known the games that there are
 * @returns {Promise<{players: Player[], restorePlayers: () => Promise<boolean>} | undefined>}
 */
async function planFor({ games, players: arriving, progress: earned = {} }, known) {
  if (arriving) {
    const answers = await askWhoIsWho(arriving, games, known);
    return answers && { players: arriving, restorePlayers: () => join(arriving, answers) };
  }
  const owner = await askOwner();
  if (!owner) return;
  // Games that name no player are the first one's already.
  const heirs = owner.inherits === undefined ? [{ ...owner, inherits: owner.name }] : [];
  return { players: heirs, restorePlayers: async () => addProgress(owner, earned) };
}

/**
 * @param {(Player & {progress: Progress})[]} arriving
 * @param {import("../../device/roster.js").Answers} answers
 * @returns {Promise<boolean>} whether what they have earned will outlast a reload
 * @throws {Refused} if there is no room for the players themselves
 */
async function join(arriving, answers) {
  const faces = (await loadFaces()).choices(newPlayer());
  const bare = arriving.map(({ progress: _, ...player }) => player);
  const [before, present] = [roster(), players()];
  const all = withOwnFaces(merged(before, bare, answers), present, faces);
  if (!saveRoster(all)) {
    saveRoster(before);
    throw new Refused({ code: "no_storage" });
  }
  const handOver = (/** @type {Player} */ one, /** @type {Progress} */ earned) =>
    addProgress(withId(all, one.id) ?? one, earned);
  const absorbed = present.filter((one) => !all.some(({ id }) => id === one.id));
  return [
    ...arriving.map((each) => handOver(each, each.progress)),
    ...absorbed.map((each) => handOver(each, progress(each)) && deleteProgress(each, false)),
  ].every(Boolean);
}
