// Becoming a player: by a short code from the home page, and then with a name or a picture.

import { lazy } from "../../base/lazy.js";
import { isRefusal, newKey } from "../../base/refusals.js";
import { currentPlayer, playAs, players, rememberSeated } from "../../device/players.js";
import { tablePath } from "../../device/table-address.js";
import { fill, h, range } from "../../dom/dom.js";
import { loadFaces } from "../../play/faces.js";
import { PersonFields } from "../../play/person-fields.js";
import { faceButtons } from "../../play/seat-choices.js";
import { seatFor, spareAvatar } from "../../play/seating.js";
import { everyone } from "../../play/seats.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { can } from "../../transports/transport.js";
import { button } from "../../widgets/controls.js";
import { attempt, toast, unlessDismissed } from "../../widgets/notices.js";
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

/**
 * Seats someone from this device.
 * @param {Game} game
 * @param {Snapshot} table
 * @param {import("../../play/table-setup.js").Seated} seat
 * @param {string} key
 */
export async function joinTable(game, table, seat, key) {
  const playing = currentPlayer();
  const [{ name, avatar, helper, profile }] = rememberSeated(game, [seat]);
  const own = everyone(table).filter(({ yours }) => yours);
  // A second player on the device does not take over from the first.
  if (own.some((each) => each.profile === playing.id)) playAs(playing);
  const joining = {
    name,
    avatar,
    helper,
    profile: own.some((each) => each.profile === profile) ? undefined : profile,
    // Someone else may be quicker to this portrait, and a default name goes with the one given.
    default_names: range(game.players.most).map(game.defaultName),
    portrait_names: game.portraitNames,
    key,
  };
  const given = ownLatest(await api.act(table.id, "join", joining))?.avatar ?? avatar;
  if (game.choosableAvatars && given !== avatar) {
    toast([game.portrait(given), t("join.portrait_taken")], "news");
  }
}

/** It opens with whoever is playing on this device, unless the device has a seat already. */
export class JoinForm extends HTMLElement {
  #faces = h("div", { class: "optional" });
  #table;
  #fields;

  /**
   * @param {Game} game
   * @param {() => Snapshot} latest
   * @param {() => void} [joined]
   * @param {boolean} [isNew] for someone who is none of the device's players
   */
  constructor(game, latest, joined, isNew = false) {
    super();
    this.game = game;
    this.#table = latest();
    const isFirst = !isNew && !everyone(latest()).some(({ yours }) => yours);
    const player = isFirst ? currentPlayer() : undefined;
    const fields = new PersonFields(game, this.#seatOf(player), {
      nameLabel: t("waiting.name"),
      portraitLabel: t("join.portrait"),
      others: () => occupied(this.#table),
    });
    this.#fields = fields;
    fields.name.toggleAttribute("autofocus", !isFirst);
    // One key until it has worked, so that trying again after a lost answer takes no second seat.
    let key = newKey();
    const join = attempt(async () => {
      await joinTable(game, latest(), fields.keep(), key);
      key = newKey();
      joined?.();
    });
    const attributes = { type: "submit", class: "primary", "data-key": "join" };
    const submit = button("check", t("waiting.join"), () => {}, attributes);
    fill(
      this,
      form("name-form", join, fields.name, submit),
      fields.question,
      this.#faces,
      game.choosableAvatars > 0 && [h("b", {}, t("join.portrait")), fields.portraits],
      fields.helper,
    );
    fields.draw();
    if (player && players().length > 1) this.#offerPlayers(player);
  }

  /** @param {Player} [player] */
  #seatOf(player) {
    const taken = takenAvatars(this.#table);
    if (player) return seatFor(this.game, player, taken);
    return { name: "", avatar: spareAvatar(this.game, players(), taken), level: null };
  }

  #offerPlayers = attempt(async (/** @type {Player} */ first) => {
    const faces = await loadFaces();
    const draw = (/** @type {Player | undefined} */ chosen) =>
      fill(this.#faces, faceButtons(faces, players(), choose, { pressed: chosen?.id ?? "" }));
    const choose = (/** @type {Player | undefined} */ player) => {
      this.#fields.reset(this.#seatOf(player));
      draw(player);
      if (!player) this.#fields.name.focus();
    };
    draw(first);
  });

  /**
   * Follows the table, where someone else may take the chosen portrait first.
   * @param {Snapshot} table
   */
  show(table) {
    this.#table = table;
    this.#fields.draw();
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
function occupied(table) {
  return everyone(table).filter(({ kind }) => kind !== "open");
}

/** @param {Snapshot} table */
export function takenAvatars(table) {
  return occupied(table).map(({ avatar }) => avatar);
}
