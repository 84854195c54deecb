// The field in which one of a game's options is chosen.

import { h, range } from "../dom/dom.js";
import { menu, stepper, toggle } from "../widgets/controls.js";
import { inWords } from "./table-rules.js";

export const TOURNAMENTS = {
  rounds: { usual: 3, least: 1, most: 100 },
  target: { usual: 40, least: 1, most: 500 },
};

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
      const select = menu(label, choices, String(value), (chosen) =>
        choose(values.find((each) => String(each) === chosen)),
      );
      return h("label", { class: "field" }, h("span", {}, label), select);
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
