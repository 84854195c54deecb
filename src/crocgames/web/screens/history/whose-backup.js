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
  const answers = new Map();
  for (const { player, isHere, candidates } of inDoubt(roster(), arriving)) {
    const played = isHere
      ? playedBy(roster(), player.id, (await listGames(known)).games)
      : playedBy(
          arriving,
          player.id,
          theirGames.map((game) => ({ ...game, rounds: 0 })),
        );
    const earned = isHere ? progress(player) : arriving.find((one) => one === player)?.progress;
    const free = candidates.filter(({ id }) => ![...answers.values()].includes(id));
    if (!free.length || !(played.length || Object.keys(earned ?? {}).length)) continue;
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
