// The waiting room: the invitation, who has come, and the host's means to arrange them.

import { newKey } from "../../base/refusals.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { botNames, takesPart } from "../../play/seats.js";
import { tableRequest } from "../../play/table-request.js";
import { rulesSummary } from "../../play/table-rules.js";
import { t } from "../../text/text.js";
import { button, menu } from "../../widgets/controls.js";
import { expiryNote } from "../../widgets/expiry-note.js";
import { changeRulesButton } from "../setup/change-rules.js";
import { StallWarning } from "../setup/stall-warning.js";
import { Invitation } from "./invitation.js";
import { freeAvatar, JoinForm } from "./join-forms.js";
import { PlayerList, tableActions } from "./player-list.js";

export class WaitingRoom extends HTMLElement {
  #joining = h("div");
  #bots = h("div", { class: "line bot-adder" });
  #rules = h("div");
  #footer = h("div", { class: "actions" });
  /** Which form is up, so that it is not redrawn under someone who is typing. */
  #formKind = "";
  /** @type {JoinForm | undefined} */
  #form;

  /**
   * @param {Game} game
   * @param {() => Snapshot} latest
   */
  constructor(game, latest) {
    super();
    this.game = game;
    this.latest = latest;
    this.level = game.defaultLevel;
    this.playerList = new PlayerList(game);
    this.className = "panel sheet";
    this.changeRules = changeRulesButton(game, latest);
    const mend = (/** @type {Options} */ options) => tableRequest(latest(), "rules", { options });
    this.stallWarning = new StallWarning(game, mend);
    this.stallWarning.className = "host-only";
    const note = expiryNote(game);
    const players = h("div", {}, this.#joining, this.playerList, this.#bots, this.#rules, note);
    const extras = h("div", { class: "actions" }, tableActions(latest, game.isForSmallChildren));
    const invitation = h("div", {}, Invitation.to(game, latest()), extras);
    // The host's first job is to invite, and a guest's to join.
    const halves = latest().hosting ? [invitation, players] : [players, invitation];
    const region = { tabindex: 0, role: "group", "aria-label": t("people") };
    fill(
      this,
      h("h2", {}, t("waiting.title")),
      h("div", { class: "sheet-body", ...region }, h("div", { class: "lobby-columns" }, halves)),
      this.stallWarning,
      this.#footer,
    );
  }

  /** @param {Snapshot} table */
  show(table) {
    const { hosting, has_room: hasRoom, seats } = table;
    const { least } = this.game.players;
    const enough = seats.filter(({ kind }) => kind !== "open").length >= least;
    const start = () => tableRequest(table, "start", {});
    this.playerList.show(table);
    // Rules that suit two players may not suit the eight who have come.
    if (hosting) this.stallWarning.check(seats.length, table.options);
    fill(this.#rules, rulesSummary(this.game, table));
    this.#showForm(!hasRoom ? "" : table.yours.length ? "another" : "first");
    this.#form?.show(table);
    fill(this.#bots, hosting && hasRoom && this.#botAdder(table));
    const full = takesPart(table) ? "waiting.full" : "status.full";
    fill(
      this.#footer,
      !hasRoom && h("p", { class: "full" }, t(table.locked ? "status.locked" : full)),
      hosting && enough
        ? button("play", t("waiting.start"), start, { class: "primary large", "data-key": "start" })
        : h("p", {}, enough ? t("waiting.for_host") : t("waiting.too_few", { least })),
      this.changeRules,
    );
  }

  /** @param {"" | "first" | "another"} kind */
  #showForm(kind) {
    if (kind === this.#formKind) return;
    this.#formKind = kind;
    const form = kind ? new JoinForm(this.game, this.latest) : undefined;
    this.#form = form;
    const summary = h("summary", { "data-key": "join" }, icon("plus"), t("waiting.another"));
    fill(this.#joining, kind === "another" ? h("details", {}, summary, form) : form);
  }

  /** @param {Snapshot} table */
  #botAdder(table) {
    const { game } = this;
    const add = () => {
      const avatar = freeAvatar(table);
      const name = game.defaultName(avatar);
      const bot = { level: this.level, name, avatar, portrait_names: game.portraitNames };
      return tableRequest(table, "bots", { ...bot, key: newKey() });
    };
    return [
      menu(t("seat.bot"), botNames(game), this.level, (level) => (this.level = level)),
      button("robot", t("setup.add_bot"), add, { "data-key": "add-bot" }),
    ];
  }
}

customElements.define("waiting-room", WaitingRoom);
