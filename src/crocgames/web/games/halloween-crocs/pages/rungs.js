// The ladder's opponents, the weakest first. docs/figures.md has the ratings behind their order.

import { currentPlayer } from "../../../device/players.js";
import { earned } from "../../../device/progress.js";
import { unusual, usualOptions } from "../../../play/table-rules.js";
import { createTable, quickSetup } from "../../../play/table-setup.js";
import { preferences, remember } from "../../../storage/preferences.js";
import { api } from "../../../transports/api.js";
import { go } from "../../../widgets/router.js";

/** @typedef {{level: string, avatar: number, likes: string[]}} Rung it remarks on cards that it likes */

/** @type {Rung[]} */
export const RUNGS = [
  { level: "random", avatar: 2, likes: ["bat", "apple", "skeleton"] },
  { level: "prankster", avatar: 5, likes: ["ghost", "bat", "frankenstein", "werewolf"] },
  { level: "sweet-tooth", avatar: 4, likes: ["candy4", "candy3", "candy2", "candy1"] },
  { level: "hoarder", avatar: 10, likes: ["werewolf", "frankenstein"] },
  { level: "apple-thrower", avatar: 6, likes: ["apple"] },
  { level: "bully", avatar: 11, likes: ["pirate", "dracula", "reaper"] },
  { level: "medium", avatar: 8, likes: ["mummy", "devil"] },
  { level: "hard", avatar: 13, likes: ["reaper", "dracula", "skeleton", "apple"] },
];

const TABLES_KEPT = 40;

/** @param {Rung} rung */
export function isBeaten({ level }) {
  return earned(currentPlayer(), "ladder").includes(level);
}

/**
 * The rung that a set-up is a duel with, if the ladder has got that far.
 * @param {Game} game
 * @param {TableSetup} setup
 */
export function rungOf(game, { players, first, options, tournament }) {
  const [person, bot] = players;
  const isDuel = players.length === 2 && !person.level && first === 0 && !tournament;
  if (!isDuel || Object.keys(unusual(game, options)).length > 0) return;
  const reached = RUNGS.filter((_, index) => RUNGS.slice(0, index).every(isBeaten));
  return reached.find(({ level, avatar }) => level === bot.level && avatar === bot.avatar);
}

/**
 * A duel by the printed rules, which the person starts. One that was left unfinished goes on.
 * @param {Game} game
 * @param {Rung} rung
 */
export async function challenge(game, { level, avatar }, like = quickSetup(game)) {
  const [person] = like.players;
  const begun = (await api.unfinished()).find(
    ({ id, seats }) => preferences.ladderTables.includes(id) && seats[1]?.level === level,
  );
  if (begun) return go(`t/${begun.id}`);
  const { id } = await createTable(game, {
    players: [
      { ...person, avatar: person.avatar === avatar ? 0 : person.avatar },
      { name: "", avatar, level },
    ],
    first: 0,
    options: usualOptions(game),
    tournament: null,
    hints: like.hints,
    clock: like.clock,
  });
  remember({ ladderTables: [id, ...preferences.ladderTables].slice(0, TABLES_KEPT) });
  await go(`t/${id}`);
}
