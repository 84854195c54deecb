// The dialog with a link that carries a seat to another device, until that link has been used.

import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { everyone } from "../../play/seats.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { dialog } from "../../widgets/notices.js";
import { Invitation } from "./invitation.js";

export class SeatTransfer {
  #body = h("div", { class: "seat-transfer" });
  #done = h("p", { class: "line", role: "status" });
  #close = () => {};

  /**
   * @param {Snapshot} table
   * @param {Seat & {yours: boolean}} seat this device's own, or that of someone who is away
   * @param {string} name
   */
  constructor({ id }, seat, name) {
    this.seat = seat;
    this.name = name;
    const ask = () => api.handOver(id, { player: seat.player });
    fill(this.#body, h("p", {}, t("people.hand_over.text")), new Invitation(ask));
    dialog(t("people.hand_over", { name }), (close) => {
      this.#close = close;
      return h("div", { "data-transfers": seat.player }, this.#body, this.#done);
    });
  }

  /** @param {Snapshot} table */
  show(table) {
    if (!this.#body.isConnected) return;
    const now = everyone(table).find(({ player }) => player === this.seat.player);
    if (now?.kind !== "person") return this.#close();
    if (this.seat.yours ? now.yours : now.away) return;
    this.#body.remove();
    // Whether someone who was away has used the link or has simply come back, it has ended.
    const news = this.seat.yours ? "people.hand_over.done" : "people.hand_over.back";
    fill(this.#done, icon("check"), t(news, { name: this.name }));
  }
}
