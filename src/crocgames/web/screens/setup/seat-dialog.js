// All that set-up asks about one seat.

import { fill, h, plain } from "../../dom/dom.js";
import { PersonFields } from "../../play/person-fields.js";
import { levelButtons } from "../../play/seat-choices.js";
import { sound } from "../../sound/sound.js";
import { t } from "../../text/text.js";
import { button, buttonRow, nameField } from "../../widgets/controls.js";
import { dialog } from "../../widgets/notices.js";
import { hasManyPortraits, portraitButton } from "../../widgets/portrait-picker.js";
import { startsIcon } from "../../widgets/seating-table.js";

/**
 * @typedef {import("../../play/table-setup.js").Seated} Seated
 * @typedef {{content: Child, keep: () => Seated}} Fields
 */

/**
 * What was chosen counts however the dialog is closed. `isUntouched` tells that nothing was.
 * @param {Game} game
 * @param {TableSetup} setup
 * @param {number} index
 * @param {boolean} [isArriving] someone new, whose name comes next
 * @returns {Promise<{seat: Seated, action: string, isUntouched: boolean}>}
 */
export async function editSeat(game, { players, first }, index, isArriving = false) {
  const number = index + 1;
  const others = players.filter((_, at) => at !== index);
  const fields = (players[index].level ? botFields : personFields)(game, players[index], {
    others,
    nameLabel: t("setup.name", { number }),
    portraitLabel: t("setup.portrait", { number }),
    isArriving,
  });
  const content = (/** @type {(answer?: string) => void} */ close) => {
    /** @type {(picture: string, label: string, key: string) => HTMLElement} */
    const action = (picture, label, key) =>
      button(picture, label, () => close(key), { "data-key": key });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      close("done");
    };
    const done = { type: "submit", class: "primary", "data-key": "done" };
    return h(
      "form",
      { class: "column", onsubmit },
      fields.content,
      h(
        "div",
        { class: "actions seat-actions" },
        first !== index && action(startsIcon(game), game.t("first"), "first"),
        index > 0 && action("previous", t("seat.earlier"), "earlier"),
        action("again", t("seat.other"), "replace"),
        players.length > game.players.least && action("close", t("seat.remove"), "remove"),
      ),
      buttonRow(button("check", t("ok"), () => {}, done)),
    );
  };
  const action = await dialog(t("setup.player", { number }), content, "seat-dialog");
  const [before, seat] = [players[index], fields.keep()];
  const isUntouched =
    seat.name === before.name && seat.avatar === before.avatar && !seat.helper === !before.helper;
  return { seat, action, isUntouched };
}

/**
 * @typedef {(game: Game, seat: Seated, how: {others: Seated[], nameLabel: string,
 *   portraitLabel: string, isArriving: boolean}) => Fields} MakeFields
 */

/** @type {MakeFields} */
const personFields = (game, seat, { others, isArriving, ...labels }) => {
  const how = { ...labels, others: () => others, maySwap: !hasManyPortraits(game) };
  const fields = new PersonFields(game, seat, how);
  fields.name.placeholder = t("seat.name");
  fields.name.toggleAttribute("autofocus", isArriving);
  fields.draw();
  const content = [
    fields.name,
    fields.question,
    fields.portraits,
    game.has_helper && [fields.helper, h("p", { class: "aside remark" }, t("helper.explained"))],
  ];
  return { content, keep: () => fields.keep() };
};

/** @type {MakeFields} */
const botFields = (game, before, { others, nameLabel, portraitLabel }) => {
  const seat = { ...before };
  const [portrait, levels] = [h("div"), h("div", { class: "column" })];
  // Editing the default bot counts as choosing it, so it stays when guests are invited.
  const edit = (/** @type {Partial<Seated>} */ changes) =>
    Object.assign(seat, changes, { unasked: undefined });
  const name = nameField(nameLabel, seat.name, (typed) => edit({ name: typed }));
  const choose = (/** @type {Partial<Seated>} */ changes) => {
    edit(changes);
    sound("tap");
    draw();
  };
  const taken = hasManyPortraits(game) ? others.map(({ avatar }) => avatar) : [];
  const draw = () => {
    const how = { group: "avatar", label: portraitLabel, current: seat.avatar, taken };
    name.placeholder = plain(game.nameOf({ name: "", avatar: seat.avatar }));
    fill(
      portrait,
      portraitButton(game, how, (avatar) => choose({ avatar })),
    );
    fill(
      levels,
      levelButtons(game, (level) => choose({ level }), seat.level ?? ""),
    );
  };
  draw();
  return { content: [h("div", { class: "line" }, portrait, name), levels], keep: () => seat };
};
