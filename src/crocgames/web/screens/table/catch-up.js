// Shows the moves that were made while this device was away, out of sight or cut off.
// The table hands out each one once. This device only tells it how far it has looked.

import { lastSeen, noteSeen } from "../../device/last-seen.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { hurry, pause, skipAhead } from "../../dom/motion.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { iconButton } from "../../widgets/controls.js";

/** With more than so many to come, they are shown at twice the speed. */
const HURRY_ABOVE = 12;
/** To take in the table as it was, before anything on it moves. */
const LOOK_SECONDS = 0.8;

/**
 * Up to which cursor this round has been in sight in any tab, if this device knows.
 * @param {Snapshot} table
 */
function seenUpTo({ id, round }) {
  const { shown } = lastSeen(id);
  if (!shown || !Number.isInteger(shown.cursor) || shown.round > round) return undefined;
  return shown.round === round ? shown.cursor : 0;
}

/** @param {Snapshot} table */
function noteShown(table) {
  const { id, round, cursor = 0, seats, yours } = table;
  if (cursor <= (seenUpTo(table) ?? -1)) return;
  // Only a table at which this device has players is remembered.
  const known = lastSeen(id).players;
  const own = yours.map((seat) => seats[seat]);
  const players = own.map(({ player, name, avatar }) => ({ player, name, avatar }));
  noteSeen(id, { shown: { round, cursor }, players: known.length ? known : players });
}

/** @param {Snapshot} table */
export function hasUnseenMoves(table) {
  return table.cursor !== undefined && table.round > 0 && table.cursor > (seenUpTo(table) ?? -1);
}

/**
 * Takes the oldest move that was missed before a snapshot. It can be had only this once, so it is
 * taken only as it is shown.
 * @param {Snapshot} table
 * @param {boolean} [before] asks only for the table as it was before that move
 * @returns {Promise<MissedMove | undefined>} nothing if it is not to be had just now
 */
async function take(table, before = false) {
  if (document.hidden) return;
  const { id, round, cursor: until } = table;
  const asked = { round, after: seenUpTo(table), until, before };
  const missed = await api.catchUp(id, asked).catch(() => undefined);
  if (missed && !missed.before) noteShown(missed.after && missed.left ? missed.after : table);
  return missed;
}

/** @param {Snapshot} table */
export function lookBack(table) {
  return take(table, true);
}

/** @param {Snapshot} table */
function hasEvents({ events }) {
  return Object.values(events).some((each) => each.length > 0);
}

export class CatchUp extends HTMLElement {
  #isSkipped = false;
  /** @type {MissedMove | undefined} */
  #taken;

  /**
   * @param {Game} game
   * @param {(scene: Snapshot) => void} show
   * @param {() => Board | undefined} board
   * @param {MissedMove} [taken] before the screen was drawn, which then begins in the past
   */
  constructor(game, show, board, taken) {
    super();
    this.game = game;
    this.showScene = show;
    this.board = board;
    this.#taken = taken?.before && taken;
  }

  /**
   * Whether moves before this snapshot's own events are yet to be shown. If not, those count as seen.
   * @param {Snapshot} before
   * @param {Snapshot} table
   * @param {boolean} animated
   */
  isDue(before, table, animated) {
    if (this.#taken) return true;
    if (document.hidden || !hasUnseenMoves(table)) return false;
    const followsOn = before.round < table.round || !hasUnseenMoves(before);
    if (!(animated && hasEvents(table) && followsOn)) return true;
    noteShown(table);
    return false;
  }

  /**
   * @param {Snapshot} table
   * @returns {Promise<boolean>} whether any move was shown
   */
  async showUpTo(table) {
    const missed = this.#taken ?? (await lookBack(table));
    this.#taken = undefined;
    // If the table cannot be asked, the snapshot's own events are played, and must not come again.
    if (!missed && !document.hidden && hasEvents(table)) noteShown(table);
    if (!missed?.before || !this.isConnected) return false;
    const total = (missed.left ?? 0) + 1;
    const progress = h("progress", { max: total, value: 0, "aria-label": t("missed.title") });
    const skip = () => {
      this.#isSkipped = true;
      skipAhead(true);
    };
    this.#isSkipped = false;
    fill(
      this,
      icon("history"),
      h("span", {}, h("b", {}, t("missed.title")), progress),
      iconButton("last", t("missed.skip"), skip, { "data-gate": this.game.isForSmallChildren }),
    );
    this.parentElement?.classList.add("catching-up");
    this.showScene(missed.before);
    await pause(LOOK_SECONDS);
    while (this.isConnected && !this.#isSkipped) {
      const { after, left = 0 } = (await take(table)) ?? {};
      if (!after) break;
      progress.value = total - left;
      hurry(left > HURRY_ABOVE || typeof table.clock === "number", 2);
      await this.board()?.play(after);
      if (after.status === "playing") this.showScene(after);
      if (!left) break;
    }
    if (this.#isSkipped) noteShown(table);
    skipAhead(false);
    hurry(false);
    this.parentElement?.classList.remove("catching-up");
    fill(this);
    return true;
  }
}

customElements.define("catch-up", CatchUp);
