// A table's length, clock and house rules, in words.

import { h } from "../dom/dom.js";
import { t } from "../text/text.js";

/**
 * Those that the next deal is played by.
 * @param {Snapshot} table
 */
export function comingRules(table) {
  return rulesOf(table.next_rules ?? table);
}

/**
 * Those of the round that is being played, or else of the next.
 * @param {Snapshot} table
 */
export function rulesInForce(table) {
  return table.status === "playing" ? rulesOf(table) : comingRules(table);
}

/** @param {Snapshot | Api["TableRules"]} holder */
function rulesOf({ options, tournament: plan, clock }) {
  const tournament = plan && (plan.rounds ? { rounds: plan.rounds } : { target: plan.target });
  return { options, tournament, clock };
}

/**
 * The printed rules, whatever this server offers at its tables.
 * @param {Game} game
 * @returns {Options}
 */
export function usualOptions(game) {
  return Object.fromEntries(Object.entries(game.options).map(([name, { usual }]) => [name, usual]));
}

/**
 * The options that are not as usual.
 * @param {Game} game
 * @param {Options} options
 * @returns {Options}
 */
export function unusual(game, options) {
  const changed = Object.entries(game.options).filter(
    ([name, { usual }]) => name in options && !isSameValue(options[name], usual),
  );
  return Object.fromEntries(changed.map(([name]) => [name, options[name]]));
}

/**
 * In counts, a card that is left out is the same as one with none.
 * @param {Json} one
 * @param {Json} other
 */
export function isSameValue(one, other) {
  if (typeof one !== "object") return one === other;
  return Object.keys({ ...one, ...other }).every((card) => (one[card] ?? 0) === (other[card] ?? 0));
}

/**
 * A line for each option that is not as usual.
 * @param {Game} game
 * @param {Options} options
 * @param {string} ownDeck the line for a deck with other counts
 */
export function houseRules(game, options, ownDeck) {
  return Object.entries(unusual(game, options)).map(([name, value]) => {
    const { kind } = game.options[name];
    const label = game.t(`option.${name}`);
    if (kind === "flag") return label;
    if (kind === "counts") return ownDeck;
    return t("labelled", { label, value: kind === "number" ? value : inWords(game, name, value) });
  });
}

/**
 * The value of a choice or an amount.
 * @param {Game} game
 * @param {string} name
 * @param {string | number} value
 */
export function inWords(game, name, value) {
  if (typeof value === "string") return game.t(`option.${name}.${value}`);
  return game.t(`option.${name}.amount`, { count: value });
}

/** @param {Child[]} lines */
export function summaryList(lines) {
  const items = lines.filter(Boolean).map((line) => h("li", {}, line));
  return h("ul", { class: "rules-summary", "aria-label": t("rules") }, items);
}

/**
 * @param {Game} game
 * @param {Snapshot} table
 */
export function rulesSummary(game, table, { options, tournament, clock } = rulesInForce(table)) {
  const preset = game.presets.find((each) =>
    Object.entries(each.options).every(([name, value]) => options[name] === value),
  );
  const others = Object.entries(options).filter(([name]) => !(preset && name in preset.options));
  const house = houseRules(game, Object.fromEntries(others), t("rules.deck"));
  const lines = [
    preset && game.t(`preset.${preset.name}`),
    game.hasTournaments && !tournament && t("length.single"),
    tournament?.rounds && t("rules.rounds", { count: tournament.rounds }),
    tournament?.target && t("result.to_target", { count: tournament.target }),
    clock === "no_hurry"
      ? t("clock.no_hurry")
      : clock && t("labelled", { label: t("clock"), value: t("clock.seconds", { count: clock }) }),
    ...(house.length ? house : [t("rules.usual")]),
  ];
  return summaryList(lines);
}
