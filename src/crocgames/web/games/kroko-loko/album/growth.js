// For a grown-up: how a player's memory has grown, in a sentence and a plot.

import { shape } from "../../../dom/art.js";
import { h } from "../../../dom/dom.js";
import { t } from "../../../text/text.js";
import { dialog } from "../../../widgets/notices.js";
import { dots, growth, memories } from "../memory.js";

const [WIDTH, HEIGHT] = [300, 110];

/**
 * @param {Game} game
 * @param {Played[]} played
 * @param {string} name whose games they are
 */
export function showGrowth(game, played, name) {
  const games = memories(played);
  const { verdict, ...figures } = growth(games);
  return dialog(t("labelled", { label: game.t("memory"), value: name }), () => [
    h("p", { class: "memory-verdict" }, game.t(`memory.${verdict}`, figures)),
    verdict !== "few" && plot(game, games),
    h("small", {}, game.t("memory.method")),
  ]);
}

/**
 * @param {Game} game
 * @param {import("../memory.js").Memory[]} games
 */
function plot(game, games) {
  const all = dots(games);
  const x = (/** @type {number} */ at) => (WIDTH * at) / (all.length - 1);
  const y = (/** @type {number} */ share) => HEIGHT * (1 - share);
  const line = all.map(({ trend }, at) => `${x(at)},${y(trend)}`).join(" ");
  const picture = shape(
    "svg",
    { viewBox: `-6 -6 ${WIDTH + 12} ${HEIGHT + 12}`, "aria-hidden": true },
    shape("polygon", { points: `0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}` }),
    shape("path", { d: [0, 0.5, 1].map((share) => `M0 ${y(share)}H${WIDTH}`).join("") }),
    ...all.map(({ own }, at) => shape("circle", { cx: x(at), cy: y(own), r: 3 })),
    shape("polyline", { points: line }),
  );
  return h(
    "figure",
    { class: "memory-plot" },
    h("small", {}, game.t("memory.top")),
    picture,
    h("small", {}, game.t("memory.bottom")),
    h("figcaption", {}, game.t("memory.games", { count: games.length })),
  );
}
