// What `gentle` is told of the people whom it is about to play.

import { playerWith } from "../../device/players.js";
import { earningsOf } from "../../play/earnings.js";
import { memories, recentMemory } from "./memory.js";

/** @type {GrowingBot["weakestMemory"]} */
export async function weakestMemory(game, profiles) {
  const known = profiles.flatMap((profile) => playerWith(profile) ?? []);
  // A visitor may be the child.
  if (!known.length || known.length < profiles.length) return undefined;
  const all = await Promise.all(known.map((player) => earningsOf(player, game.name)));
  return Math.min(...all.map(({ played }) => recentMemory(memories(played))));
}
