// One game's tallies: between regulars, and against each level of bot.

import { currentPlayer, roster } from "../../device/players.js";
import { playedBy } from "../../device/roster.js";
import { isDecided, rivalries, winsByLevel } from "../../device/tallies.js";
import { icon } from "../../dom/art.js";
import { h } from "../../dom/dom.js";
import { botNames } from "../../play/seats.js";
import { t } from "../../text/text.js";

const PAIRS_IN_SIGHT = 3;
/** All the pairs among eight people. */
const MOST_PAIRS = 28;

/**
 * @param {Game} game
 * @param {Summary[]} played
 */
export function tallyPanel(game, played) {
  const decided = played.filter(isDecided);
  const pairs = rivalries(roster(), decided)
    .slice(0, MOST_PAIRS)
    .map((pair) => rivalry(game, pair));
  const bots = botRows(game, winsByLevel(playedBy(roster(), currentPlayer().id, decided)));
  if (!pairs.length && !bots.length) return null;
  return h(
    "section",
    { class: "panel", "data-tallies": game.name },
    h("h2", {}, game.title),
    pairs.length > 0 && [
      h("h3", {}, t("history.regulars")),
      h("ol", {}, pairs.slice(0, PAIRS_IN_SIGHT)),
      pairs.length > PAIRS_IN_SIGHT &&
        h(
          "details",
          {},
          h("summary", {}, icon("next"), t("history.more")),
          h("ol", {}, pairs.slice(PAIRS_IN_SIGHT)),
        ),
    ],
    bots.length > 0 && [h("h3", {}, t("history.bots")), h("ol", {}, bots)],
  );
}

/**
 * @param {Game} game
 * @param {import("../../device/tallies.js").Rivalry} pair
 */
function rivalry(game, { rivals, wins, games }) {
  const [leader, other] = wins[0] >= wins[1] ? [0, 1] : [1, 0];
  const name = (/** @type {number} */ side) => {
    const { seat, player } = rivals[side];
    const shown = game.nameOf({ ...seat, name: player?.name || seat.name });
    return h("span", {}, game.portrait(seat.avatar), h("bdi", { class: "clipped" }, shown));
  };
  return h(
    "li",
    { class: "rivalry" },
    name(leader),
    h(
      "span",
      {},
      h("b", {}, `${wins[leader]} – ${wins[other]}`),
      h("small", {}, t("history.games", { count: games })),
    ),
    name(other),
  );
}

/**
 * @param {Game} game
 * @param {ReturnType<typeof winsByLevel>} levels
 */
function botRows(game, levels) {
  const names = new Map(Object.entries(botNames(game)));
  for (const style of game.styles) names.set(style, game.t(`ladder.${style}`));
  return [...new Set([...names.keys(), ...levels.keys()])].flatMap((level) => {
    const tally = levels.get(level);
    if (!tally) return [];
    return h(
      "li",
      { class: "line chance-bar", "data-level": level, "--share": tally.wins / tally.games },
      h("bdi", { class: "clipped" }, names.get(level) ?? level),
      h("b", {}, t("history.won", tally)),
    );
  });
}
