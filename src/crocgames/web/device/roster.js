// The people whom a device remembers, and which seats of its finished games were theirs.

/**
 * @typedef {object} Player
 * @property {string} id her seats have it as their `profile`
 * @property {string[]} aliases her IDs on devices whose backups were restored here
 * @property {string} name it may be empty
 * @property {string} game the one whose portrait is her face
 * @property {Record<string, number>} avatars her portrait, by game
 * @property {boolean} helper
 * @property {Record<string, {value: Json, at: number}>} choices the later one wins in a merge
 * @property {string} [inherits] the first player's name in the games from before there were players
 * @property {boolean} [removed] her IDs stay, so that nobody else is given her games
 * @typedef {Map<string, string>} Answers by the ID of a player in doubt, who she is, or "" for nobody
 * @typedef {{game: Summary, seat: Api["FinishedPlayer"]}} Played
 */

/** @param {string} name */
export function asRead(name) {
  return name.normalize("NFKC").trim().toLowerCase();
}

/**
 * @param {Player[]} roster
 * @param {string} [id]
 */
export function withId(roster, id = "") {
  return roster.find((player) => player.id === id || player.aliases.includes(id));
}

/**
 * Who sat in each seat, where that is one of the roster. In a game that is nobody's, the first
 * player is the only person who sat here, or the one with her name.
 * @param {Player[]} roster
 * @param {Pick<Summary, "players">} game
 * @returns {(Player | undefined)[]}
 */
export function whoSat(roster, { players: seats }) {
  const first = roster.find(isFirst);
  const own = unclaimed(roster, seats);
  const named = own.find(
    ({ name }) => asRead(name) === asRead(first?.inherits || first?.name || ""),
  );
  const hers = own.length === 1 ? own[0] : named;
  return seats.map((seat) => (seat === hers ? first : withId(roster, seat.profile)));
}

/**
 * The first player also has the games that are nobody's, and has won those that were won here.
 * @param {Player[]} roster
 * @param {string} id
 * @param {Summary[]} games
 * @returns {Played[]}
 */
export function playedBy(roster, id, games) {
  return games.flatMap((game) => {
    const own = roster.find(isFirst)?.id === id ? unclaimed(roster, game.players) : [];
    const hers = game.players[whoSat(roster, game).findIndex((player) => player?.id === id)];
    const seat = hers ?? own.find(({ won }) => won) ?? own[0];
    return seat ? { game, seat } : [];
  });
}

/**
 * This device's seats, if none of its players is known to have sat in the game. That is so for
 * every game from before there were players.
 * @param {Player[]} roster
 * @param {Summary["players"]} seats
 */
function unclaimed(roster, seats) {
  const isKnown = seats.some(({ profile }) => withId(roster, profile));
  return isKnown ? [] : seats.filter(({ yours }) => yours);
}

/**
 * For a game that goes to another device, whose first player is someone else.
 * @template {Pick<Summary, "players">} G
 * @param {Player[]} roster
 * @param {G} game
 * @returns {G}
 */
export function withProfiles(roster, game) {
  const sat = whoSat(roster, game);
  const players = game.players.map((seat, at) => ({
    ...seat,
    profile: sat[at]?.id ?? seat.profile,
  }));
  return { ...game, players };
}

/**
 * Adds another device's players. Someone whom both know becomes one player, who keeps her name and
 * face from here.
 * @param {Player[]} here
 * @param {Player[]} arriving
 * @param {Answers} [answers]
 * @returns {Player[]}
 */
export function merged(here, arriving, answers = new Map()) {
  const all = withSuccessors(here, arriving);
  const pairs = lookalikes(strangers(all, arriving), strangers(arriving, all), answers);
  for (const { inherits: _, ...newcomer } of arriving) {
    const twin = pairs.get(newcomer.id);
    const at = all.findIndex((player) => player.id === twin || sharesId(player, newcomer));
    if (at < 0) all.push(newcomer);
    else all[at] = asOne(all[at], newcomer);
  }
  return all;
}

/**
 * Each player with no name who may be one of the other device's. A face cannot tell, since
 * everybody starts with the same one. Two with no name are listed once, under the arriving one.
 * @param {Player[]} here
 * @param {Player[]} arriving
 * @returns {{player: Player, isHere: boolean, candidates: Player[]}[]}
 */
export function inDoubt(here, arriving) {
  const sides = [strangers(here, arriving), strangers(arriving, here)];
  return sides.flatMap((own, side) => {
    const isUnmatched = (/** @type {Player} */ other) =>
      other.name ? !own.some((one) => areNamesakes(one, other)) : side === 1;
    const candidates = sides[1 - side].filter(isUnmatched);
    const nameless = candidates.length ? own.filter(({ name }) => !name) : [];
    return nameless.map((player) => ({ player, isHere: side === 0, candidates }));
  });
}

/** @param {Player} player */
function idsOf({ id, aliases }) {
  return [id, ...aliases];
}

