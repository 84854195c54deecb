// After a round: a player's costliest move, what they could see then, and what was better.

import { fill, h } from "../../../dom/dom.js";
import { folderOf, preparePage } from "../../../play/game-loader.js";
import { listed, sentences, t } from "../../../text/text.js";
import { api } from "../../../transports/api.js";
import { buttonRow, menu } from "../../../widgets/controls.js";
import { dialog, explain, unlessDismissed } from "../../../widgets/notices.js";
import { picture, score, slots } from "../cards.js";
import { moveChances, whatItReplays } from "./move-chances.js";

/**
 * It judges one player in one round at a time, since in the app each search takes seconds.
 * @param {Game} game
 * @param {PlayedGame} played
 */
export async function showCostliestMove(game, { rounds, seats, yours }) {
  const styles = `${folderOf(game.name)}pages/move-chances.css`;
  if (!(await unlessDismissed(preparePage([game], styles)))) return;
  const roundMenu = h("span");
  const place = h("div", { class: "column costly-move", role: "status" });
  const nameOfRound = (/** @type {number} */ index) => t("round", { number: index + 1 });
  let asking = new AbortController();
  /** @type {(seat: number, index: number) => Promise<void>} */
  const show = async (seat, index) => {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const theirs = [...rounds.keys()].filter((each) => seat < rounds[each].players.length);
    const choices = Object.fromEntries(theirs.map((each) => [each, nameOfRound(each)]));
    const choose = (/** @type {string} */ chosen) => show(seat, Number(chosen));
    fill(roundMenu, theirs.length > 1 && menu(t("replay.round"), choices, String(index), choose));
    fill(place, h("progress", { "aria-label": t("chances.working") }));
    const { options, players } = rounds[index];
    /** @type {(words: string) => string} */
    const inRound = (words) =>
      rounds.length > 1 ? t("labelled", { label: nameOfRound(index), value: words }) : words;
    const record = new Blob([JSON.stringify(rounds[index])]);
    const verdict = await api.costliestMove(record, 0, seat, signal).then(
      ({ costliest }) =>
        costliest
          ? [
              h("h3", {}, inRound(game.t("costliest.turn", { turn: costliest.turn }))),
              costlyMove(game, seats.slice(0, players.length), options, costliest),
            ]
          : h("p", {}, inRound(game.t("costliest.none"))),
      (error) => !signal.aborted && h("p", {}, explain(error)),
    );
    if (!signal.aborted) fill(place, verdict);
  };
  const showLast = (/** @type {number | string} */ seat) => show(Number(seat), rounds.length - 1);
  const names = Object.fromEntries(yours.map((seat) => [seat, game.nameOf(seats[seat])]));
  dialog(t("costliest", { count: yours.length }), () => [
    (yours.length > 1 || rounds.length > 1) &&
      buttonRow(
        yours.length > 1 && menu(game.t("costliest.player"), names, String(yours[0]), showLast),
        roundMenu,
      ),
    place,
    h("p", { class: "aside" }, game.t("costliest.method")),
  ]).then(() => asking.abort());
  await showLast(yours[0]);
}

/**
 * @param {Game} game
 * @param {PlayedGame["seats"]} seats
 * @param {Options} options
 * @param {Api["CostlyMove"]} found
 */
function costlyMove(game, seats, options, found) {
  const view = /** @type {HalloweenView} */ (found.view);
  const hand = view.hand ?? [];
  const names = hand.map((card) => game.t(`card.${card}`));
  const held = { role: "img", "aria-label": listed(names, "narrow") };
  const chances = { [found.better]: found.better_chance, [found.move]: found.chance };
  const why = sentences(whatItReplays(game, view, found.better), game.t(`why.${found.reason}`));
  return [
    h(
      "ol",
      { class: "column position" },
      seats.map((seat, index) =>
        h(
          "li",
          { class: "line" },
          game.portrait(seat.avatar),
          h("bdi", { class: "clipped" }, game.nameOf(seat)),
          slots(game, view.slots[index], options.slots ?? game.options.slots.usual),
          score(game, view, index),
        ),
      ),
      h(
        "li",
        { class: "line" },
        game.t("hand"),
        h("span", { class: "held", ...held }, hand.map(picture)),
      ),
    ),
    moveChances(game, seats, chances, [found.move], (move) => (move === found.better ? why : "")),
  ];
}
