// How a turn ended, in plain words.

/** @type {Record<string, string>} the key of each event's text, by its type */
const TOLD = {
  keep: "kept",
  miss: "missed",
  leave: "left",
  steal: "stole",
  no_victim: "stole_nothing",
};

/** @type {GameParts["describeEvent"]} */
export function describeEvent(game, seats, { type, seat, face, victim = seat }) {
  const key = face === "toothache" ? "had_toothache" : TOLD[type];
  if (!key) return "";
  return game.t(key, { name: game.nameOf(seats[seat]), victim: game.nameOf(seats[victim]) });
}
