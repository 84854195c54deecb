// The ladder's opponents, the weakest first. docs/figures.md has the ratings behind their order.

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

/**
 * The opponent in the second of two seats, if a person has the first.
 * @param {{level: string | null, avatar: number}[]} seats
 */
export function rungIn([person, bot, ...others]) {
  if (!bot || person.level || others.length) return;
  return RUNGS.find(({ level, avatar }) => level === bot.level && avatar === bot.avatar);
}
