// The players of a table that is in play, and the invitation to it.

import { h } from "../../dom/dom.js";
import { rulesSummary } from "../../play/table-rules.js";
import { can } from "../../transports/transport.js";
import { dialog } from "../../widgets/notices.js";
import { Invitation } from "./invitation.js";
import { PlayerList, tableActions } from "./player-list.js";

/**
 * @param {Game} game
 * @param {() => Snapshot} latest
 * @param {string} title
 * @returns {PlayerList} for the caller to keep up to date
 */
export function showPeople(game, latest, title) {
  const table = latest();
  const list = new PlayerList(game).show(table);
  const actions = h("div", { class: "actions" }, tableActions(latest));
  const halves = [
    h("div", {}, list, rulesSummary(game, table), actions),
    can(table.id).seatGuests && Invitation.to(game, table),
  ];
  dialog(
    title,
    () => h("div", { class: "lobby-columns" }, halves),
    can(table.id).seatGuests ? "wide" : "",
  );
  return list;
}
