// Becoming a player: by a short code from the home page, and then with a name alone.

import { api, newKey } from "../common/api.js";
import { button, nameField } from "../common/controls.js";
import { h } from "../common/dom.js";
import { attempt, toast } from "../common/notices.js";
import { tablePath } from "../common/places.js";
import { preferences, remember } from "../common/preferences.js";
import { go } from "../common/router.js";
import { t } from "../common/text.js";

/**
 * @param {string} className
 * @param {() => unknown} submit
 * @param {Child[]} fields
 */
function form(className, submit, ...fields) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: `line ${className}`, onsubmit }, fields);
}

export function codeForm() {
  const field = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 12,
    placeholder: t("join.code"),
    "aria-label": t("join.code"),
  });
  const find = attempt(async () => {
    const digits = field.value.normalize("NFKC").replace(/\D/g, "");
    if (!digits) return field.focus();
    try {
      await go(tablePath((await api(`codes/${digits}`)).id));
    } catch (error) {
      if (/** @type {{code?: string}} */ (error).code !== "not_found") throw error;
      toast(t("join.no_such_code"));
    }
  });
  return form(
    "code-form",
    find,
    field,
    button("link", t("waiting.join"), () => {}, { type: "submit" }),
  );
}

/**
 * @param {Game} game
 * @param {() => Snapshot} latest
 * @param {() => void} [joined]
 */
export function nameForm(game, latest, joined) {
  const isFirst = latest().yours.length === 0;
  const field = nameField(t("waiting.name"), isFirst ? preferences.name : "", () => {}, {
    placeholder: t("waiting.name"),
    "data-key": "name",
  });
  // One key until it has worked, so that trying again after a lost answer takes no second seat.
  let key = newKey();
  const join = attempt(async () => {
    const table = latest();
    const name = field.value.trim();
    const avatar = freeAvatar(table);
    await api(`tables/${table.id}/join`, {
      name: name || game.nameOf({ name, avatar }),
      avatar,
      key,
    });
    if (isFirst) remember({ name });
    key = newKey();
    field.value = "";
    joined?.();
  });
  const attributes = { type: "submit", class: "primary", "data-key": "join" };
  return form(
    "name-form",
    join,
    field,
    button("check", t("waiting.join"), () => {}, attributes),
  );
}

/** @param {Snapshot} table */
export function freeAvatar({ seats, latecomers }) {
  const taken = [...seats, ...latecomers].filter(({ kind }) => kind !== "open");
  let avatar = 0;
  while (taken.some((seat) => seat.avatar === avatar)) avatar++;
  return avatar;
}

/**
 * Takes over the seat that the address was made for, if it was.
 * @param {string} id
 */
export const claimSeat = attempt(async (id) => {
  const secret = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!secret) return;
  history.replaceState(null, "", location.pathname);
  try {
    await api(`tables/${id}/claim`, { secret });
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code !== "forbidden") throw error;
    toast(t("join.used_link"));
  }
});
