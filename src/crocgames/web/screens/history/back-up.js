// Saves the backup, from the history's page or from the home page's offer.

import { h } from "../../common/dom.js";
import { gameFacts } from "../../common/game-loader.js";
import { tell, toast } from "../../common/notices.js";
import { progress } from "../../common/progress.js";
import { download } from "../../common/record-files.js";
import { loadText, t } from "../../common/text.js";
import { writeBackup } from "./backup-file.js";
import { wholeGames } from "./kept-games.js";

/** @returns {Promise<IDBValidKey[]>} the ids of the damaged games, which it leaves out */
export async function backUp() {
  const [facts] = await Promise.all([gameFacts(), loadText("web/", "pages/")]);
  const { games, damaged } = await wholeGames(Object.keys(facts));
  download(writeBackup({ games, progress: progress() }), "crocgames-history");
  const saved = t("backup.saved", { count: games.length });
  if (!damaged.length) toast(saved, "news");
  else tell(t("backup.left_out", { count: damaged.length }), h("p", {}, saved));
  return damaged;
}
