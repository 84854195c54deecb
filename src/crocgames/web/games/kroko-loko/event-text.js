// How a turn ended, in plain words.

/** @type {Record<string, string>} the key of each event's text, by its type or the die's face */
const TOLD = {
  keep: "kept",
  miss: "missed",
  leave: "left",
  steal: "stole",
  no_victim: "stole_nothing",
  toothache: "had_toothache",
};

/** @type {GameParts["describeEvent"]} */
export function describeEvent(game, seats, { type, seat, face, victim = seat }) {
  const key = TOLD[type === "die" ? face : type];
  if (!key) return "";
  return game.t(key, { name: game.nameOf(seats[seat]), victim: game.nameOf(seats[victim]) });
}
