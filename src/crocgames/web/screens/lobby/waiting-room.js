// The waiting room: the invitation, who has come, and the host's means to arrange them.

import { newKey } from "../../base/refusals.js";
import { players } from "../../device/players.js";
import { fill, h } from "../../dom/dom.js";
import { askWhoSits, unseated } from "../../play/seat-choices.js";
import { seatFor, spareAvatar } from "../../play/seating.js";
import { takesPart } from "../../play/seats.js";
import { tableRequest } from "../../play/table-request.js";
import { rulesSummary } from "../../play/table-rules.js";
import { t } from "../../text/text.js";
import { button } from "../../widgets/controls.js";
import { expiryNote } from "../../widgets/expiry-note.js";
import { attempt, dialog } from "../../widgets/notices.js";
import { changeRulesButton } from "../setup/change-rules.js";
import { StallWarning } from "../setup/stall-warning.js";
import { Invitation } from "./invitation.js";
import { JoinForm, joinTable, takenAvatars } from "./join-forms.js";
import { PlayerList, tableActions } from "./player-list.js";

export class WaitingRoom extends HTMLElement {
  #joining = h("div");
  #rules = h("div");
  #footer = h("div", { class: "actions" });
  /** @type {JoinForm | undefined} for this device's first player */
  #form;
  /** @type {JoinForm | undefined} for a further one, in a dialog */
  #furtherForm;

  /**
   * @param {Game} game
   * @param {() => Snapshot} latest
   */
  constructor(game, latest) {
    super();
    this.game = game;
    this.latest = latest;
    this.playerList = new PlayerList(game, this.#offerSeat);
    this.className = "panel sheet";
    this.changeRules = changeRulesButton(game, latest);
    const mend = (/** @type {Options} */ options) => tableRequest(latest(), "rules", { options });
    this.stallWarning = new StallWarning(game, mend);
    this.stallWarning.className = "host-only";
    const note = expiryNote(game);
    const extras = h("div", { class: "actions" }, tableActions(latest, game.isForSmallChildren));
    const seating = h("div", { class: "seating" }, this.#joining, this.playerList);
    const invitation = h("div", {}, Invitation.to(game, latest()));
    // The host's first job is to invite, and a guest's to join.
    const parts = latest().hosting ? [invitation, seating] : [seating, invitation];
    parts.push(h("div", {}, this.#rules, note, extras));
    const region = { tabindex: 0, role: "group", "aria-label": t("people") };
    fill(
      this,
      h("h2", {}, t("waiting.title")),
      h("div", { class: "sheet-body", ...region }, h("div", { class: "lobby-columns" }, parts)),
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
    const mayJoin = hasRoom && !table.yours.length;
    // It is not redrawn under someone who is typing.
    if (mayJoin !== Boolean(this.#form)) {
      this.#form = mayJoin ? new JoinForm(this.game, this.latest) : undefined;
      fill(this.#joining, this.#form);
    }
    for (const form of [this.#form, this.#furtherForm]) form?.show(table);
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

  #offerSeat = attempt(async () => {
    const { game, latest } = this;
    const choice = await askWhoSits(game, unseated(latest().seats), latest().hosting);
    if (!choice) return;
    const { player, level } = choice;
    const table = latest();
    const taken = takenAvatars(table);
    if (player) await joinTable(game, table, seatFor(game, player, taken), newKey());
    else if (level) {
      const avatar = spareAvatar(game, players(), taken);
      const name = game.defaultName(avatar);
      const bot = { level, name, avatar, portrait_names: game.portraitNames };
      await tableRequest(table, "bots", { ...bot, key: newKey() });
    } else {
      await dialog(t("waiting.another"), (close) => {
        this.#furtherForm = new JoinForm(game, latest, close, true);
        return this.#furtherForm;
      });
    }
  });
}

customElements.define("waiting-room", WaitingRoom);
