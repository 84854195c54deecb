// After the tutorial, each card that it left out explains itself once, when the player first meets it.

import { anyView } from "../../../play/game-loader.js";
import { atEachDecision } from "../../../play/tutorial/coach.js";
import { preferences, remember } from "../../../storage/preferences.js";
import { button } from "../../../widgets/controls.js";
import { effectOf, picture } from "../cards.js";

/**
 * @param {Game} game
 * @param {import("../../../play/tutorial/spotlight.js").Spotlight} spotlight
 * @returns {Coach}
 */
export function newCardsCoach(game, spotlight) {
  const putAway = () => spotlight.show();

  /** One for each decision, the most pressing first. @param {Snapshot} table */
  function introduce(table) {
    // On a device that is passed round, it would give a hand away.
    if (!preferences.tips || table.yours.length > 1) return;
    const { theft, pile, hand } = /** @type {HalloweenView} */ (anyView(table));
    const unmet = preferences.unmetCards[game.name] ?? [];
    const inSight = [theft?.card, ...pile.slice(-table.seats.length).reverse(), ...(hand ?? [])];
    const card = inSight.find((each) => each && unmet.includes(each));
    if (!card) return;
    const left = unmet.filter((each) => each !== card);
    remember({ unmetCards: { ...preferences.unmetCards, [game.name]: left } });
    spotlight.show({
      lit: [`halloween-hand [data-key="${card}"] .playing-card`],
      clear: ["halloween-board .seat", "halloween-hand", ".prompt"],
      near: "halloween-board",
      isBright: true,
      picture: picture(card),
      title: game.t("tutorial.new", { card: game.t(`card.${card}`) }),
      words: effectOf(game, card, table.options),
      button: button("check", game.t("gain.done"), putAway, {
        class: "primary",
        "data-key": "card-met",
      }),
    });
    // It must not lie over the seats while a card is being aimed.
    document
      .querySelector("halloween-hand")
      ?.addEventListener("pointerdown", putAway, { once: true });
  }

  return { element: spotlight, show: atEachDecision(spotlight, introduce) };
}
