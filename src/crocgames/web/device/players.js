// This device's players, and which of them is playing. There is always at least one.

import { newKey } from "../base/refusals.js";
import { localValue } from "../storage/local-value.js";
import { preferences, remember } from "../storage/preferences.js";
import { t } from "../text/text.js";
import { toast } from "../widgets/notices.js";
import { asRead, faceOf, withId } from "./roster.js";
import { isAvatar, isPlayer, isText } from "./soundness.js";

/** @typedef {import("../play/table-setup.js").Seated} Seated */

const stored = localValue("crocgames.players", /** @type {Player[]} */ ([]));

/** The removed ones too. A damaged one is left out, and the rest stand. */
export function roster() {
  const sound = stored.read().filter(isPlayer);
  if (sound.some(({ removed }) => !removed)) return sound;
  const all = sound.length ? [...sound, newPlayer()] : firstPlayers();
  stored.write(all);
  return all;
}

/** @param {Player[]} all @returns {boolean} whether it will outlast a reload */
export function saveRoster(all) {
  return stored.write(all);
}

export function players() {
  return roster().filter(({ removed }) => !removed);
}

/** @param {string} [profile] a seat's */
export function playerWith(profile) {
  return withId(players(), profile);
}

export function currentPlayer() {
  return playerWith(preferences.player) ?? players()[0];
}

/** @param {Pick<Player, "id">} player */
export function playAs({ id }) {
  remember({ player: id });
}

/** She is not stored until she is saved. @param {Partial<Player>} [known] @returns {Player} */
export function newPlayer(known) {
  const blank = { aliases: [], name: "", game: "", avatars: {}, helper: false, choices: {} };
  return { id: newKey(), ...blank, ...known };
}

/**
 * @param {Player} player
 * @param {Partial<Player>} [changes] made to her as she is stored, which another tab may have changed
 * @returns {boolean} whether it will outlast a reload
 */
export function savePlayer(player, changes) {
  const all = roster();
  const at = all.findIndex(({ id }) => id === player.id);
  all[at < 0 ? all.length : at] = { ...(all[at] ?? player), ...changes };
  return stored.write(all);
}

/** @param {Player} player @returns {boolean} whether it will outlast a reload */
export function removePlayer(player) {
  const { id: _, aliases: __, ...blank } = newPlayer();
  const inherits = player.inherits && "";
  return savePlayer(player, { ...blank, inherits, removed: true });
}

/**
 * Something that she may change again, such as what she wears.
 * @param {Player} player
 * @param {string} key
 * @param {Json} value
 * @returns {boolean} whether it will outlast a reload
 */
export function choose(player, key, value) {
  const { choices } = playerWith(player.id) ?? player;
  // A clock that was set back must not make this choice the older one.
  const at = Math.max(Date.now(), (choices[key]?.at ?? 0) + 1);
  return savePlayer(player, { choices: { ...choices, [key]: { value, at } } });
}

/**
 * @param {Player} player
 * @param {string} key
 * @returns {Json} it may come from a backup, so check its shape
 */
export function chosen(player, key) {
  return (playerWith(player.id) ?? player).choices[key]?.value;
}

/**
 * Gives the people who sit down their profiles. A new name makes a new player, and someone with
 * neither, or with another seat's name, is a visitor. If the current player is not among them, the
 * first of them takes over.
 * @template {Seated} S
 * @param {Pick<Game, "name" | "has_helper" | "defaultName" | "choosableAvatars">} game
 * @param {S[]} seats
 * @returns {S[]}
 */
export function rememberSeated(game, seats) {
  const people = seats.filter(({ level }) => !level);
  const nameOf = (/** @type {S} */ { name, avatar }) =>
    name === game.defaultName(avatar) ? "" : name.trim();
  const found = new Map(people.map((seat) => [seat, playerWith(seat.profile)]));
  const isFree = (/** @type {Player} */ { id }) =>
    ![...found.values()].some((player) => player?.id === id);
  for (const seat of people.filter((each) => !found.get(each))) {
    const name = asRead(nameOf(seat));
    found.set(
      seat,
      players().find((one) => name && asRead(one.name) === name && isFree(one)),
    );
  }
  const [owner] = people;
  if (
    owner &&
    !owner.isNew &&
    ![...found.values()].some(Boolean) &&
    !currentPlayer().name &&
    players().length === 1
  ) {
    found.set(owner, currentPlayer());
  }
  for (const [seat, known] of found) {
    const isTaken = players().some(({ name }) => asRead(name) === asRead(nameOf(seat)));
    const name = isTaken ? "" : nameOf(seat);
    const player = known ?? (name ? newPlayer() : undefined);
    if (!player) continue;
    found.set(seat, player);
    const isSaved = savePlayer(player, {
      name: player.name || name,
      game: player.game || game.name,
      avatars: {
        [game.name]: player.game ? seat.avatar : freeFace(game, seat.avatar),
        ...player.avatars,
      },
      helper: (game.has_helper ? seat.helper : undefined) ?? player.helper,
    });
    if (!known && !isSaved) toast(t("progress.unsaved"));
  }
  const seated = [...found.values()].find(Boolean);
  if (seated && isFree(currentPlayer())) playAs(seated);
  return seats.map((seat) => ({ ...seat, profile: found.get(seat)?.id }));
}

/**
 * A child tells herself by her face, so a new player gets one that nobody has, if there is one.
 * @param {Pick<Game, "name" | "choosableAvatars">} game
 * @param {number} wanted
 */
function freeFace({ name, choosableAvatars }, wanted) {
  const taken = players().map(faceOf);
  const isFree = (/** @type {number} */ avatar) =>
    !taken.includes(faceOf({ game: name, avatars: { [name]: avatar } }));
  return [wanted, ...Array(choosableAvatars).keys()].find(isFree) ?? wanted;
}

/**
 * The first has all that the device held before it knew players, and the name that it used last.
 * Someone else who joined tables from here is remembered too.
 */
function firstPlayers() {
  const lately = Object.entries(preferences.plans).flatMap(([game, plan]) => {
    const people = Array.isArray(plan?.players) ? plan.players : [];
    // The youngest starts, but the top player does unless another was chosen.
    const likely = [plan?.first > 0 && people[plan.first], people.find((one) => one?.helper)];
    const person = [...likely, ...people].find((one) => one && !one.level);
    return person && isText(person.name) && isAvatar(person.avatar) ? { ...person, game } : [];
  });
  const [main] = [
    ...lately.filter(({ helper }) => helper),
    ...lately.filter(({ name }) => name),
    ...lately,
  ];
  const name = (main?.name || preferences.name).trim();
  const guest = preferences.name.trim();
  const first = newPlayer({
    name,
    inherits: name,
    game: main?.game ?? "",
    avatars: Object.fromEntries(lately.map(({ game, avatar }) => [game, avatar])),
    helper: Boolean(main?.helper),
  });
  if (!guest || asRead(guest) === asRead(name)) return [first];
  const avatars = { [first.game]: first.avatars[first.game] ? 0 : 1 };
  return [first, newPlayer({ name: guest, game: first.game, avatars })];
}
