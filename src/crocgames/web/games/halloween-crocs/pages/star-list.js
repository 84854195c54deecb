// A rung's three stars in words, with how the best of three stands.

import { icon } from "../../../dom/art.js";
import { h, range } from "../../../dom/dom.js";
import { outcomeOf, STAR_NAMES } from "../stars.js";

/**
 * @param {Game} game
 * @param {RungStanding} standing
 * @param {Star[]} [shown]
 */
export function starList(game, { rung, stars, series }, shown = STAR_NAMES) {
  const items = shown.map((star) => {
    const isEarned = stars.includes(star);
    const key = star === "challenge" ? `ladder.${rung.level}.challenge` : `star.${star}`;
    const isUnderWay = star === "series" && !isEarned && series.length > 0;
    const label = game.t(isEarned ? "star.earned" : "star.missing");
    return h(
      "li",
      { "data-star": star, "data-earned": isEarned },
      h("span", { class: "star", role: "img", "aria-label": label }, icon("star")),
      h(
        "span",
        {},
        game.t(key, { number: game.details.challenges[rung.level] }),
        isUnderWay && [" ", seriesScore(game, series)],
      ),
    );
  });
  return h("ol", { class: "star-list" }, items);
}

/**
 * @param {Game} game
 * @param {RungStanding["series"]} series
 */
function seriesScore(game, series) {
  const won = series.filter((outcome) => outcome === "won").length;
  const lost = series.length - won;
  const state = outcomeOf(series) ? "lost" : won > lost ? "ahead" : won < lost ? "behind" : "level";
  const marks = range(3).map((index) =>
    h(
      "span",
      { "data-outcome": series[index] },
      series[index] && icon(series[index] === "won" ? "check" : "close"),
    ),
  );
  return h(
    "span",
    { class: "series" },
    h("span", { class: "series-marks", "aria-hidden": true }, marks),
    game.t(`series.${state}`, { won, lost }),
  );
}
