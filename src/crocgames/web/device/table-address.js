// Where a table is for this tab. A big screen must never be led to its owner's hand.

const KEY = "crocgames.big-screen";

/** The table that this tab last showed as a big screen. */
let onBigScreen = "";
try {
  onBigScreen = sessionStorage.getItem(KEY) ?? "";
} catch {
  // Known until the next reload only.
}

/**
 * @param {string} id
 * @param {boolean} bigScreen
 */
export function noteVisit(id, bigScreen) {
  if (!bigScreen && id !== onBigScreen) return;
  onBigScreen = bigScreen ? id : "";
  try {
    sessionStorage.setItem(KEY, onBigScreen);
  } catch {
    // As above.
  }
}

/** @param {string} id */
export function tablePath(id) {
  return id === onBigScreen ? `t/${id}/tv` : `t/${id}`;
}
