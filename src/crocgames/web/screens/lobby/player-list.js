// Who is at a table, and what can be done about each of them.

import { isRefusal } from "../../base/refusals.js";
import { addressOf } from "../../base/site.js";
import { expectToLose, noteSeen } from "../../device/last-seen.js";
import { icon } from "../../dom/art.js";
import { fill, h, set } from "../../dom/dom.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { saveRecord } from "../../play/record-files.js";
import { botNames, everyone, hasRemotePlayers, seatMark, takesPart } from "../../play/seats.js";
import { tableRequest } from "../../play/table-request.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { can } from "../../transports/transport.js";
import { button, iconButton, toggle } from "../../widgets/controls.js";
import { attempt, confirm, explain, toast } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";
import { SeatTransfer } from "./seat-transfer.js";

/**
 * Gives up this device's part at a table, after asking.
 * @param {Snapshot} table
 */
export async function leaveTable(table) {
  const usual = hasRemotePlayers(table) ? "people.leave.text" : "people.leave.alone";
  const text = t(can(table.id).hostOthers ? "party.leave.host" : usual);
  const words = { title: t("people.leave.title"), text, yes: t("leave.yes"), no: t("people.stay") };
  if (!(await confirm(words))) return false;
  // A seat in play is kept for its player, who may still be removed from it after coming back.
  const going = table.status === "waiting" ? everyone(table) : table.latecomers;
  for (const { player, yours } of going) if (yours) expectToLose(table.id, player);
  // A party's host may never be back, and her guest must still be able to go.
  await api.act(table.id, "leave", {}).catch((error) => {
    if (!isRefusal(error, "host_away") && !isRefusal(error, "no_relay")) throw error;
  });
  noteSeen(table.id, { players: [] });
  return true;
}

/**
 * @param {() => Snapshot} latest
 * @param {boolean} [gated] for where a small child can get at them
 */
export function tableActions(latest, gated) {
  const table = latest();
  const leave = attempt(async () => (await leaveTable(latest())) && go(""));
  const href = addressOf(`t/${table.id}/tv`);
  const screen = { class: "button", href, target: "_blank", "data-key": "tv" };
  return [
    can(table.id).seatGuests &&
      h("a", { ...screen, "data-gate": gated }, icon("film"), t("people.big_screen")),
    table.round > 1 &&
      table.status === "playing" && [
        button("film", t("people.replay"), () => go(`t/${table.id}/replay`)),
        button("download", t("people.save"), () => saveRecord(table)),
      ],
    can(table.id).seatGuests &&
      takesPart(table) &&
      button("back", t("people.leave"), leave, { "data-key": "leave", "data-gate": gated }),
  ];
}

export class PlayerList extends HTMLElement {
  /** @type {SeatTransfer | undefined} */
  #seatTransfer;
  /** @type {number[]} the players as they were last drawn, from the top */
  #order = [];

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
  }

  /** @param {Snapshot} table */
  show(table) {
    this.#seatTransfer?.show(table);
    const rows = everyone(table).map((seat, index) => {
      const notes = [
        can(table.id).seatGuests && seat.yours && t("seat.yours"),
        can(table.id).seatGuests && seat.hosts && t("seat.host"),
        seat.level && (botNames(this.game)[seat.level] ?? seat.level),
        seat.stand_in ? t("seat.stand_in") : seat.away && t("seat.away"),
        index >= table.seats.length && t("seat.late"),
      ];
      const name = seat.kind === "open" ? t("waiting.open") : this.game.nameOf(seat);
      return h(
        "li",
        { class: "line" },
        this.game.portrait(seat.avatar),
        h(
          "span",
          { class: "who" },
          h("b", {}, name, seatMark(seat)),
          h("small", {}, notes.filter(Boolean).join(" · ")),
        ),
        this.#actions(table, seat, index, name),
      );
    });
    const order = everyone(table).map(({ player }) => player);
    for (const [index, row] of rows.entries()) {
      if (index < this.#order.length && order[index] !== this.#order[index]) holdBriefly(row);
    }
    this.#order = order;
    /** @type {(action: "hints" | "reactions" | "lock") => (on: boolean) => unknown} */
    const flip = (action) => (on) =>
      api.act(table.id, action, { on }).catch((error) => {
        toast(explain(error));
        // Or the switch would show what the table does not have.
        if (rows[0]?.isConnected) this.show(table);
      });
    const hints = toggle(t("hints"), Boolean(table.hints), flip("hints"));
    const reactions = toggle(t("react.allow"), !table.reactions_off, flip("reactions"));
    const hasReactions = can(table.id).seatGuests;
    const lock = toggle(t("people.lock"), Boolean(table.locked), flip("lock"));
    const readmit = () => tableRequest(table, "readmit", {});
    const switches = [
      this.game.has_hints && hints,
      hasReactions && reactions,
      table.short_code && table.start === "host" && lock,
      table.kept_out && button("undo", t("people.readmit"), readmit, { "data-key": "readmit" }),
    ];
    return fill(this, h("ol", {}, rows), table.hosting && switches);
  }

  /**
   * @param {Snapshot} table
   * @param {Seat & {yours: boolean}} seat
   * @param {number} index
   * @param {string} name
   */
  #actions(table, seat, index, name) {
    const { player, kind, yours, away } = seat;
    const waiting = table.status === "waiting";
    const inPlay = !waiting && index < table.seats.length;
    /** @type {(picture: string, key: string, onclick: () => unknown) => HTMLElement} */
    const action = (picture, key, onclick) =>
      iconButton(picture, t(`people.${key}`, { name }), onclick, {
        "data-key": `${key}-${player}`,
      });
    const moveUp = () => {
      const players = table.seats.map((other) => other.player);
      players.splice(index - 1, 0, ...players.splice(index, 1));
      return tableRequest(table, "order", { players });
    };
    const remove = async () => {
      const title = t("people.remove", { name });
      const words = { title, text: t("people.remove.text"), yes: title, no: t("people.keep") };
      if (yours) expectToLose(table.id, player);
      if (!inPlay || (await confirm(words))) await tableRequest(table, "remove", { player });
    };
    const transferSeat = () => {
      this.#seatTransfer = new SeatTransfer(table, seat, name);
    };
    const mayRemoveOther = table.hosting && player !== table.party_host;
    const removable = inPlay
      ? mayRemoveOther && kind === "person" && !yours
      : mayRemoveOther || yours;
    const isChilds = waiting && !table.hosting && this.game.isForSmallChildren;
    const help = () => tableRequest(table, "helper", { player, on: !seat.helper });
    const mayHelp = waiting && table.hosting && kind === "person" && this.game.has_helper;
    return [
      mayHelp && set(action("bulb", "helper", help), { "aria-pressed": Boolean(seat.helper) }),
      waiting && table.hosting && index > 0 && action("previous", "move_up", moveUp),
      can(table.id).seatGuests &&
        ((yours && !waiting) || (table.hosting && away)) &&
        action("link", "hand_over", transferSeat),
      removable &&
        kind !== "open" &&
        set(action("close", "remove", remove), { "data-gate": isChilds }),
    ];
  }
}

customElements.define("player-list", PlayerList);
