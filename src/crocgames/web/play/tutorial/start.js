// Opens a game's tutorial, and decides whether a device needs it.

import { storedSummaries } from "../../device/history-store.js";
import { api } from "../../transports/api.js";
import { go } from "../../widgets/router.js";
import { createTable, quickSetup } from "../table-setup.js";

/**
 * Whether it has a real game in its history or under way, even one whose end it never saw.
 * @param {Game} game
 * @param {boolean} inBackground whether nobody is waiting for the answer
 */
export async function hasPlayed({ name }, inBackground) {
  // A browser that blocks storage has no history.
  const [kept, open] = await Promise.all([
    storedSummaries().catch(() => []),
    api.unfinished(inBackground),
  ]);
  return [...kept, ...open].some((each) => each?.game === name && !each.tutorial);
}

/**
 * One that was left unfinished goes on.
 * @param {Game} game
 */
export async function openTutorial(game) {
  const [person] = quickSetup(game).players;
  const { avatar } = person;
  const bot = (await game.tutorial?.())?.tutorialBot?.(avatar);
  const players = [
    { ...person, helper: undefined },
    { name: "", avatar: avatar ? 0 : 1, level: game.defaultLevel, ...bot },
  ];
  const setup = { players, first: 0, options: {}, tournament: null };
  /** @type {TableApi["create"]} */
  const create = (table) => api.create({ ...table, options: {}, tutorial: true });
  const begun = (await api.unfinished(false)).find(
    (each) => each.game === game.name && each.tutorial,
  );
  await go(`t/${(begun ?? (await createTable(game, setup, false, create))).id}`);
}
