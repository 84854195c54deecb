// Opens a game's tutorial, and decides whether a player needs it.

import { storedSummaries } from "../../device/history-store.js";
import { choose, currentPlayer } from "../../device/players.js";
import { api } from "../../transports/api.js";
import { go } from "../../widgets/router.js";
import { createTable, quickSetup } from "../table-setup.js";

/**
 * Whether whoever is playing has a real game in the history or under way, even one whose end she
 * never saw.
 * @param {Game} game
 * @param {boolean} inBackground whether nobody is waiting for the answer
 */
export async function hasPlayed({ name }, inBackground) {
  // A browser that blocks storage has no history.
  const [kept, open] = await Promise.all([
    storedSummaries().catch(() => []),
    api.unfinished(inBackground),
  ]);
  return [...kept, ...open].some((each) => each?.game === name && !each.tutorial && isHers(each));
}

/** What has no other player is the first one's. @param {Json} game a summary, or a table */
function isHers({ players, seats }) {
  const { id, aliases, inherits } = currentPlayer();
  const all = [players, seats].find(Array.isArray) ?? [];
  return inherits !== undefined || all.some((seat) => [id, ...aliases].includes(seat?.profile));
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
    (each) => each.game === game.name && each.tutorial && isHers(each),
  );
  choose(currentPlayer(), `tutorial.${game.name}`, true);
  await go(`t/${(begun ?? (await createTable(game, setup, false, create))).id}`);
}
