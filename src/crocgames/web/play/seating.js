// Which of this device's players sits in which seat of a set-up, and with which portrait.

import { asRead, withId } from "../device/roster.js";

/**
 * @typedef {import("./table-setup.js").Seated} Seated
 * @typedef {Pick<Game, "name" | "has_helper" | "players" | "defaultLevel">} Facts
 */

/**
 * One of this device's players as she sits down.
 * @param {Pick<Game, "name" | "has_helper">} game
 * @param {Player} player
 * @param {number[]} [taken] portraits
 * @returns {Seated}
 */
export function seatFor(game, { id, name, avatars, helper }, taken = []) {
  let avatar = avatars[game.name] ?? 0;
  if (taken.includes(avatar)) for (avatar = 0; taken.includes(avatar); ) avatar++;
  return { profile: id, name, avatar, level: null, helper: helper && game.has_helper };
}

/**
 * For a bot or someone new. If it can, it leaves the players the faces that they know themselves by.
 * @param {Pick<Game, "name" | "players">} game
 * @param {Player[]} players
 * @param {number[]} taken
 */
export function spareAvatar(game, players, taken) {
  const free = [...Array(game.players.most).keys()].filter((avatar) => !taken.includes(avatar));
  const isSpare = (/** @type {number} */ avatar) =>
    players.every(({ avatars }) => avatars[game.name] !== avatar);
  return free.find(isSpare) ?? free[0] ?? 0;
}

/**
 * Whom a name means that was typed in a seat. Another name is another person unless the typist says
 * otherwise, but a player who has none is given it, unless she has only ever played another game.
 * @param {Pick<Game, "name">} game
 * @param {Player[]} free the players who have no other seat
 * @param {Player | undefined} sitting who had the seat before
 * @param {string} typed
 * @param {boolean} [said] whether it is the same person, if the typist has said so
 * @returns {{player?: Player, isInDoubt: boolean}} no player means someone new
 */
export function whoIsMeant(game, free, sitting, typed, said) {
  const isCalled = (/** @type {Player} */ { name }) => asRead(name) === asRead(typed);
  if (sitting && isCalled(sitting)) return { player: sitting, isInDoubt: false };
  const other = free.find((player) => player.name && isCalled(player));
  if (other || !sitting) return { player: other, isInDoubt: false };
  const isSame = said ?? (!sitting.name && (!sitting.game || game.name in sitting.avatars));
  // One who has never been named or seated has nothing to lose.
  return { player: isSame ? sitting : undefined, isInDoubt: Boolean(sitting.name || sitting.game) };
}

/**
 * Gives each seat its own portrait. Players come before visitors, and they before bots.
 * @param {Facts} game
 * @param {Player[]} roster
 * @param {Seated[]} seats
 */
export function withOwnPortraits(game, roster, seats) {
  const wish = (/** @type {Seated} */ seat) =>
    withId(roster, seat.profile)?.avatars[game.name] ?? seat.avatar;
  const rank = (/** @type {Seated} */ seat) =>
    seat.level ? 3 : !seat.profile ? 2 : Number(wish(seat) !== seat.avatar);
  /** @type {Map<Seated, number>} */
  const given = new Map();
  const queue = [...seats].sort((one, other) => rank(one) - rank(other));
  for (const wanted of [wish, (/** @type {Seated} */ { avatar }) => avatar, undefined]) {
    for (const seat of queue.filter((each) => !given.has(each))) {
      const taken = [...given.values()];
      const avatar = wanted ? wanted(seat) : spareAvatar(game, roster, taken);
      if (!taken.includes(avatar)) given.set(seat, avatar);
    }
  }
  return seats.map((seat) => ({ ...seat, avatar: given.get(seat) ?? seat.avatar }));
}

/**
 * Brings a remembered set-up's seats up to date with the players.
 * @param {Facts} game
 * @param {Pick<TableSetup, "players" | "first" | "madeBy">} setup
 * @param {Player[]} roster with the removed ones
 * @param {Player} current
 * @returns {Pick<TableSetup, "players" | "first">}
 */
export function seatedNow(game, { players: remembered, first, madeBy }, roster, current) {
  /** @type {(Player | undefined)[]} */
  const found = remembered.map(({ profile }) => withId(roster, profile));
  for (const [index, { name, level }] of remembered.entries()) {
    if (found[index] || level || !name.trim()) continue;
    const namesakes = roster.filter((one) => !one.removed && asRead(one.name) === asRead(name));
    found[index] = namesakes.find((one) => !found.includes(one));
  }
  // Two seats are one player's once a backup has shown them to be the same.
  const stays = found.map((one, index) => !one || (!one.removed && found.indexOf(one) === index));
  const seats = remembered.flatMap((seat, index) => {
    const player = found[index];
    if (!stays[index]) return [];
    if (!player) return { ...seat, profile: undefined };
    const now = seatFor(game, player);
    return { ...now, name: now.name || seat.name, avatar: seat.avatar };
  });
  if (!seats.some(({ profile }) => profile === current.id)) {
    const unclaimed = seats.findIndex((s) => !(s.level || s.profile || s.name || s.isNew));
    // Whoever made the set-up may have left herself out of it.
    const maker = withId(roster, madeBy);
    const isHers = madeBy ? maker?.id === current.id : "inherits" in current;
    const hasGap = stays.includes(false);
    const makers = seats.findIndex(({ profile }) => maker && profile === maker.id);
    const person = makers >= 0 ? makers : seats.findIndex(({ level }) => !level);
    const seat = seatFor(game, current);
    if (unclaimed >= 0) seats[unclaimed] = seat;
    else if (hasGap || (!isHers && person < 0 && seats.length < game.players.most)) {
      const gap = hasGap ? stays.indexOf(false) : seats.length;
      seats.splice(gap, 0, seat);
      stays[gap] = true;
    } else if (!isHers) seats[Math.max(person, 0)] = seat;
  }
  while (seats.length < game.players.least)
    seats.push({ name: "", avatar: 1, level: game.defaultLevel, unasked: true });
  return {
    players: withOwnPortraits(game, roster, seats),
    first: stays[first] ? stays.slice(0, first).filter(Boolean).length : 0,
  };
}
