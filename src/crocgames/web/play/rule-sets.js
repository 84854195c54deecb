// The house rules that a family has named: kept on this device, and carried by a link.

import { addressOf, guestsRoot } from "../base/site.js";
import { isLike } from "../storage/local-value.js";
import { preferences, remember } from "../storage/preferences.js";
import { t } from "../text/text.js";
import { LONGEST_NAME } from "../widgets/controls.js";
import { toast } from "../widgets/notices.js";
import { isSameValue, unusual } from "./table-rules.js";

/** @typedef {{name: string, options: Options}} RuleSet it holds only what is not as usual */

export const MOST_KEPT = 20;
/** Several times the length of a link that changes everything. */
const LONGEST_CODE = 4000;

/** @param {Game} game */
export function keptSets(game) {
  const sets = [preferences.ruleSets[game.name]].flat();
  return sets.filter((set) => typeof set?.name === "string" && isLike(set.options, {}));
}

/**
 * Stores a set, in place of any with the same rules.
 * @param {Game} game
 * @param {RuleSet} set
 * @param {boolean} replaces whether a set of the same name gives way too. Else this gets a number.
 * @returns {boolean} false if there is no room for it
 */
export function keepSet(game, { name, options }, replaces) {
  const others = keptSets(game).filter(
    (set) => !hasSameRules(game, set.options, options) && !(replaces && set.name === name),
  );
  const builtIn = Object.keys(game.ruleSets).map((key) => game.t(`rule_set.${key}`));
  const taken = [...builtIn, ...others.map((set) => set.name)];
  if (others.length >= MOST_KEPT) return false;
  let free = name;
  for (let number = 2; taken.includes(free); number++) {
    free = `${[...name].slice(0, LONGEST_NAME - 3).join("")} ${number}`;
  }
  store(game, [...others, { name: free, options: unusual(game, options) }]);
  return true;
}

/**
 * @param {Game} game
 * @param {RuleSet} set
 */
export function forgetSet(game, { name }) {
  store(
    game,
    keptSets(game).filter((set) => set.name !== name),
  );
}

/**
 * @param {Game} game
 * @param {RuleSet[]} sets
 */
function store(game, sets) {
  const isSaved = remember({ ruleSets: { ...preferences.ruleSets, [game.name]: sets } });
  if (!isSaved) toast(t("rules.unsaved"));
}

/**
 * An option that is not named is as usual.
 * @param {Game} game
 * @param {Options} one
 * @param {Options} other
 */
export function hasSameRules(game, one, other) {
  return Object.entries(game.options).every(([name, { usual }]) =>
    isSameValue(one[name] ?? usual, other[name] ?? usual),
  );
}

/**
 * Fills in the options that were not chosen with this server's defaults.
 * @param {Game} game
 * @param {Options} chosen
 * @returns {Options}
 */
export function allOptions(game, chosen) {
  const schemas = Object.entries(game.options);
  return Object.fromEntries(schemas.map(([name, each]) => [name, chosen[name] ?? each.default]));
}

/**
 * Whether they are one of the game's own sets or lengths.
 * @param {Game} game
 * @param {Options} options
 */
export function isBuiltIn(game, options) {
  const offered = [...Object.values(game.ruleSets), ...game.presets.map((each) => each.options)];
  return offered.some((rules) => hasSameRules(game, rules, options));
}

/**
 * @param {Game} game
 * @param {RuleSet} set
 */
export function linkTo(game, set) {
  return guestsAddress(`new/${game.name}/${codeOf(set)}`);
}

/** A set as the end of a link. @param {RuleSet} set */
export function codeOf(set) {
  const bytes = new TextEncoder().encode(JSON.stringify(set));
  // Base64 with only the characters that chat apps leave in a link.
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** @param {string} path a screen's, for a link that is sent to someone else */
export function guestsAddress(path) {
  return guestsRoot() ? guestsRoot() + path : addressOf(path);
}

/**
 * @param {Game} game
 * @param {string} code the end of a link
 * @returns {RuleSet | undefined} nothing unless every part of it is allowed. Its name may be empty.
 */
export function readCode(game, code) {
  if (code.length > LONGEST_CODE) return;
  try {
    const text = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
    const { name, options } = JSON.parse(new TextDecoder().decode(bytes));
    const isAllowed = Object.entries(options).every(([key, value]) =>
      allows(game.options[key], value),
    );
    const isSound = isLike(options, {}) && [...name].length <= LONGEST_NAME;
    if (isSound && isAllowed) return { name: name.trim(), options };
  } catch {
    // It is not even of the right shape.
  }
}

/**
 * @param {OptionSchema} schema
 * @param {Json} value
 */
function allows(schema, value) {
  /** @type {(number: Json, least: number, most: number) => boolean} */
  const within = (number, least, most) =>
    Number.isInteger(number) && least <= number && number <= most;
  switch (schema.kind) {
    case "flag":
      return typeof value === "boolean";
    case "choice":
      return schema.choices.includes(value);
    case "number":
      return within(value, schema.least, schema.most);
    case "amount":
      return value === "all" || within(value, schema.least, schema.most);
    case "counts":
      return (
        typeof value === "object" &&
        Object.entries(value).every(
          ([card, count]) => Object.hasOwn(schema.default, card) && within(count, 0, schema.most),
        )
      );
  }
}
