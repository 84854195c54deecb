// Whom a seat can be given to: one of this device's players, someone new, or a bot.

import { players } from "../device/players.js";
import { icon } from "../dom/art.js";
import { h, range } from "../dom/dom.js";
import { t } from "../text/text.js";
import { bareButton, wrappedName } from "../widgets/controls.js";
import { dialog, unlessDismissed } from "../widgets/notices.js";
import { loadFaces } from "./faces.js";
import { botNames } from "./seats.js";

/**
 * @param {{profile?: string}[]} seats
 * @returns {Player[]} this device's players who have none of them
 */
export function unseated(seats) {
  const isSeated = (/** @type {string} */ id) => seats.some(({ profile }) => profile === id);
  return players().filter(({ id, aliases }) => ![id, ...aliases].some(isSeated));
}

/**
 * Each player by her face, and then someone new.
 * @param {import("./faces.js").AllFaces | undefined} faces needed if there are any players
 * @param {Player[]} offered
 * @param {(player?: Player) => void} choose
 * @param {object} [how]
 * @param {string} [how.pressed] the ID of the chosen one, or "" for someone new
 * @param {string | false} [how.otherwise] another label for someone new, or false to offer none
 */
export function faceButtons(faces, offered, choose, { pressed, otherwise = t("seat.new") } = {}) {
  /** @type {(player: Player | undefined, picture: Child, name: string) => HTMLElement} */
  const choice = (player, picture, name) =>
    bareButton(
      {
        class: "button",
        "aria-pressed": pressed === undefined ? null : pressed === (player?.id ?? ""),
        "data-key": player ? `player-${player.id}` : "add-person",
        onclick: () => choose(player),
      },
      picture,
      player ? wrappedName(name) : h("span", {}, name),
    );
  return h(
    "div",
    { class: "seat-choices people" },
    offered.map((player) => choice(player, faces?.face(player), faces?.nameOf(player) ?? "")),
    otherwise && choice(undefined, h("span", { class: "portrait" }, icon("person")), otherwise),
  );
}

/**
 * Three levels in plain words, and the rest folded away unless one of those is chosen.
 * @param {Game} game
 * @param {(level: string) => void} choose
 * @param {string} [current]
 */
export function levelButtons(game, choose, current) {
  const names = botNames(game);
  const lowest = game.levels.includes("gentle") ? "gentle" : "easy";
  const usual = [lowest, "medium", "hard"].filter((level) => game.levels.includes(level));
  const rare = Object.keys(names).filter((level) => !usual.includes(level));
  /** @type {(level: string, ...content: Child[]) => HTMLElement} */
  const choice = (level, ...content) =>
    bareButton(
      {
        class: "button",
        "aria-pressed": current ? level === current : null,
        "data-key": `level-${level}`,
        onclick: () => choose(level),
      },
      content,
    );
  const main = usual.map((level, index) =>
    choice(
      level,
      h(
        "span",
        { class: "strength" },
        range(index + 1).map(() => icon("robot")),
      ),
      h("span", {}, names[level], h("small", {}, t(`level.${level}.means`))),
    ),
  );
  const others = rare.map((level) => choice(level, names[level]));
  return [
    h("div", { class: "levels" }, main),
    others.length > 0 &&
      h(
        "details",
        { open: rare.includes(current ?? "") },
        h("summary", {}, icon("next"), t("setup.more")),
        h("div", { class: "actions" }, others),
      ),
  ];
}

/**
 * @param {Game} game
 * @param {Player[]} offered
 * @param {boolean} withBots
 * @returns {Promise<{player?: Player, level?: string} | undefined>} neither means someone new
 */
export async function askWhoSits(game, offered, withBots) {
  const faces = offered.length ? await unlessDismissed(loadFaces()) : undefined;
  if (offered.length && !faces) return;
  /** @type {{player?: Player, level?: string} | undefined} */
  let answer;
  const content = (/** @type {() => void} */ close) => {
    const choose = (/** @type {typeof answer} */ chosen) => {
      answer = chosen;
      close();
    };
    return [
      faceButtons(faces, offered, (player) => choose({ player })),
      withBots && levelButtons(game, (level) => choose({ level })),
    ];
  };
  await dialog(t("seat.who"), content, "seat-dialog");
  return answer;
}
