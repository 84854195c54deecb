// The waiting room on a TV: players arrive as large characters, beside the invitation and below
// the lessons.

import { fill, h, range, set } from "../../dom/dom.js";
import { animate, scales } from "../../dom/motion.js";
import { folderOf, preparePage } from "../../play/game-loader.js";
import { seatMark } from "../../play/seats.js";
import { rulesSummary } from "../../play/table-rules.js";
import { sound } from "../../sound/sound.js";
import { t } from "../../text/text.js";
import { announce } from "../../widgets/notices.js";
import { HowToPlay } from "./how-to-play.js";

/** Empty places make up this many, so that a room with one player looks as if it expects more. */
const LEAST_PLACES = 4;
const CHEER_MS = 2500;

export class BigWaitingRoom extends HTMLElement {
  #list = h("ol");
  #rules = h("div");
  #status = h("p");
  /** @type {Map<number, HTMLElement> | undefined} each player's picture, which outlasts a redraw */
  #pictures;
  /** @type {Options | undefined} */
  #options;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    set(this, { tabindex: 0, role: "group", "aria-label": t("people.here") });
    fill(
      this,
      h("h2", {}, t("waiting.title")),
      this.#list,
      h("footer", {}, this.#rules, this.#status),
    );
  }

  /** @param {Snapshot} table */
  show(table) {
    const { game } = this;
    // The room does not wait for the lessons, and is complete without them.
    if (!this.#options) this.#addLessons().catch(() => {});
    this.#options = table.options;
    const seated = table.seats.filter(({ kind }) => kind !== "open");
    const known = this.#pictures;
    const pictures = new Map(
      seated.map((seat) => [
        seat.player,
        known?.get(seat.player) ?? this.#picture(seat, Boolean(known)),
      ]),
    );
    this.#pictures = pictures;
    const expected = table.start === "host" && table.has_room ? seated.length + 1 : 0;
    const places = Math.max(table.seats.length, expected, expected && LEAST_PLACES);
    const free = range(game.players.most).filter((n) => seated.every(({ avatar }) => avatar !== n));
    const rows = places > 7 ? 2 : 1;
    fill(
      set(this.#list, { "--rows": rows, "--columns": Math.ceil(places / rows) }),
      seated.map((seat) =>
        h(
          "li",
          {},
          pictures.get(seat.player),
          h("b", { class: "name", dir: "auto" }, game.nameOf(seat)),
          seatMark(seat),
        ),
      ),
      free
        .slice(0, places - seated.length)
        .map((avatar) =>
          h(
            "li",
            { class: "empty", "aria-hidden": true },
            h("div", {}, game.portrait(avatar)),
            h("b", {}, "?"),
          ),
        ),
    );
    fill(this.#rules, rulesSummary(game, table));
    const { least } = game.players;
    fill(
      this.#status,
      seated.length < least ? t("waiting.too_few", { least }) : t("waiting.for_host"),
    );
  }

  async #addLessons() {
    const { game } = this;
    if (!game.lessons) return;
    const styles = `${folderOf(game.name)}pages/lessons.css`;
    const [{ lessons }] = await Promise.all([game.lessons(), preparePage([game], styles)]);
    this.prepend(new HowToPlay(() => lessons(game, this.#options ?? {})));
    this.classList.add("teaching");
  }

  /**
   * @param {Seat} seat
   * @param {boolean} isArriving
   */
  #picture(seat, isArriving) {
    const { game } = this;
    const picture = h("div", {}, game.portrait(seat.avatar, isArriving));
    if (!isArriving) return picture;
    sound("pop");
    announce(t("waiting.arrived", { name: game.nameOf(seat) }));
    animate(picture, { transform: scales(0, 1.35, 0.92, 1) }, 0.6);
    setTimeout(() => fill(picture, game.portrait(seat.avatar)), CHEER_MS);
    return picture;
  }
}

customElements.define("big-waiting-room", BigWaitingRoom);
