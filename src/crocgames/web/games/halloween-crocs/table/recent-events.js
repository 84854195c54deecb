// What each seat did last, and how it feels about what has happened to it since.

import { isThief } from "../cards.js";

const ACTS = ["play", "replay", "discard", "pass", "block", "skip"];

export class RecentEvents {
  /** @type {Map<number, GameEvent>} by seat */
  acts = new Map();
  /** @type {Map<number, Mood>} by seat, until its next turn */
  moods = new Map();

  /** @type {(game: Game, event: GameEvent) => void} */
  note(game, event) {
    const { type, seat, target, card } = event;
    const { moods } = this;
    if (ACTS.includes(type)) this.acts.set(seat, event);
    if (["play", "discard", "pass"].includes(type)) moods.delete(seat);
    const isAimed = target !== undefined && target !== seat;
    if (type === "skip") moods.set(seat, "sulk");
    if (type === "cure") moods.set(seat, "cheer");
    if (type === "block") {
      for (const [thief, act] of this.acts) {
        if (act.target === seat && moods.get(thief) === "gloat") moods.set(thief, "sulk");
      }
      moods.set(seat, "gloat");
    }
    if (!isAimed) return;
    moods.set(seat, "gloat");
    moods.set(target, ACTS.includes(type) && isThief(game, card) ? "wince" : "sulk");
  }
}
