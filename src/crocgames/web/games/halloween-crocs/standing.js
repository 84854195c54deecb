// Where one of this device's players stands on the ladder, and what she may wear.

import { loaded } from "../../base/files.js";
import { addProgress, earned } from "../../device/progress.js";
import { translator } from "../../text/text.js";
import { STARS, standingFrom, UNLOCKS } from "./stars.js";

const GAME = "halloween-crocs";
export const gameText = translator(GAME);

/** @param {Player} player */
export async function standingOf(player) {
  const { earningsOf } = await loaded(import("../../play/earnings.js"));
  return keptStanding(await earningsOf(player, GAME));
}

/**
 * A star that has been shown is kept. A best of three depends on the order of games, which a backup
 * or a changed clock can upset.
 * @param {Earnings} earnings
 */
export function keptStanding(earnings) {
  const { player, of } = earnings;
  const unkept = Object.values(STARS).filter(
    (kind) => of(kind).length > earned(player, kind).length,
  );
  for (const kind of unkept) addProgress(player, { [kind]: of(kind) });
  return standingFrom(earnings);
}

/** @type {EarnedPortraits} */
export function earnedPortraits(player) {
  const held = standingFrom({ player, played: [], of: (kind) => earned(player, kind) }).stars;
  return UNLOCKS.map(({ avatar, stars }) => ({
    avatar,
    stars,
    lock: held < stars ? () => gameText("costume.locked", { count: stars }) : undefined,
  }));
}
