// What set-up has chosen for a game. It is remembered, and a table is opened from it.

import { lazy } from "../base/lazy.js";
import { newKey } from "../base/refusals.js";
import { partyHosts } from "../base/site.js";
import {
  currentPlayer,
  players as devicePlayers,
  rememberSeated,
  roster,
} from "../device/players.js";
import { isLike } from "../storage/local-value.js";
import { preferences, remember, watchingPace } from "../storage/preferences.js";
import { api } from "../transports/api.js";
import { can } from "../transports/transport.js";
import { unlessDismissed } from "../widgets/notices.js";
import { go, preload } from "../widgets/router.js";
import { seatedNow, seatFor } from "./seating.js";
import { botNames } from "./seats.js";

/**
 * @typedef {{name: string, avatar: number, level: string | null, helper?: boolean,
 *   profile?: string, unasked?: boolean, isNew?: boolean}} Seated a bot has a level, and the one
 *   that set-up begins with is unasked. Someone new is none of the players that the device has.
 * @typedef {object} TableSetup
 * @property {Seated[]} players
 * @property {number} first
 * @property {string} [madeBy] the ID of whoever was playing when it was remembered
 * @property {Options} options
 * @property {Api["TournamentPlan"] | null} tournament
 * @property {number | "no_hurry" | null} [clock] seconds a move
 * @property {boolean} [hints]
 * @property {boolean} [reactions]
 * @property {string[]} [helpedGuests] the names of those who get a helper when they join
 */

/** @type {() => Promise<typeof import("./party-dialog.js")>} */
const partyDialog = lazy("play/party-dialog.js");

/**
 * @param {Game} game
 * @returns {TableSetup}
 */
export function latestSetup(game) {
  const players = [
    { name: "", avatar: 0, level: null },
    { name: "", avatar: 1, level: game.defaultLevel, unasked: true },
  ];
  const fresh = { players, first: 0, options: {}, tournament: null };
  const saved = preferences.plans[game.name];
  /** @type {TableSetup} */
  const setup = JSON.parse(JSON.stringify(isSound(saved) ? saved : fresh));
  // The server may since have been started without a bot of the host's own.
  for (const player of setup.players) {
    if (player.level && !(player.level in botNames(game))) player.level = game.defaultLevel;
  }
  return { ...setup, ...seatedNow(game, setup, roster(), currentPlayer()) };
}

/** @param {TableSetup} [setup] */
function isSound(setup) {
  const isPlayer = (/** @type {Seated} */ each) =>
    typeof each?.name === "string" && each.avatar >= 0;
  const players = Array.isArray(setup?.players) ? setup.players : [];
  return players.length > 0 && players.every(isPlayer) && isLike(setup?.options, {});
}

/**
 * @param {Game} game
 * @param {TableSetup} setup
 */
export function saveSetup(game, setup) {
  const plan = { ...setup, madeBy: currentPlayer().id };
  remember({ plans: { ...preferences.plans, [game.name]: plan } });
}

/**
 * Whoever is playing now against one bot, with the house rules used last.
 * @param {Game} game
 * @returns {TableSetup}
 */
export function quickSetup(game) {
  const { players, options, hints } = latestSetup(game);
  const person = seatFor(game, currentPlayer());
  const spare = { name: "", avatar: person.avatar ? 0 : 1, level: game.defaultLevel };
  const bot = players.find(({ level, avatar }) => level && avatar !== person.avatar) ?? spare;
  // A child would take a bot with her brother's face for him.
  const faces = devicePlayers().map(({ avatars }) => avatars[game.name]);
  const free = [bot.avatar, 0, 1, 2, 3].find(
    (each) => each !== person.avatar && !faces.includes(each),
  );
  return {
    players: [person, { ...bot, avatar: free ?? bot.avatar }],
    first: 0,
    options,
    tournament: null,
    hints,
  };
}

/**
 * A first game is the shortest, unless a grown-up has chosen a length.
 * @param {Game} game
 * @param {TableSetup} setup
 * @returns {TableSetup}
 */
export function forFirstGame(game, setup) {
  return { ...setup, options: { ...game.presets[0]?.options, ...setup.options } };
}

/** To a server's table, or to a party. */
export function canInvite() {
  return can().seatGuests || partyHosts.relays.length > 0;
}

/**
 * @param {Game} game
 * @param {TableSetup} setup
 */
export async function openTable(game, setup, withGuests = false) {
  if (withGuests && !can().seatGuests)
    (await unlessDismissed(partyDialog()))?.offerParty(game, setup);
  else await go(`t/${(await createTable(game, setup, withGuests)).id}`);
}

/**
 * @param {Game} game
 * @param {TableSetup} setup
 * @param {TableApi["create"]} [create]
 */
export async function createTable(game, setup, withGuests = false, create = api.create) {
  // In a waiting room, whoever sits at the top starts.
  const top = withGuests ? setup.first : 0;
  const players = [...setup.players.slice(top), ...setup.players.slice(0, top)];
  // An opponent that nobody chose would take a guest's place.
  const wanted = rememberSeated(
    game,
    players.filter(({ unasked }) => !(withGuests && unasked)),
  );
  // Nothing is known of guests' memories.
  const grows = !withGuests && wanted.some(({ level }) => level === game.defaultLevel);
  const profiles = wanted.flatMap(({ level, profile }) => (level ? [] : [profile]));
  const memory = grows && (await (await game.growingBot?.())?.weakestMemory(game, profiles));
  /** @type {(Api["BotSeat"] | Api["PersonSeat"])[]} */
  const seats = wanted.map(({ name, avatar, level, helper, profile }) => ({
    ...(level ? { kind: "bot", level } : { kind: "here", helper, profile }),
    ...(memory !== false && level === game.defaultLevel && { memory }),
    // Sent rather than left empty, so that the record has a name too.
    name: name.trim() || game.defaultName(avatar),
    avatar,
  }));
  // Fetched while the table is being made, which in the app may mean waiting for Python.
  preload("t/new");
  return create({
    game: game.name,
    options: { ...setup.options, first: setup.first - top },
    start: withGuests ? "host" : "full",
    clock: setup.clock,
    hints: setup.hints,
    reactions: setup.reactions,
    helped_guests: setup.helpedGuests,
    portrait_names: game.portraitNames,
    seats,
    tournament: setup.tournament,
    pace: watchingPace(),
    key: newKey(),
  });
}
