// Choosing a portrait by its picture, in a game that lets players choose.

import { h, range } from "../dom/dom.js";
import { bareButton, tiles } from "./controls.js";
import { dialog } from "./notices.js";

/** So many fit in one row on a phone. */
const FEW = 4;

/** @param {Game} game */
export function hasManyPortraits(game) {
  return game.choosableAvatars > FEW;
}

/**
 * @param {Game} game
 * @param {{group: string, label: string, current: number, taken?: number[]}} how
 * @param {(avatar: number) => void} choose
 */
export function portraitTiles(game, { group, label, current, taken = [] }, choose) {
  const choices = range(game.choosableAvatars).map((avatar) => ({
    value: avatar,
    label: game.nameOf({ name: "", avatar }),
    content: game.portrait(avatar, avatar === current),
    disabled: taken.includes(avatar),
  }));
  const className = hasManyPortraits(game) ? "avatars many" : "avatars";
  return h("div", { class: className }, tiles(group, label, choices, current, choose));
}

/**
 * The present portrait, as a button that opens a chooser.
 * @param {Game} game
 * @param {{group: string, label: string, current: number, taken: number[]}} how
 * @param {(avatar: number) => void} choose
 */
export function portraitButton(game, { group, label, current, taken }, choose) {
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
    const chosen = await dialog(label, (close) =>
      h(
        "div",
        { class: "portrait-chooser" },
        range(game.choosableAvatars).map((avatar) => choice(avatar, close)),
      ),
    );
    if (chosen) choose(Number(chosen));
  };
  const named = { "aria-label": label, "aria-haspopup": "dialog", title: label, "data-key": group };
  return bareButton({ class: "button portrait-button", onclick, ...named }, game.portrait(current));
}
