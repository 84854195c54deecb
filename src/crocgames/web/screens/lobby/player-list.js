// Who is at a table, and what can be done about each of them.

import { isRefusal } from "../../base/refusals.js";
import { addressOf } from "../../base/site.js";
import { expectToLose, noteSeen } from "../../device/last-seen.js";
import { currentPlayer, playerWith, savePlayer } from "../../device/players.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { saveRecord } from "../../play/record-files.js";
import { botNames, everyone, hasRemotePlayers, seatMark, takesPart } from "../../play/seats.js";
import { tableRequest } from "../../play/table-request.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { can } from "../../transports/transport.js";
import { button, toggle } from "../../widgets/controls.js";
import { attempt, confirm, dialog, explain, toast } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";
import { SeatingTable, startsIcon } from "../../widgets/seating-table.js";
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
  #switches = h("div", { class: "optional" });
  /** @type {((table: Snapshot) => void) | undefined} keeps an open seat's dialog up to date */
  #drawSeat;
  /** @type {Snapshot | undefined} */
  #latest;
  #seating;
  #offerSeat;

  /**
   * @param {Game} game
   * @param {() => Promise<unknown>} [offerSeat] for a tap on the free seat
   */
  constructor(game, offerSeat) {
    super();
    this.game = game;
    this.#offerSeat = offerSeat;
    this.#seating = new SeatingTable(game);
    fill(this, this.#seating, this.#switches);
  }

  /** @param {Snapshot} table */
  show(table) {
    const { game } = this;
    this.#latest = table;
    this.#seatTransfer?.show(table);
    this.#drawSeat?.(table);
    const seats = everyone(table);
    const own = seats.filter(({ yours }) => yours);
    const you = own.length === 1 ? own[0] : own.find((s) => s.profile === currentPlayer().id);
    const withGuests = can(table.id).seatGuests;
    const places = seats.map((seat, index) => ({
      id: seat.kind === "open" ? `open ${seat.player}` : seat.player,
      avatar: seat.avatar,
      name: seat.kind === "open" ? t("waiting.open") : game.nameOf(seat),
      mark: seatMark(seat),
      notes: [
        withGuests && seat.yours && seat !== you && t("seat.yours"),
        withGuests && seat.hosts && t("seat.host"),
        seat.level && (botNames(game)[seat.level] ?? seat.level),
        seat.helper && t("seat.helper"),
        seat.stand_in ? t("seat.stand_in") : seat.away && t("seat.away"),
        index >= table.seats.length && t("seat.late"),
      ],
      isYou: seat === you,
      isYours: withGuests && seat.yours,
      starts: table.status === "waiting" && index === (table.options.first ?? 0),
      isEmpty: seat.kind === "open",
      open: this.#actions(table, index).length ? () => this.#openSeat(seat) : undefined,
    }));
    // A guest who has no seat yet has the form for that.
    this.#seating.show(places, table.has_room && takesPart(table) ? this.#offerSeat : undefined);
    /** @type {(action: "hints" | "reactions" | "lock") => (on: boolean) => unknown} */
    const flip = (action) => (on) =>
      api.act(table.id, action, { on }).catch((error) => {
        toast(explain(error));
        // Or the switch would show what the table does not have.
        if (this.#latest === table) this.show(table);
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
    fill(this.#switches, table.hosting && switches);
    return this;
  }

  /** @param {Seat} seat */
  async #openSeat(seat) {
    const { game } = this;
    const body = h("div", { class: "actions seat-actions" });
    const content = (/** @type {() => void} */ close) => {
      let drawn = "";
      this.#drawSeat = (table) => {
        const index = everyone(table).findIndex(({ player }) => player === seat.player);
        const actions = index < 0 ? [] : this.#actions(table, index, close);
        if (!actions.length) return close();
        // Not at every move, which would take a button from under a finger.
        const state = JSON.stringify([table.status, table.hosting, everyone(table)]);
        if (state !== drawn) fill(body, actions);
        drawn = state;
      };
      if (this.#latest) this.#drawSeat(this.#latest);
      return [seat.kind !== "open" && game.portrait(seat.avatar, true), body];
    };
    const title = seat.kind === "open" ? t("waiting.open") : game.nameOf(seat);
    await dialog(title, content, "seat-dialog");
    this.#drawSeat = undefined;
  }

  /**
   * @param {Snapshot} table
   * @param {number} index
   * @param {() => void} [close] closes the dialog that they are in
   */
  #actions(table, index, close) {
    const { game } = this;
    const seat = everyone(table)[index];
    const { player, kind, yours, away } = seat;
    const name = game.nameOf(seat);
    const waiting = table.status === "waiting";
    const inPlay = !waiting && index < table.seats.length;
    /** @type {(picture: string, label: string, key: string, act: () => unknown, more?: object) => HTMLElement} */
    const action = (picture, label, key, act, more) => {
      const onclick = () => {
        close?.();
        act();
      };
      return button(picture, label, onclick, { "data-key": key, ...more });
    };
    const order = table.seats.map((other) => other.player);
    const moveUp = () => {
      const players = [...order];
      players.splice(index - 1, 0, ...players.splice(index, 1));
      return tableRequest(table, "order", { players });
    };
    // Everyone moves round, and so keeps the same neighbours.
    const turn = index - (table.options.first ?? 0);
    const letStart = () =>
      tableRequest(table, "order", { players: [...order.slice(turn), ...order.slice(0, turn)] });
    const remove = async () => {
      const title = t("people.remove", { name });
      const words = { title, text: t("people.remove.text"), yes: title, no: t("people.keep") };
      if (yours) expectToLose(table.id, player);
      if (!inPlay || (await confirm(words))) await tableRequest(table, "remove", { player });
    };
    const transferSeat = () => {
      this.#seatTransfer = new SeatTransfer(table, seat, name);
    };
    const help = () => {
      const own = playerWith(seat.profile);
      if (own) savePlayer(own, { helper: !seat.helper });
      return tableRequest(table, "helper", { player, on: !seat.helper });
    };
    const arranges = waiting && table.hosting;
    const mayRemoveOther = table.hosting && player !== table.party_host;
    const removable = inPlay
      ? mayRemoveOther && kind === "person" && !yours
      : mayRemoveOther || yours;
    const isChilds = waiting && !table.hosting && game.isForSmallChildren;
    return [
      arranges &&
        kind === "person" &&
        game.has_helper &&
        action("bulb", t("helper"), "helper", help, { "aria-pressed": Boolean(seat.helper) }),
      arranges && turn !== 0 && action(startsIcon(game), game.t("first"), "first", letStart),
      arranges && index > 0 && action("previous", t("seat.earlier"), "earlier", moveUp),
      can(table.id).seatGuests &&
        ((yours && !waiting) || (table.hosting && away)) &&
        action("link", t("people.hand_over", { name }), "hand_over", transferSeat),
      removable &&
        kind !== "open" &&
        action("close", t("people.remove", { name }), "remove", remove, { "data-gate": isChilds }),
    ].filter(Boolean);
  }
}

customElements.define("player-list", PlayerList);
