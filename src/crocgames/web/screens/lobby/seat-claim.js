// The other end of a seat's link: asking whether to take the seat, and taking it.

import { isRefusal, newKey } from "../../base/refusals.js";
import { presentPath } from "../../base/site.js";
import { h } from "../../dom/dom.js";
import { everyone } from "../../play/seats.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { button } from "../../widgets/controls.js";
import { attempt, confirm, dialog, explain, tell } from "../../widgets/notices.js";
import { replaceAddress } from "../../widgets/router.js";

/** Does nothing unless the address holds a seat's secret. */
export const offerSeat = attempt(
  async (/** @type {Game} */ game, /** @type {() => Snapshot} */ latest) => {
    const secret = /seat=([\w-]+)/.exec(location.hash)?.[1];
    if (!secret) return;
    const path = presentPath();
    const { id } = latest();
    const claim = { secret, key: newKey() };
    try {
      const { player } = await persistently(() => api.offeredSeat(id, claim));
      if (await agrees(game, latest(), player))
        await persistently(() => api.act(id, "claim", claim));
    } catch (error) {
      // The secret stays in the address, so that a reload tries again.
      if (!isRefusal(error, "forbidden")) return;
      const { reason } = /** @type {Refusal} */ (error);
      tell(t("problem"), h("p", {}, t(reason ? `reason.${reason}` : "join.used_link")));
    }
    if (presentPath() === path) replaceAddress(path);
  },
);

/**
 * @param {Game} game
 * @param {Snapshot} table
 * @param {number} player
 */
function agrees(game, table, player) {
  const seat = everyone(table).find((other) => other.player === player);
  if (!seat || seat.yours) return false;
  const name = game.nameOf(seat);
  return confirm({
    title: t("claim.title", { name }),
    text: t(table.yours.length ? "claim.text.shared" : "claim.text", { name }),
    yes: t("claim.yes"),
    no: t("people.keep"),
  });
}

/**
 * Offers to repeat a request that fails, until it works or the player gives up.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T>}
 */
async function persistently(request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (isRefusal(error, "forbidden") || !(await wantsRetry(error))) throw error;
    }
  }
}

/** @param {unknown} error */
function wantsRetry(error) {
  return dialog(t("problem"), (close) => [
    h("p", {}, explain(error)),
    h(
      "div",
      { class: "actions" },
      button("again", t("retry"), () => close("again"), { class: "primary", autofocus: true }),
    ),
  ]);
}
