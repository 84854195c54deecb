// Events in plain words.

/** Events that tell nothing worth a line. */
const UNTOLD = ["deal", "draw", "turn", "end"];

/**
 * @param {Game} game
 * @param {Seat[]} seats
 * @param {GameEvent} event
 * @returns {string} empty if there is nothing to tell
 */
export function eventText(game, seats, { type, seat, target, card }) {
  if (UNTOLD.includes(type)) return "";
  const form = [
    type,
    ["play", "replay"].includes(type) && target !== undefined && (target === seat ? "self" : "on"),
    card === null && "unseen",
  ];
  return game.t(`told.${form.filter(Boolean).join(".")}`, {
    name: game.nameOf(seats[seat]),
    target: target === undefined ? "" : game.nameOf(seats[target]),
    card: card ? game.t(`card.${card}`) : "",
  });
}

/** @type {GameParts["describeEvent"]} */
export function describeEvent(game, seats, event) {
  // The log leaves draws out. A replay tells them, since one may be a turning point.
  if (event.type === "draw") return eventText(game, seats, { ...event, type: "fetch" });
  return event.type === "allow" ? "" : eventText(game, seats, event);
}

/**
 * An event as a screen that several people share may show it.
 * @param {GameEvent} event
 */
export function withoutSecret(event) {
  return ["deal", "draw", "fetch", "snatch"].includes(event.type)
    ? { ...event, card: null }
    : event;
}
