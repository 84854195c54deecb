// Who is on the score pad, and for how long they play. It can be changed between any two taps.

import { fill, find, h, range } from "../../../dom/dom.js";
import { lengthField, optionField } from "../../../play/option-field.js";
import { t } from "../../../text/text.js";
import { button, iconButton, nameField } from "../../../widgets/controls.js";
import { confirm } from "../../../widgets/notices.js";
import { roundsOf, withPlayers, withSetting } from "./score-pad.js";

/**
 * @param {Game} game
 * @param {() => Pad} latest
 * @param {(changes: Partial<Pad>) => void} change
 */
export function padSetup(game, latest, change) {
  const people = h("section", { class: "panel" });

  const drawPeople = () => {
    const { players } = latest();
    fill(
      people,
      h("h2", {}, t("setup.who")),
      h("ol", { class: "pad-players" }, players.map(row)),
      players.length < game.players.most &&
        button("person", t("setup.add_person"), add, { "data-key": "add-person" }),
    );
  };

  const add = () => {
    const { players } = latest();
    const free = range(game.players.most).filter((n) => players.every((p) => p.avatar !== n));
    change(withPlayers(latest(), [...players, { name: "", avatar: free[0] }]));
    drawPeople();
    find(people, "li:last-child input")?.focus();
  };

  /** @param {Pad["players"][number]} player */
  const remove = async (player) => {
    const hasCards = roundsOf(latest()).some(({ cards }) => cards.get(player.avatar)?.length);
    const title = t("people.remove", { name: game.nameOf(player) });
    const words = { title, text: game.t("pad.remove"), yes: title };
    if (hasCards && !(await confirm(words))) return;
    const others = latest().players.filter(({ avatar }) => avatar !== player.avatar);
    change(withPlayers(latest(), others));
    drawPeople();
  };

  /** @type {(player: Pad["players"][number], index: number, all: Pad["players"]) => Element} */
  const row = ({ name, avatar }, index, all) => {
    const number = index + 1;
    const rename = (/** @type {string} */ typed) =>
      change({
        players: latest().players.map((each) =>
          each.avatar === avatar ? { avatar, name: typed.trim() } : each,
        ),
      });
    return h(
      "li",
      { class: "line" },
      game.portrait(avatar),
      nameField(t("setup.name", { number }), name, rename, {
        placeholder: game.nameOf({ name: "", avatar }),
      }),
      all.length > game.players.least &&
        iconButton("close", t("setup.remove", { number }), () => remove(latest().players[index]), {
          "data-key": `remove-${avatar}`,
        }),
    );
  };

  const length = lengthField(game, ["rounds", "target"], latest().plan, (plan) =>
    change(withSetting(latest(), "plan", plan ?? {})),
  );

  const houseRules = Object.entries(latest().options).map(([name, value]) =>
    optionField(game, name, value, (chosen) =>
      change(withSetting(latest(), "options", { ...latest().options, [name]: chosen })),
    ),
  );
  const remark = roundsOf(latest()).length > 1 && h("p", { class: "aside" }, game.t("pad.rules"));
  drawPeople();
  return [
    people,
    h("section", { class: "panel" }, h("h2", {}, t("setup.length")), length, houseRules, remark),
  ];
}
