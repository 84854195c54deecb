// Becoming a player: by a short code from the home page, and then with a name or a picture.

import { lazy } from "../../base/lazy.js";
import { isRefusal, newKey } from "../../base/refusals.js";
import { tablePath } from "../../device/table-address.js";
import { fill, h, range } from "../../dom/dom.js";
import { everyone } from "../../play/seats.js";
import { sound } from "../../sound/sound.js";
import { preferences, remember } from "../../storage/preferences.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { can } from "../../transports/transport.js";
import { button, nameField } from "../../widgets/controls.js";
import { attempt, toast, unlessDismissed } from "../../widgets/notices.js";
import { portraitTiles } from "../../widgets/portrait-picker.js";
import { go } from "../../widgets/router.js";

/** @type {() => Promise<typeof import("./party-code.js")>} */
const partyCode = lazy("screens/lobby/party-code.js");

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
      if (can().seatGuests) await go(tablePath((await api.findTable(digits)).id));
      else await (await unlessDismissed(partyCode()))?.joinByCode(digits);
    } catch (error) {
      if (!isRefusal(error, "not_found")) throw error;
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

export class JoinForm extends HTMLElement {
  #portraits = h("div");
  #avatar = 0;
  /** What the portraits show, so that they are not redrawn under a finger at every move. */
  #drawn = "";

  /**
   * @param {Game} game
   * @param {() => Snapshot} latest
   * @param {() => void} [joined]
   */
  constructor(game, latest, joined) {
    super();
    this.game = game;
    const isFirst = latest().yours.length === 0;
    const field = nameField(t("waiting.name"), isFirst ? preferences.name : "", () => {}, {
      placeholder: t("waiting.name"),
      "data-key": "name",
    });
    // One key until it has worked, so that trying again after a lost answer takes no second seat.
    let key = newKey();
    const join = attempt(async () => {
      const name = field.value.trim();
      const avatar = this.#avatar;
      // Someone else may be quicker to this portrait, and a default name goes with the one given.
      const names = range(game.players.most).map(game.defaultName);
      const joining = {
        name,
        avatar,
        default_names: names,
        portrait_names: game.portraitNames,
        key,
      };
      const given = ownLatest(await api.act(latest().id, "join", joining))?.avatar ?? avatar;
      if (game.choosableAvatars && given !== avatar) {
        toast([game.portrait(given), t("join.portrait_taken")], "news");
      }
      if (isFirst) remember({ name });
      key = newKey();
      field.value = "";
      joined?.();
    });
    const attributes = { type: "submit", class: "primary", "data-key": "join" };
    const submit = button("check", t("waiting.join"), () => {}, attributes);
    fill(
      this,
      game.choosableAvatars > 0 && this.#portraits,
      form("name-form", join, field, submit),
    );
    this.show(latest());
  }

  /**
   * Follows the table, where someone else may take the chosen portrait first.
   * @param {Snapshot} table
   */
  show(table) {
    const taken = takenAvatars(table);
    if (taken.includes(this.#avatar)) this.#avatar = freeAvatar(table);
    const drawn = `${this.#avatar} ${taken}`;
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const choose = (/** @type {number} */ avatar) => {
      this.#avatar = avatar;
      sound("tap");
      this.show(table);
    };
    const how = { group: "avatar", label: t("join.portrait"), current: this.#avatar, taken };
    fill(this.#portraits, portraitTiles(this.game, how, choose));
  }
}

customElements.define("join-form", JoinForm);

/**
 * This device's newest player.
 * @param {Snapshot} table
 */
function ownLatest(table) {
  return everyone(table)
    .filter(({ yours }) => yours)
    .sort((a, b) => b.player - a.player)[0];
}

/** @param {Snapshot} table */
function takenAvatars(table) {
  return everyone(table)
    .filter(({ kind }) => kind !== "open")
    .map(({ avatar }) => avatar);
}

/** @param {Snapshot} table */
export function freeAvatar(table) {
  const taken = takenAvatars(table);
  let avatar = 0;
  while (taken.includes(avatar)) avatar++;
  return avatar;
}
