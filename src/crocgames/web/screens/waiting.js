// A table whose game has not begun.

import { api, newKey } from "../shared/api.js";
import { button, nameField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { attempt } from "../shared/notices.js";
import { t } from "../shared/text.js";

let typedName = "";

/**
 * @param {Game} game
 * @param {Snapshot} table
 */
export function waitingRoom(game, table) {
  const open = table.seats.some(({ kind }) => kind === "open");
  const join = attempt(() => api(`tables/${table.id}/join`, { name: typedName, key: newKey() }));
  const start = attempt(() => api(`tables/${table.id}/start`, {}));
  const rename = (/** @type {string} */ name) => {
    typedName = name;
  };
  const seats = table.seats.map((seat) =>
    h(
      "li",
      { class: "player line" },
      game.portrait(seat.avatar),
      seat.kind === "open" ? t("waiting.open") : game.nameOf(seat),
    ),
  );
  return h(
    "section",
    { class: "panel sheet" },
    h("h2", {}, t("waiting.title")),
    h("ol", { class: "players" }, seats),
    open &&
      !table.yours.length &&
      h(
        "div",
        { class: "line" },
        nameField(t("waiting.name"), typedName, rename, {
          placeholder: t("waiting.name"),
          "data-key": "name",
        }),
        button("check", t("waiting.join"), join, { class: "primary" }),
      ),
    !open && table.hosting && button("play", t("play"), start, { class: "primary large" }),
  );
}