/** @type {(one: Player, other: Player) => boolean} */
function sharesId(one, other) {
  return idsOf(one).some((id) => idsOf(other).includes(id));
}

/** @type {(one: Player, other: Player) => boolean} */
function areNamesakes(one, other) {
  return Boolean(one.name) && asRead(one.name) === asRead(other.name);
}

/** Those whom the others do not know by an ID. @type {(some: Player[], others: Player[]) => Player[]} */
function strangers(some, others) {
  return some.filter((one) => !one.removed && !others.some((other) => sharesId(one, other)));
}

/**
 * Someone who is here without her name, or was deleted, may have been added again under that name.
 * The two become one, or she would be here twice.
 * @param {Player[]} here
 * @param {Player[]} arriving
 */
function withSuccessors(here, arriving) {
  let all = [...here];
  for (const returning of arriving) {
    const before = all.find((one) => (one.removed || !one.name) && sharesId(one, returning));
    const again = strangers(all, arriving).find((one) => areNamesakes(one, returning));
    if (!before || !again) continue;
    const [stays, goes] = isFirst(before) && !before.removed ? [before, again] : [again, before];
    all = all.filter((one) => one !== goes).map((one) => (one === stays ? asOne(one, goes) : one));
  }
  return all;
}

/**
 * Pairs those who were made on each device separately: as answered, by name, and else by face. Last
 * come the two first players, if one has no name and they do not play different games.
 * @param {Player[]} here
 * @param {Player[]} arriving
 * @param {Answers} answers
 * @returns {Map<string, string>} an ID here, by the arriving one
 */
function lookalikes(here, arriving, answers) {
  const mayGuess = (/** @type {Player[]} */ ...both) => !both.some(({ id }) => answers.has(id));
  /** @type {((ours: Player, theirs: Player) => unknown)[]} */
  const likenesses = [
    (ours, theirs) => answers.get(ours.id) === theirs.id || answers.get(theirs.id) === ours.id,
    areNamesakes,
    (ours, theirs) =>
      mayGuess(ours, theirs) && !(ours.name && theirs.name) && faceOf(ours) === faceOf(theirs),
    (ours, theirs) =>
      mayGuess(ours, theirs) && [ours, theirs].every(isFirst) && mayBeOne(ours, theirs),
  ];
  const pairs = new Map();
  const free = new Set(here);
  for (const areAlike of likenesses) {
    for (const theirs of arriving.filter(({ id }) => !pairs.has(id))) {
      const ours = [...free].find((each) => areAlike(each, theirs));
      if (ours && free.delete(ours)) pairs.set(theirs.id, ours.id);
    }
  }
  return pairs;
}

/** @param {Player} player */
function isFirst({ inherits }) {
  return inherits !== undefined;
}

/** @param {Player[]} both */
function mayBeOne(...both) {
  const games = new Set(both.flatMap(({ game }) => game || []));
  return both.some(({ name }) => !name) && games.size < 2;
}

/**
 * A child tells herself by her face, so one who arrives with a face that is taken gets another.
 * @param {Player[]} roster
 * @param {Player[]} staying those who keep their faces
 * @param {{game: string, avatar: number}[]} faces all that there are
 */
export function withOwnFaces(roster, staying, faces) {
  const all = [...roster];
  // Someone who has never sat down is shown with the first game's face.
  const shown = (/** @type {Player} */ one) => faceOf({ ...one, game: one.game || faces[0].game });
  const present = () => all.filter(({ removed }) => !removed);
  for (const [at, player] of roster.entries()) {
    if (withId(staying, player.id)) continue;
    const taken = present().flatMap((other) => (other === player ? [] : shown(other)));
    if (player.removed || !taken.includes(shown(player))) continue;
    const free = faces
      .map(({ game, avatar }) => ({ game, avatars: { ...player.avatars, [game]: avatar } }))
      .filter((look) => !taken.includes(faceOf(look)));
    all[at] = { ...player, ...(free.find(({ game }) => game === player.game) ?? free[0]) };
  }
  return all;
}

/** @param {Pick<Player, "game" | "avatars">} player */
export function faceOf({ game, avatars }) {
  return `${game} ${avatars[game] ?? 0}`;
}

/**
 * @param {Player} ours
 * @param {Player} theirs
 * @returns {Player}
 */
function asOne(ours, theirs) {
  const ids = new Set([...ours.aliases, theirs.id, ...theirs.aliases]);
  ids.delete(ours.id);
  const later = Object.entries(theirs.choices).filter(
    ([key, { at }]) => !(ours.choices[key]?.at >= at),
  );
  const isBlank = ours.removed || (!ours.name && !Object.keys(ours.avatars).length);
  const { name, game, helper } = isBlank && !theirs.removed ? theirs : ours;
  return {
    ...ours,
    aliases: [...ids],
    name: name || theirs.name,
    game,
    helper,
    avatars: { ...theirs.avatars, ...ours.avatars },
    choices: { ...ours.choices, ...Object.fromEntries(later) },
    removed: (ours.removed && theirs.removed) || undefined,
  };
}
