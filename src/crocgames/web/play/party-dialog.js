// Asks the host before the app first contacts anyone, and then opens her party.

import { isRefusal } from "../base/refusals.js";
import { icon } from "../dom/art.js";
import { fill, h } from "../dom/dom.js";
import { t } from "../text/text.js";
import { api } from "../transports/api.js";
import { closeParty, hostModule } from "../transports/party/transport.js";
import { button, buttonRow } from "../widgets/controls.js";
import { attempt, dialog } from "../widgets/notices.js";
import { go } from "../widgets/router.js";
import { PersonFields } from "./person-fields.js";
import { createTable } from "./table-setup.js";

/**
 * @param {Game} game
 * @param {import("./table-setup.js").TableSetup} setup
 */
export function offerParty(game, setup) {
  const people = setup.players.filter(({ level }) => !level);
  const how = {
    nameLabel: t("waiting.name"),
    portraitLabel: t("join.portrait"),
    others: () => setup.players.filter(({ level }) => level),
    isCompact: true,
  };
  const fields = people.length === 1 ? new PersonFields(game, people[0], how) : undefined;
  fields?.draw();
  const status = h("div", { class: "column optional", role: "status" });
  const gate = { "data-gate": game.isForSmallChildren };

  const open = attempt(async (/** @type {boolean} */ asBigScreen) => {
    fill(status, h("progress", { "aria-label": t("party.opening") }));
    const host = fields?.keep();
    const seated = setup.players.map((player) => (host && !player.level ? host : player));
    const players = asBigScreen ? seated.filter(({ level }) => level) : seated;
    const seating = { ...setup, players, first: asBigScreen ? 0 : setup.first };
    try {
      const { id } = await createTable(game, seating, true, (await hostModule()).openParty);
      if (!status.isConnected) return await closeParty(id);
      // With no host, the first to join becomes it.
      if (asBigScreen) await api.act(id, "leave", {});
      await go(asBigScreen ? `t/${id}/tv` : `t/${id}`);
    } catch (error) {
      fill(status);
      if (!isRefusal(error, "no_relay")) throw error;
      fill(status, noRelay(game)).scrollIntoView();
    }
  });

  const content = () => [
    h("p", { class: "line" }, icon("bulb"), t("party.runs_here")),
    h("p", { class: "line" }, icon("shield"), t("party.relays")),
    fields && [h("div", { class: "line" }, fields.portraits, fields.name), fields.question],
    buttonRow(
      button("play", t("party.open"), () => open(false), {
        class: "primary large",
        "data-key": "open-party",
        ...gate,
      }),
      button("tv", t("party.as_big_screen"), () => open(true), { "data-key": "tv", ...gate }),
    ),
    status,
  ];
  dialog(t("party.host"), content, "party-dialog");
}

/** @param {Game} game */
function noRelay(game) {
  return [
    h("p", { class: "line" }, icon("offline"), t("error.no_relay")),
    button("hand", t("party.pass_the_phone"), () => go(`new/${game.name}`)),
  ];
}
