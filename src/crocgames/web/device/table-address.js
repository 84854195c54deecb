// A table's address for this tab. A big screen stays on /tv, so it never shows its owner's hand.

import { tabValue } from "../storage/local-value.js";

/** The table that this tab last showed as a big screen. */
const onBigScreen = tabValue("crocgames.big-screen");

/**
 * @param {string} id
 * @param {boolean} bigScreen
 */
export function noteVisit(id, bigScreen) {
  if (bigScreen || id === onBigScreen.read()) onBigScreen.write(bigScreen ? id : "");
}

/** @param {string} id */
export function tablePath(id) {
  return id === onBigScreen.read() ? `t/${id}/tv` : `t/${id}`;
}
