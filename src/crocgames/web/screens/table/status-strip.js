// The strip under a board that says what needs attention away from the game itself.

import { lazy } from "../../base/lazy.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { takesPart } from "../../play/seats.js";
import { tableRequest } from "../../play/table-request.js";
import { rulesSummary } from "../../play/table-rules.js";
import { t } from "../../text/text.js";
import { button } from "../../widgets/controls.js";
import { announce, attempt, dialog, unlessDismissed } from "../../widgets/notices.js";

/** @type {() => Promise<typeof import("../lobby/join-forms.js")>} */
const joinForms = lazy("screens/lobby/join-forms.js");

/** @type {(game: Game, latest: () => Snapshot) => HTMLElement & TablePart} */
export function statusStrip(game, latest) {
  const element = document.createElement("status-strip");
  let told = "";
  /** @type {import("../lobby/join-forms.js").JoinForm | undefined} */
  let form;

  /** @type {TablePart["show"]} */
  function show({ table }, was) {
    if (table === was.table) return;
    form?.show(table);
    const { picture = "", text = "", action } = notice(table) ?? {};
    if (text === told) return;
    told = text;
    holdBriefly(fill(element, text && [icon(picture), h("p", {}, text), action]));
    if (text) announce(text);
  }

  /** @type {(table: Snapshot) => {picture: string, text: string, action?: Child} | undefined} */
  function notice(table) {
    const { seats, yours, status, latecomers } = table;
    /** @type {(label: string, onclick: () => unknown, gated?: boolean) => HTMLElement} */
    const action = (label, onclick, gated = game.isForSmallChildren) =>
      button(null, t(label), onclick, { class: "primary", "data-key": label, "data-gate": gated });
    if (status === "waiting") return;
    if (yours.some((seat) => seats[seat].stand_in)) {
      const back = action("status.back", () => tableRequest(table, "return", {}), false);
      return { picture: "robot", text: t("status.stood_in"), action: back };
    }
    const stalling = seats.filter(({ replaceable }, seat) => replaceable && !yours.includes(seat));
    const missing = stalling.find((seat) => seat === seats[table.actor ?? -1]) ?? stalling[0];
    if (missing && takesPart(table)) {
      const name = game.nameOf(missing);
      const text = t(missing.away ? "status.away" : "status.overdue", { name });
      const standIn = action("status.stand_in", () =>
        tableRequest(table, "stand-in", { player: missing.player }),
      );
      return { picture: missing.away ? "offline" : "warning", text, action: standIn };
    }
    if (table.next_rules && status === "over" && takesPart(table)) {
      const look = () => dialog(t("rules.next"), () => rulesSummary(game, latest()));
      return { picture: "rules", text: t("rules.next"), action: action("rules.look", look) };
    }
    if (latecomers.some((seat) => seat.yours)) return { picture: "eye", text: t("status.late") };
    if (yours.length > 0 || (table.hosting && !table.has_room)) return;
    if (table.locked && !table.has_room) return { picture: "lock", text: t("status.locked") };
    if (!table.has_room) return { picture: "eye", text: t("status.full") };
    const join = attempt(async () => {
      const JoinForm = (await unlessDismissed(joinForms()))?.JoinForm;
      if (!JoinForm) return;
      dialog(t("status.join"), (close) => {
        form = new JoinForm(game, latest, close);
        return form;
      });
    });
    return { picture: "eye", text: t("status.watching"), action: action("waiting.join", join) };
  }
  return Object.assign(element, { show });
}
