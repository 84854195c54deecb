// The fields in which a game's options and its length are chosen.

import { fill, h, range } from "../dom/dom.js";
import { t } from "../text/text.js";
import { menuField, stepper, tiles, toggle } from "../widgets/controls.js";
import { inWords } from "./table-rules.js";

/** @typedef {{rounds?: number | null, target?: number | null} | null} Plan null is a single game */

const USUAL_LENGTHS = { rounds: 3, target: 40 };

/**
 * @param {Game} game
 * @param {("single" | "rounds" | "target")[]} kinds those to offer
 * @param {Plan} plan
 * @param {(plan: Plan) => void} choose
 */
export function lengthField(game, kinds, plan, choose) {
  const field = h("div");
  const choices = kinds.map((value) => ({ value, label: t(`length.${value}`) }));
  const changeKind = (/** @type {typeof kinds[0]} */ kind) => {
    plan = kind === "single" ? null : { [kind]: USUAL_LENGTHS[kind] };
    choose(plan);
    draw();
  };
  const draw = () => {
    const kind = plan ? (plan.rounds ? "rounds" : "target") : "single";
    const bounds = { least: 1, most: game.longest_tournament[kind] };
    const settle = (/** @type {number} */ amount) => choose({ [kind]: amount });
    fill(
      field,
      tiles("length", t("setup.length"), choices, kind, changeKind),
      kind !== "single" && stepper(t(`length.${kind}.amount`), plan?.[kind] ?? 1, bounds, settle),
    );
  };
  draw();
  return field;
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {Json} value
 * @param {(value: Json) => void} choose
 */
export function optionField(game, name, value, choose) {
  const schema = game.options[name];
  const label = game.t(`option.${name}`);
  switch (schema.kind) {
    case "flag":
      return toggle(label, value, choose);
    case "number":
      return stepper(label, value, schema, choose, game.optionPicture?.(name));
    case "choice":
    case "amount": {
      const values =
        schema.kind === "choice"
          ? schema.choices
          : [...range(schema.most + 1).slice(schema.least), "all"];
      const choices = Object.fromEntries(values.map((each) => [each, inWords(game, name, each)]));
      return menuField(label, choices, String(value), (chosen) =>
        choose(values.find((each) => String(each) === chosen)),
      );
    }
    case "counts": {
      const counts = Object.keys(schema.default).map((card) =>
        stepper(
          game.t(`card.${card}`),
          value[card] ?? 0,
          { least: 0, most: schema.most },
          (count) => {
            value = { ...value, [card]: count };
            choose(value);
          },
          game.cardPicture?.(card),
        ),
      );
      return [
        h("h3", {}, label),
        h("p", {}, game.t(`option.${name}.help`)),
        h("div", { class: "counts" }, counts),
      ];
    }
  }
}
