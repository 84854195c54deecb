// A score pad's sums. It keeps every tap, so that any can be taken back.
//
// These are the only rules in the client: they must answer a tap at a table with no network. A test
// holds them to the engine's.

import { pointsOf } from "../cards.js";

/**
 * @typedef {[number, string] | "end" | "new" | Change} Step a player's avatar with a card or "erase";
 *   the end of a round; the start of a tournament; or a change of the set-up
 * @typedef {{was: Partial<Pad>}} Change with the values from before it
 * @typedef {object} Pad
 * @property {{name: string, avatar: number}[]} players
 * @property {{rounds?: number | null, target?: number | null}} plan
 * @property {{slots: number, apple_penalty: number | "all"}} options
 * @property {Step[]} steps
 * @property {boolean} isSetUp
 * @property {number} [shift] added to the starter's place, so that a change of players keeps them
 * @property {number} [shiftBefore] the shift of the tournament before
 */

/**
 * @param {string[]} cards
 * @param {Pad["options"]} options
 */
export function countUp(cards, { apple_penalty: penalty }) {
  const points = cards.reduce((sum, card) => sum + Number(pointsOf(card) ?? 0), 0);
  const apples = cards.filter((card) => card === "apple").length;
  const lost = penalty === "all" ? points * apples : penalty * apples;
  return { points, score: Math.max(0, points - lost) };
}

/**
 * This tournament's rounds, ending with the one in play. A finished round keeps its own rules.
 * @param {Pad} pad
 */
export function roundsOf({ options, steps }) {
  /** @type {{cards: Map<number, string[]>, options?: Pad["options"]}[]} */
  const rounds = [{ cards: new Map() }];
  for (const step of steps.slice(steps.lastIndexOf("new") + 1)) {
    const { cards } = rounds[rounds.length - 1];
    if (typeof step === "string") rounds.push({ cards: new Map() });
    else if (Array.isArray(step)) {
      const held = cards.get(step[0]) ?? [];
      cards.set(step[0], step[1] === "erase" ? held.slice(0, -1) : [...held, step[1]]);
    } else {
      for (const round of rounds.slice(0, -1)) round.options ??= step.was.options;
      // A newcomer may get the portrait of someone who has left, but not their cards.
      const stays = (/** @type {number} */ avatar) =>
        step.was.players?.some((each) => each.avatar === avatar) ?? true;
      for (const round of rounds) round.cards = new Map([...round.cards].filter(([n]) => stays(n)));
    }
  }
  return rounds.map((round) => ({ cards: round.cards, options: round.options ?? options }));
}

/**
 * @param {Pad} pad
 * @param {number} [mostRounds] after which a tournament with a target ends anyway
 * @returns {{standings: Standings, slots: string[][]}} the slots are those of the round being played
 */
export function addUp(pad, mostRounds = Infinity) {
  const { players, plan } = pad;
  const rounds = roundsOf(pad);
  const slots = rounds.map(({ cards }) => players.map(({ avatar }) => cards.get(avatar) ?? []));
  const scores = rounds
    .slice(0, -1)
    .map(({ options }, round) => slots[round].map((cards) => countUp(cards, options).score));
  const totals = players.map((_, seat) => scores.reduce((sum, round) => sum + round[seat], 0));
  const most = Math.max(...totals);
  const over = scores.length >= (plan.rounds ?? mostRounds) || most >= (plan.target ?? Infinity);
  const winners = [...totals.keys()].filter((seat) => over && totals[seat] === most);
  const length = { rounds: plan.rounds ?? null, target: plan.target ?? null };
  return { standings: { ...length, scores, totals, over, winners }, slots: slots[scores.length] };
}

/** Who starts the round being played, as a place among the players. @param {Pad} pad */
export function starter(pad) {
  return (addUp(pad).standings.scores.length + (pad.shift ?? 0)) % pad.players.length;
}

/**
 * @param {Pad} pad
 * @param {Pad["players"]} players with one more, or one fewer
 */
export function withPlayers(pad, players) {
  const inTurn = [...pad.players, ...pad.players].slice(starter(pad));
  const places = inTurn.map(({ avatar }) => players.findIndex((each) => each.avatar === avatar));
  const place = Number(places.find((each) => each >= 0));
  const shift = place + players.length - starter({ ...pad, players, shift: 0 });
  const was = { players: pad.players, shift: pad.shift ?? 0 };
  return { players, shift, steps: pad.steps.length ? [...pad.steps, { was }] : [] };
}

/**
 * Changes of one setting in a row are undone as one step. If they cancel out, no step is kept.
 * @template {"plan" | "options"} Name
 * @param {Pad} pad
 * @param {Name} name
 * @param {Pad[Name]} value
 * @returns {Partial<Pad>}
 */
export function withSetting(pad, name, value) {
  const earlier = changeOf(pad.steps.at(-1))?.[name];
  const steps = earlier ? pad.steps.slice(0, -1) : pad.steps;
  const was = earlier ?? pad[name];
  const isStep = steps.length > 0 && JSON.stringify(was) !== JSON.stringify(value);
  return { [name]: value, steps: isStep ? [...steps, { was: { [name]: was } }] : steps };
}

/**
 * Keeps the steps of the last tournament, so that this can be undone, and drops older ones.
 * @param {Pad} pad
 * @returns {Partial<Pad>}
 */
export function withNewTournament({ steps, shift = 0 }) {
  const kept = steps.slice(steps.lastIndexOf("new") + 1);
  return { steps: [...kept, "new"], shift: 0, shiftBefore: shift };
}

/**
 * @param {Pad} pad
 * @returns {Partial<Pad>}
 */
export function undone({ steps, players, shiftBefore = 0 }) {
  const last = steps.at(-1);
  const was = last === "new" ? { shift: shiftBefore } : changeOf(last);
  // Renaming is not a step, so players who are still on the pad keep their present names.
  const named = (was?.players ?? players).map(
    (old) => players.find(({ avatar }) => avatar === old.avatar) ?? old,
  );
  return { ...was, players: named, steps: steps.slice(0, -1) };
}

/** The values from before a step that changed the set-up. @param {Step | undefined} step */
export function changeOf(step) {
  return typeof step === "object" && "was" in step ? step.was : undefined;
}
