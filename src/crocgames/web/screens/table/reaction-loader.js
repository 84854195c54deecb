// Brings reactions to a table once there is someone on another screen to share them with.

import { lazy } from "../../base/lazy.js";
import { lastSeen, noteSeen } from "../../device/last-seen.js";
import { find } from "../../dom/dom.js";
import { everyone } from "../../play/seats.js";

/** @type {() => Promise<typeof import("./reactions.js")>} */
const reactionsModule = lazy("screens/table/reactions.js");

/**
 * @param {Game} game
 * @param {() => Snapshot} latest
 * @param {() => Board | undefined} board
 */
export function reactionLoader(game, latest, board) {
  const element = document.createElement("reaction-loader");
  /** @type {Promise<import("./reactions.js").Reactions | undefined> | undefined} */
  let loading;

  function dock() {
    const table = latest();
    const isSeen = table.big_screen || everyone(table).some((s) => s.kind === "person" && !s.yours);
    if (!isSeen || table.reactions_off || !table.yours.length) return;
    if (table.status !== "over") return board()?.dock;
    return find(document, "[data-seat-portrait]") && find(document, ".result > .actions");
  }

  /** If it fails, the game goes on without them until the next try. */
  function load() {
    const portraitOf = (/** @type {number} */ seat) =>
      board()?.portraitOf?.(seat) ?? find(document, `[data-seat-portrait="${seat}"]`);
    loading ??= reactionsModule()
      .then(({ loadReactions }) => loadReactions(game, latest, portraitOf))
      .then((reactions) => element.appendChild(reactions))
      .catch(() => (loading = undefined));
    return loading;
  }

  /** @type {Reaction[]} made while this device was away, and held until the table is at rest */
  let greetings = [];

  /** @type {TablePart["show"]} */
  const show = async ({ table, newest, isReady }, was) => {
    if (newest !== was.newest && newest.greetings) {
      greetings = newest.greetings.filter(({ at }) => at > (lastSeen(newest.id).reactedAt ?? 0));
    }
    if (isReady && !document.hidden) greetings.splice(0).forEach(receive);
    if (table !== was.table) (await (dock() ? load() : loading))?.offerIn(dock());
  };

  /** @param {Reaction} reaction */
  async function receive(reaction) {
    const { id } = latest();
    if (!(await load())?.show(reaction)) return;
    noteSeen(id, { reactedAt: Math.max(reaction.at, lastSeen(id).reactedAt ?? 0) });
  }

  return Object.assign(element, { show, receive });
}
