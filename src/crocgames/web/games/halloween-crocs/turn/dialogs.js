// The moments at which the table stops to show or to ask something.

import { h, range } from "../../../dom/dom.js";
import { bareButton, button } from "../../../widgets/controls.js";
import { confirm, dialog } from "../../../widgets/notices.js";
import { back, face } from "../cards.js";

/**
 * Fans a victim's cards. Which one is picked changes nothing, since chance decides the card.
 * @param {Game} game
 * @param {string} name
 * @param {number} count
 */
export async function pickBlindly(game, name, count) {
  const fan = (/** @type {(answer: string) => void} */ close) =>
    range(count).map((index) =>
      bareButton(
        {
          "aria-label": game.t("fan.card", { number: index + 1 }),
          "--lean": count > 6 ? 0 : index - (count - 1) / 2,
          autofocus: index === 0,
          onclick: () => close("picked"),
        },
        back(),
      ),
    );
  const title = game.t("fan", { name });
  return (
    (await dialog(title, (close) => h("div", { class: "fan" }, fan(close)), "of-move")) === "picked"
  );
}

/**
 * Shows a new card before the hand is hidden for the next player.
 * @param {Game} game
 * @param {string} card
 * @param {Options} options
 */
export function showGain(game, card, options) {
  return dialog(
    game.t("gain"),
    (close) => [
      face(game, card, options),
      button("check", game.t("gain.done"), () => close(), { class: "primary", autofocus: true }),
    ],
    "gain waits-for-tap",
  );
}

/**
 * @param {Game} game
 * @param {"losing" | "apple"} risk
 * @param {string} [text]
 */
export function warn(game, risk, text = game.t(`warn.${risk}.text`)) {
  const words = {
    title: game.t(`warn.${risk}`),
    text,
    yes: game.t("warn.yes"),
    no: game.t("warn.no"),
  };
  return confirm(words, { className: "of-move" });
}
