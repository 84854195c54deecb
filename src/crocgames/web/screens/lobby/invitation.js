// How another device gets to a table: a QR code, a short code and a link.

import { icon } from "../../dom/art.js";
import { fill, h, isolated, set } from "../../dom/dom.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { button } from "../../widgets/controls.js";
import { attempt, confirm, explain } from "../../widgets/notices.js";
import { shareField } from "../../widgets/share-field.js";

const SVG = "http://www.w3.org/2000/svg";
/** The white border that a camera needs, in squares. */
const QUIET_ZONE = 4;
/** After a failure. A big screen also asks again until the host has opened the home network. */
const ASK_AGAIN_MS = 3000;

export class Invitation extends HTMLElement {
  #timer = 0;

  /**
   * @param {() => Promise<Api["Invitation"]>} ask
   * @param {{code?: string | null, forLooking?: boolean, forGrownUps?: boolean}} [how]
   *   for looking means on a big screen
   */
  constructor(ask, { code, forLooking, forGrownUps } = {}) {
    super();
    this.forGrownUps = forGrownUps;
    this.ask = ask;
    this.code = code;
    this.forLooking = forLooking;
  }

  /**
   * @param {Game} game
   * @param {Snapshot} table
   * @param {boolean} [forLooking]
   */
  static to({ isForSmallChildren: forGrownUps }, { id, short_code: code }, forLooking) {
    return new Invitation(() => api.invitation(id), { code, forLooking, forGrownUps });
  }

  connectedCallback() {
    this.#load();
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  async #load() {
    let reach;
    try {
      reach = await this.ask();
      fill(
        this,
        reach.url === null ? this.#unreachable(reach.can_open) : this.#link(reach.url, reach),
      );
    } catch (error) {
      fill(this, h("p", {}, explain(error)));
    }
    if (this.isConnected && (!reach || (this.forLooking && !reach.url))) {
      this.#timer = setTimeout(() => this.#load(), ASK_AGAIN_MS);
    }
  }

  /** @param {boolean} [canOpen] */
  #unreachable(canOpen) {
    if (!canOpen) return h("p", {}, t("invite.closed"));
    const attributes = { class: "primary", "data-key": "invite" };
    return button("link", t("invite.open"), () => this.#openNetwork(), attributes);
  }

  #openNetwork = attempt(async (/** @type {string} */ address = "") => {
    const words = {
      title: t("invite.open.title"),
      text: t("invite.firewall"),
      yes: t("invite.open.yes"),
      no: t("people.keep"),
    };
    const agrees = await confirm(words, { forGrownUps: this.forGrownUps });
    if (!agrees) return;
    await api.openHomeNetwork(address);
    await this.#load();
  });

  /** @param {string[]} addresses this computer's, on its other networks */
  #otherNetworks(addresses) {
    const choices = addresses.map((each) => button(null, each, () => this.#openNetwork(each)));
    return h(
      "details",
      { class: "other-networks" },
      h("summary", {}, icon("next"), t("invite.other")),
      h("p", {}, t("invite.other.text")),
      h("div", { class: "actions" }, choices),
    );
  }

  /**
   * @param {string} url
   * @param {Api["Invitation"]} invitation
   */
  #link(url, { address = "", same_network_only: nearby, qr = [], other_addresses: others }) {
    const { code } = this;
    return [
      qrCode(qr),
      code &&
        h(
          "p",
          {},
          t("invite.code", { address: isolated(address.replace(/^http:\/\/|\/$/g, "")) }),
          h("b", { class: "short-code" }, `${code.slice(0, 3)} ${code.slice(3)}`),
        ),
      nearby && h("p", { class: "nearby" }, icon("warning"), t("invite.same_wifi")),
      !this.forLooking && [shareField(url), others && this.#otherNetworks(others)],
    ];
  }
}

/** @param {string[]} rows of 0s and 1s */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const svg = set(document.createElementNS(SVG, "svg"), {
    class: "qr",
    viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
    role: "img",
    "aria-label": t("invite.qr"),
  });
  svg.append(set(document.createElementNS(SVG, "path"), { d: squares.join("") }));
  return svg;
}

customElements.define("table-invitation", Invitation);
