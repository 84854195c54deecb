// What a full scene earns for a player's crocodile. Each outfit is named after its scene's habitat.

import { chosen, playerWith } from "../../device/players.js";
import { earned } from "../../device/progress.js";

/**
 * @param {Player} [player]
 * @returns {string | undefined}
 */
export function outfitOf(player) {
  return player && earned(player, "outfits").find((outfit) => outfit === chosen(player, "outfit"));
}

/** Only a player's own device knows it. @param {Seat} seat */
export function outfitAt({ profile }) {
  return outfitOf(playerWith(profile));
}
