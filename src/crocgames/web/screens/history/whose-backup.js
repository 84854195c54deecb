// Asks who is who before a restore, since players who were merged cannot be parted again.

import { listGames } from "../../device/kept-games.js";
import { players, roster } from "../../device/players.js";
import { progress } from "../../device/progress.js";
import { inDoubt, playedBy } from "../../device/roster.js";
import { h } from "../../dom/dom.js";
import { loadFaces } from "../../play/faces.js";
import { faceButtons } from "../../play/seat-choices.js";
import { t } from "../../text/text.js";
import { dialog } from "../../widgets/notices.js";

/**
 * A backup of the first format is one player's, and does not say whose.
 * @returns {Promise<Player | undefined>} nobody if the question was dismissed
 */
export async function askOwner() {
  const all = players();
  if (all.length === 1) return all[0];
  const id = await ask(t("backup.whose"), null, all, false);
  return all.find((player) => player.id === id);
}

/**
 * About each player who has no name but something to lose.
 * @param {(Player & {progress: Progress})[]} arriving
 * @param {KeptGame[]} theirGames
 * @param {string[]} known the games that there are
 * @returns {Promise<import("../../device/roster.js").Answers | undefined>} none if one was dismissed
 */
export async function askWhoIsWho(arriving, theirGames, known) {
  const here = roster();
  const doubts = inDoubt(here, arriving);
  const answers = new Map();
  if (!doubts.length) return answers;
  const { games } = await listGames(known);
  const theirSummaries = theirGames.map((game) => ({ ...game, rounds: 0 }));
  const hasSomething = (/** @type {Player} */ player) => {
    const theirs = arriving.find((one) => one === player);
    const played = theirs
      ? playedBy(arriving, player.id, theirSummaries)
      : playedBy(here, player.id, games);
    return played.length > 0 || Object.keys(theirs?.progress ?? progress(player)).length > 0;
  };
  const isPaired = (/** @type {Player} */ { id }) =>
    answers.get(id) || [...answers.values()].includes(id);
  for (const { player, isHere, candidates } of doubts) {
    const free = candidates.filter((one) => !isPaired(one) && (one.name || hasSomething(one)));
    if (!free.length || !hasSomething(player)) continue;
    const words = h("p", {}, t(isHere ? "backup.who.here" : "backup.who.there"));
    const about = [(await loadFaces()).face(player), words];
    const id = await ask(t("backup.who"), about, free, t("backup.who.nobody"));
    if (id === undefined) return;
    answers.set(player.id, id);
  }
  return answers;
}

/**
 * @param {string} title
 * @param {Child} about
 * @param {Player[]} offered
 * @param {string | false} otherwise the label for none of them, whose ID is ""
 */
async function ask(title, about, offered, otherwise) {
  const faces = await loadFaces();
  /** @type {string | undefined} */
  let answer;
  const content = (/** @type {() => void} */ close) => {
    const choose = (/** @type {Player | undefined} */ player) => {
      answer = player?.id ?? "";
      close();
    };
    return [about, faceButtons(faces, offered, choose, { otherwise })];
  };
  await dialog(title, content, "seat-dialog");
  return answer;
}
