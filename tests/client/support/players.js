// Players and finished games, with no more in them than the model reads.

export function player(id, more = {}) {
  const blank = { aliases: [], name: id, game: "kroko-loko", helper: false, choices: {} };
  return { id, ...blank, avatars: { "kroko-loko": 0 }, ...more };
}

/** A seat is its name, or `name=profile`. A bot's is `name:level`, and "Guest" sits elsewhere. */
export function game(seats, winners = []) {
  const seat = (text) => {
    const [, name, profile, level = null] = /^([^=:]*)(?:=([^:]*))?(?::(.*))?$/.exec(text);
    const yours = !level && !name.startsWith("Guest");
    return { name, profile, level, yours, won: winners.includes(name) };
  };
  return { players: seats.map(seat) };
}
