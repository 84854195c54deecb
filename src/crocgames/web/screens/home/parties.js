// What the app's home page shows of parties, whose tables may be on another device.

import { loaded } from "../../base/files.js";
import { h } from "../../dom/dom.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { isGuestAt, partiesListed, partiesVisited } from "../../transports/party/known-parties.js";
import { ASKING_HOURS, closeParty } from "../../transports/party/transport.js";
import { confirm } from "../../widgets/notices.js";

/**
 * @typedef {Pick<Snapshot, "id" | "game" | "seats" | "changed_at">
 *   & {remove?: () => Promise<boolean>}} Listed
 */

/** @returns {Listed[]} */
export function listedParties() {
  return partiesListed().map(({ table, at }) => ({
    ...table,
    changed_at: at / 1000,
    remove: () => remove(table.id),
  }));
}

/** @param {string} id */
async function remove(id) {
  const words = isGuestAt(id)
    ? { title: t("people.leave.title"), text: t("people.leave.alone"), yes: t("leave.yes") }
    : { title: t("party.end.title"), text: t("party.end.text"), yes: t("party.end.yes") };
  const agrees = await confirm(words);
  if (agrees) await closeParty(id);
  return agrees;
}

/** It becomes the results of the games that ended without this device, if the host still answers. */
export function missedAtParties() {
  const place = h("div", { hidden: true });
  const [latest] = partiesVisited(ASKING_HOURS);
  const show = async (/** @type {Api["MissedGame"][]} */ missed) => {
    if (!missed.length || !place.isConnected) return;
    const { missedPanel } = await loaded(import("../table/missed-results.js"));
    const panel = await missedPanel(missed);
    // It pushes the games down.
    if (place.parentElement) holdBriefly(place.parentElement);
    place.replaceWith(panel);
  };
  if (latest) api.missed(latest.table.id).then(show).catch(Boolean);
  return place;
}
