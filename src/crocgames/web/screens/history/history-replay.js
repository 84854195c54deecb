// The replay of a game from the history.

import { roundsOf } from "../../device/history-store.js";
import { recordFile } from "../../play/record-files.js";
import { t } from "../../text/text.js";
import { iconButton } from "../../widgets/controls.js";
import { go } from "../../widgets/router.js";
import { replayScreen } from "../replay/replay-screen.js";

/** @param {string} id */
export default async function historyReplay(id) {
  const record = recordFile(await roundsOf(id));
  return replayScreen(record, 0, { back: iconButton("back", t("history"), () => go("history")) });
}
