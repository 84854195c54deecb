// Saves the backup, from the history's page or from the home page's offer.

import { wholeGames } from "../../device/kept-games.js";
import { players } from "../../device/players.js";
import { progress } from "../../device/progress.js";
import { h } from "../../dom/dom.js";
import { gameFacts } from "../../play/game-loader.js";
import { download } from "../../play/record-files.js";
import { loadText, t } from "../../text/text.js";
import { tell, toast } from "../../widgets/notices.js";
import { writeBackup } from "./backup-file.js";

/** @returns {Promise<IDBValidKey[]>} the ids of the damaged games, which it leaves out */
export async function backUp() {
  const [facts] = await Promise.all([gameFacts(), loadText("web/", "pages/")]);
  const { games, damaged } = await wholeGames(Object.keys(facts));
  download(writeBackup({ games, progress: progress(players()[0]) }), "crocgames-history");
  const saved = t("backup.saved", { count: games.length });
  if (!damaged.length) toast(saved, "news");
  else tell(t("backup.left_out", { count: damaged.length }), h("p", {}, saved));
  return damaged;
}
