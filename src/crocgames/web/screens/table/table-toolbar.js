// A table's toolbar: the round, the turn clock, the players, the sound and the way out.

import { lazy } from "../../base/lazy.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { hasRemotePlayers } from "../../play/seats.js";
import { rulesInForce } from "../../play/table-rules.js";
import { toolbar } from "../../play/toolbar.js";
import { t } from "../../text/text.js";
import { can } from "../../transports/transport.js";
import { iconButton } from "../../widgets/controls.js";
import { MuteButton } from "../../widgets/mute-button.js";
import { attempt, confirm, toast, unlessDismissed } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";
import { TurnClock } from "./turn-clock.js";

/** @type {() => Promise<typeof import("../lobby/people-dialog.js")>} */
const peopleDialog = lazy("screens/lobby/people-dialog.js");

/**
 * @param {Game} game
 * @param {() => Snapshot} latest
 * @param {boolean} isBigScreen
 * @param {TableExtras} extras
 */
export function tableToolbar(game, latest, isBigScreen, { soundPrompt, coach }) {
  const gated = game.isForSmallChildren;
  const subtitle = h("small");
  const clock = new TurnClock();
  const mute = new MuteButton(gated);
  /** @type {import("../lobby/player-list.js").PlayerList | undefined} */
  let playerList;
  const title = t(can(latest().id).seatGuests ? "people" : "people.here");
  const showPeople = attempt(async () => {
    const fetched = await unlessDismissed(peopleDialog());
    if (bar.isConnected) playerList = fetched?.showPeople(game, latest, title);
  });
  const people = !isBigScreen && iconButton("person", title, showPeople, { "data-gate": gated });
  const bar = toolbar([game.title, subtitle], {
    // Whoever gets at this button has passed the gate already.
    leave: async () => (await mayLeave(latest(), false)) && go(""),
    options: () => rulesInForce(latest()).options,
    extra: [coach?.skip, soundPrompt, clock, people],
    game,
    gated,
    mute,
  });

  /** @type {TablePart["show"]} */
  const show = (state, was) => {
    const { table, newest } = state;
    const { status, tournament } = table;
    const number = (tournament?.scores.length ?? 0) + Number(status !== "over");
    fill(subtitle, tournament && status !== "waiting" && t("round", { number }));
    clock.show(state, was);
    if (playerList?.isConnected && table !== was.table) playerList.show(table);
    // While a big screen is on, it makes the sounds.
    const wasQuiet = mute.isQuiet;
    if (!isBigScreen) mute.follow(newest);
    if (was.newest && !wasQuiet && mute.isQuiet) toast([icon("tv"), t("sound.moved")], "news");
  };
  return Object.assign(bar, { show });
}

/**
 * @param {Snapshot} table
 * @param {boolean} forGrownUps
 */
export async function mayLeave(table, forGrownUps) {
  if (table.status !== "playing" || !table.yours.length) return true;
  // Coming and going is the way to play there, but a child must still not leave by a stray swipe.
  if (table.clock === "no_hurry" && !forGrownUps && !can(table.id).hostOthers) return true;
  const others = can(table.id).hostOthers ? "party.leave.host" : "leave.text.others";
  const text = t(hasRemotePlayers(table) ? others : "leave.text");
  const words = { title: t("leave.title"), text, yes: t("leave.yes"), no: t("leave.no") };
  return confirm(words, { forGrownUps });
}
