// The editions of a game that can be read and printed. An edition is a deck with its house rules.

import { t } from "../../text/text.js";
import { toast } from "../../widgets/notices.js";
import { allOptions, codeOf, hasSameRules, keptSets, readCode } from "../rule-sets.js";
import { unusual, usualOptions } from "../table-rules.js";
import { latestSetup } from "../table-setup.js";

/**
 * @typedef {import("../rule-sets.js").RuleSet} RuleSet
 * @typedef {object} Edition
 * @property {string} name
 * @property {Options} options every option's value
 * @property {string} code the end of its address, or empty if the address leaves that to set-up
 * @property {"server" | "setup"} [source] where rules come from that nobody has named
 */

/**
 * The edition that an address asks for, among all that can be chosen.
 * @param {Game} game
 * @param {string} [code] without one, it is the edition that set-up would play
 * @returns {{edition: Edition, editions: Edition[]}}
 */
export function editionsAt(game, code) {
  const sets = [...builtInSets(game), ...keptSets(game).filter((set) => isAllowed(game, set))];
  const editions = sets.map((set) => editionOf(game, set));
  /** @type {(set: RuleSet, source?: Edition["source"]) => Edition} */
  const include = (set, source) => {
    const same = editions.filter(({ options }) => hasSameRules(game, options, set.options));
    const known = same.filter(({ name }) => !set.name || name === set.name).pop();
    if (known) return known;
    const added = { ...editionOf(game, set), source };
    editions.push(added);
    return added;
  };
  const offered = include({ name: "", options: allOptions(game, {}) }, "server");
  const chosen = {
    name: "",
    options: allOptions(game, wholeGame(game, latestSetup(game).options)),
  };
  const played = isAllowed(game, chosen) ? include(chosen, "setup") : offered;
  const linked = code && readCode(game, code);
  if (code && !linked) toast(t("rule_sets.bad_link"));
  return { edition: linked ? include(linked) : { ...played, code: "" }, editions };
}

/**
 * Their names are left out of their addresses, so that each reader gets them in their own language.
 * @param {Game} game
 * @returns {RuleSet[]}
 */
function builtInSets(game) {
  const lengths = game.presets.map(({ options }) => options);
  const changes = [...Object.values(game.ruleSets), ...lengths].filter(
    (options) => !hasSameRules(game, options, {}),
  );
  return [{}, ...changes].map((options) => ({ name: "", options }));
}

/**
 * A short game is played with part of the deck, so having played one changes no edition.
 * @param {Game} game
 * @param {Options} chosen
 */
function wholeGame(game, chosen) {
  const length = game.presets.find(({ options }) =>
    Object.entries(options).every(([name, value]) => chosen[name] === value),
  );
  const usual = Object.keys(length?.options ?? {}).map((name) => [name, game.options[name].usual]);
  return { ...chosen, ...Object.fromEntries(usual) };
}

/**
 * What this device has stored may be damaged, or be from another version.
 * @param {Game} game
 * @param {RuleSet} set
 */
function isAllowed(game, set) {
  return Boolean(readCode(game, codeOf(set)));
}

/**
 * @param {Game} game
 * @param {RuleSet} set
 * @returns {Edition}
 */
function editionOf(game, { name, options }) {
  const changes = unusual(game, options);
  return {
    name: name || nameFor(game, changes),
    options: { ...usualOptions(game), ...changes },
    code: codeOf({ name, options: changes }),
  };
}

/**
 * As in set-up, one of the game's own sets keeps its name with any deck.
 * @param {Game} game
 * @param {Options} changes
 */
function nameFor(game, changes) {
  if (!Object.keys(changes).length && !Object.keys(game.ruleSets).length) return t("rules.usual");
  const length = game.presets.find(({ options }) => hasSameRules(game, options, changes));
  if (length) return game.t(`preset.${length.name}`);
  const rules = Object.entries(changes).filter(([name]) => game.options[name].kind !== "counts");
  const key = Object.keys(game.ruleSets).find((each) =>
    hasSameRules(game, game.ruleSets[each], Object.fromEntries(rules)),
  );
  const name = key ? game.t(`rule_set.${key}`) : t("edition.own");
  if (rules.length === Object.keys(changes).length) return name;
  return rules.length ? t("edition.with_deck", { name }) : t("rules.deck");
}
