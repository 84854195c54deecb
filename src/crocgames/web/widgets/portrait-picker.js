// Choosing a portrait by its picture, in a game that lets players choose.

import { icon } from "../dom/art.js";
import { h, range } from "../dom/dom.js";
import { t } from "../text/text.js";
import { bareButton, tiles } from "./controls.js";
import { dialog, toast } from "./notices.js";

/** So many fit in one row on a phone. */
const FEW = 4;

/** @param {Game} game */
export function hasManyPortraits(game) {
  return game.choosableAvatars > FEW;
}

/**
 * Those that she may choose, and for each that she has yet to earn a button that says how.
 * @param {Game} game
 * @param {Player} [player] none for a bot or a visitor
 */
function portraitsFor(game, player) {
  const earned = (player && game.earnedPortraits?.(player)) || [];
  const own = earned.filter(({ lock }) => !lock).map(({ avatar }) => avatar);
  const locked = earned.flatMap(({ avatar, stars, lock }) =>
    !lock
      ? []
      : bareButton(
          {
            class: "button locked-portrait",
            "aria-label": t("labelled", {
              label: game.nameOf({ name: "", avatar }),
              value: lock(),
            }),
            onclick: () => toast(lock(), "news"),
          },
          game.portrait(avatar),
          h("small", { class: "counted" }, icon("lock"), stars, icon("star")),
        ),
  );
  return { open: [...range(game.choosableAvatars), ...own], locked };
}

/**
 * @param {Game} game
 * @param {{group: string, label: string, current: number, taken?: number[], player?: Player}} how
 * @param {(avatar: number) => void} choose
 */
export function portraitTiles(game, { group, label, current, taken = [], player }, choose) {
  const { open, locked } = portraitsFor(game, player);
  const choices = open.map((avatar) => ({
    value: avatar,
    label: game.nameOf({ name: "", avatar }),
    content: game.portrait(avatar, avatar === current),
    disabled: taken.includes(avatar),
  }));
  const className = hasManyPortraits(game) ? "avatars many" : "avatars";
  const all = tiles(group, label, choices, current, choose);
  all.append(...locked);
  return h("div", { class: className }, all);
}

/**
 * The present portrait, as a button that opens a chooser.
 * @param {Game} game
 * @param {{group: string, label: string, current: number, taken: number[], player?: Player}} how
 * @param {(avatar: number) => void} choose
 */
export function portraitButton(game, { group, label, current, taken, player }, choose) {
  /** @type {(avatar: number, close: (answer: string) => void) => HTMLElement} */
  const choice = (avatar, close) =>
    bareButton(
      {
        class: "button",
        "aria-label": game.nameOf({ name: "", avatar }),
        "aria-pressed": avatar === current,
        "data-key": `portrait-${avatar}`,
        autofocus: avatar === current,
        disabled: taken.includes(avatar),
        onclick: () => close(String(avatar)),
      },
      game.portrait(avatar, avatar === current),
    );
  const onclick = async () => {
    const { open, locked } = portraitsFor(game, player);
    const chosen = await dialog(label, (close) =>
      h(
        "div",
        { class: "portrait-chooser" },
        open.map((avatar) => choice(avatar, close)),
        locked,
      ),
    );
    if (chosen) choose(Number(chosen));
  };
  const named = { "aria-label": label, "aria-haspopup": "dialog", title: label, "data-key": group };
  return bareButton({ class: "button portrait-button", onclick, ...named }, game.portrait(current));
}
