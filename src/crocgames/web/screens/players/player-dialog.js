// Adding a player, changing her face or name, and deleting her.

import { playAs, players, playerWith, removePlayer, savePlayer } from "../../device/players.js";
import { deleteProgress } from "../../device/progress.js";
import { asRead, faceOf } from "../../device/roster.js";
import { fill, h } from "../../dom/dom.js";
import { t } from "../../text/text.js";
import { button, buttonRow, nameField, tiles, toggle } from "../../widgets/controls.js";
import { confirm, dialog, toast } from "../../widgets/notices.js";

/** @typedef {import("../../play/faces.js").AllFaces} AllFaces */

/**
 * @param {Player} player one that is not stored yet is added, and plays next
 * @param {AllFaces} faces
 */
export async function editPlayer(player, faces) {
  const isNew = !playerWith(player.id);
  const others = players().filter(({ id }) => id !== player.id);
  const looks = faces.choices.map(({ game, avatar }) => ({
    game,
    avatars: { ...player.avatars, [game]: avatar },
  }));
  const taken = others.map((other) => faceOf(faces.withFace(other)));
  const free = looks.filter((look) => !taken.includes(faceOf(look)));
  const { game, avatars } = isNew ? (free[0] ?? looks[0]) : faces.withFace(player);
  const draft = { name: player.name, helper: player.helper, game, avatars };
  const choices = looks.map((look) => ({
    value: faceOf(look),
    label: faces.nameOf({ ...look, name: "" }),
    content: faces.face({ ...player, ...look }),
    // She tells herself by her face, so faces are shared only when all are taken.
    disabled: free.length > 0 && !free.includes(look) && faceOf(look) !== faceOf(draft),
  }));
  const chooseFace = (/** @type {string} */ face) =>
    Object.assign(
      draft,
      looks.find((look) => faceOf(look) === face),
    );
  const complaint = h("p", { class: "not-allowed optional", role: "alert" });
  const typeName = (/** @type {string} */ name) => {
    draft.name = name.trim();
    fill(complaint);
  };
  const title = isNew ? t("players.add") : faces.nameOf(player);
  const answer = await dialog(title, (close) => {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const isTaken = draft.name && others.some(({ name }) => asRead(name) === asRead(draft.name));
      if (isTaken) fill(complaint, t("players.name_taken"));
      else close("save");
    };
    const saving = { type: "submit", class: "primary", "data-key": "save-player" };
    return h(
      "form",
      { class: "column player-form", onsubmit },
      tiles("face", t("players.face"), choices, faceOf(draft), chooseFace),
      nameField(t("players.name"), draft.name, typeName, { placeholder: t("players.name") }),
      complaint,
      toggle(t("helper"), draft.helper, (on) => (draft.helper = on)),
      h("p", { class: "aside remark" }, t("helper.explained")),
      buttonRow(
        !isNew && button("trash", t("history.delete"), () => close("delete")),
        button("check", t("ok"), () => {}, saving),
      ),
    );
  });
  if (answer === "delete") await remove(player, title);
  if (answer !== "save") return;
  if (!savePlayer(player, draft)) toast(t("progress.unsaved"));
  if (isNew) playAs(player);
}

/**
 * @param {Player} player
 * @param {string} title
 */
async function remove(player, title) {
  const words = { title, text: t("players.delete.text"), yes: t("history.delete") };
  if (!(await confirm(words))) return;
  if (![deleteProgress(player, false), removePlayer(player)].every(Boolean)) {
    toast(t("error.no_storage"));
  }
}
