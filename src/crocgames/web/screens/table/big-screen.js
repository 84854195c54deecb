// What only a TV has. No other screen loads it.

import { loadStyles } from "../../dom/art.js";
import { whenAudible } from "../../sound/sound.js";
import { preferences } from "../../storage/preferences.js";
import { t } from "../../text/text.js";
import { button } from "../../widgets/controls.js";
import { BigWaitingRoom } from "../lobby/big-waiting-room.js";
import { Invitation } from "../lobby/invitation.js";

/**
 * @param {Game} game
 * @param {Snapshot} table
 */
export async function bigScreenExtras(game, table) {
  const sheets = ["web/styles/big-screen.css", "web/styles/big-waiting-room.css"];
  await Promise.all(sheets.map(loadStyles));
  return {
    room: new BigWaitingRoom(game),
    invitation: Invitation.to(game, table, true),
    soundPrompt: !preferences.muted && soundPrompt(),
  };
}

/** A browser makes no sound before a first tap. Any tap will do, so the button only asks for one. */
function soundPrompt() {
  const attributes = { class: "primary", "data-key": "unlock-sound" };
  const prompt = button("sound", t("sound.unlock"), () => {}, attributes);
  whenAudible().then(() => prompt.remove());
  return prompt;
}
