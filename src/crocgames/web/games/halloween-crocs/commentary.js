// What is said aloud. Speech is slower than play, so it passes over the small events.

import { isThief } from "./cards.js";

/** How many ways there are to say each thing. */
const WORDINGS = 2;

/** @type {Map<string, number>} */
const timesSaid = new Map();

/**
 * Whether to tell someone who plays alone of an event. They know what they chose themselves.
 * @param {GameEvent} event
 * @param {number} own their seat
 */
export function isNews({ type, seat }, own) {
  if (type === "allow") return false;
  return seat !== own || ["skip", "snatch", "fetch"].includes(type);
}

/**
 * A big screen's words for an event.
 * @param {Game} game
 * @param {Seat[]} seats
 * @param {GameEvent} event
 * @returns {string} empty if there is nothing to say
 */
export function commentary(game, seats, { type, seat, target, card }) {
  const isPlayed = type === "play" || type === "replay";
  const isPerson = seats[seat]?.kind === "person" && !seats[seat].stand_in;
  const topic = Object.entries({
    theft: isPlayed && isThief(game, card),
    apple: isPlayed && card === "apple",
    snatch: isPlayed && card === "frankenstein",
    reverse: isPlayed && card === "bat",
    cure: isPlayed && card === "zombie",
    block: type === "block",
    skip: type === "skip",
    turn: type === "turn" && isPerson,
  }).find(([, applies]) => applies)?.[0];
  if (!topic) return "";
  const times = timesSaid.get(topic) ?? 0;
  timesSaid.set(topic, times + 1);
  return game.t(`say.${topic}.${times % WORDINGS}`, {
    name: game.nameOf(seats[seat]),
    target: target === undefined ? "" : game.nameOf(seats[target]),
    card: card ? game.t(`card.${card}`) : "",
  });
}
