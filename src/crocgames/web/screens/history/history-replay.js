// The replay of a game from the history.

import { roundsOf } from "../../device/history-store.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { iconButton } from "../../widgets/controls.js";
import { go } from "../../widgets/router.js";
import { loadForReplay, ReplayScreen } from "../replay/replay-screen.js";

/** @param {string} id */
export default async function historyReplay(id) {
  const record = new Blob([JSON.stringify(await roundsOf(id))]);
  const round = await api.replay(record);
  const back = iconButton("back", t("history"), () => go("history"));
  const game = await loadForReplay(round.game);
  return new ReplayScreen(game, record, 0, round, undefined, false, back);
}
