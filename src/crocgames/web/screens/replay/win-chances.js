// Each player's chance of winning through a replay: a chart, its turning points, and praise.

import { shape } from "../../dom/art.js";
import { fill, h, set } from "../../dom/dom.js";
import { percent, sentences, t } from "../../text/text.js";
import { button } from "../../widgets/controls.js";

/**
 * @typedef {Api["Point"]} Point
 * @typedef {Api["Review"]} Review
 */

/** How many sentences tell a turning point. In a long game, one spans several turns. */
const SENTENCES = 4;

/**
 * One band a player, the first on top, as thick as their chance.
 * @param {Game} game
 * @param {Seat[]} seats
 * @param {Review} review
 */
export function chart(game, seats, { points, turning_points: turning }, numbered = false) {
  const last = Math.max(points[points.length - 1].step, 1);
  /** @param {number} seat */
  const edge = (seat) =>
    (points.length > 1 ? points : [points[0], { ...points[0], step: 1 }]).map(
      ({ step, chances }) => `${step / last},${chances.slice(0, seat).reduce((a, b) => a + b, 0)}`,
    );
  const bands = seats.map(({ avatar }, seat) =>
    shape("polygon", {
      points: [...edge(seat), ...edge(seat + 1).reverse()].join(" "),
      fill: game.colour(avatar),
    }),
  );
  const half = shape("path", { class: "half", d: "M0 .5H1" });
  return h(
    "div",
    { class: "chart", "aria-hidden": true },
    shape("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...bands, half),
    turning.map(({ point }, index) =>
      h(
        "b",
        { class: "turning", "--at": points[point].step / last, "--row": index },
        numbered && index + 1,
      ),
    ),
  );
}

/**
 * @param {HTMLElement} picture
 * @param {Point[]} points
 */
function withAxes(picture, points) {
  const { turn } = points[points.length - 1];
  /** @type {(side: string, labels: string[]) => HTMLElement} */
  const axis = (side, labels) =>
    h(
      "div",
      { class: `axis ${side}`, "aria-hidden": true },
      labels.map((label) => h("span", {}, label)),
    );
  return h(
    "figure",
    {},
    axis("up", [1, 0.5, 0].map(percent)),
    picture,
    axis("along", [t("chances.start"), t("chances.turn", { turn })]),
    h("figcaption", {}, t("chances.key")),
  );
}

/**
 * What happened at a turning point. Of too much, the latest that concerns its winner is told.
 * @param {Game} game
 * @param {Seat[]} seats
 * @param {number} gainer
 * @param {GameEvent[]} events
 */
function turningPointText(game, seats, gainer, events) {
  const told = events.filter((event) => game.describeEvent(game, seats, event));
  const own = told.filter(({ seat, target, victim }) => [seat, target, victim].includes(gainer));
  const chosen = told.length > SENTENCES && own.length ? own : told;
  const last = chosen.slice(-SENTENCES);
  return sentences(...last.map((event) => game.describeEvent(game, seats, event)));
}

/**
 * @param {Game} game
 * @param {(step: number, toWatch?: boolean) => void} goTo
 */
export function winChances(game, goTo) {
  const element = h("win-chances", { class: "column" });
  const legend = h("ol", { class: "legend" });
  const cursor = h("i", { class: "cursor" });
  /** @type {{seats: Seat[], review: Review} | undefined} */
  let shown;

  /** @param {Child} message */
  function wait(message) {
    shown = undefined;
    fill(element, h("p", {}, message));
  }

  /**
   * @param {Seat[]} seats
   * @param {Review} review
   * @param {GameEvent[][]} happened the events of each turning point
   */
  function show(seats, review, happened) {
    const { points, exact, playouts, turning_points: turning } = review;
    shown = { seats, review };
    const picture = chart(game, seats, review, true);
    picture.append(cursor);
    picture.addEventListener("click", ({ clientX }) => {
      const { left, width } = picture.getBoundingClientRect();
      goTo(Math.round(((clientX - left) / width) * points[points.length - 1].step));
    });
    const moments = turning.map(({ point, seat }, index) => {
      const [before, after] = [points[point - 1], points[point]];
      const label = t("chances.swing", {
        turn: after.turn,
        name: game.nameOf(seats[seat]),
        before: percent(before.chances[seat]),
        after: percent(after.chances[seat]),
      });
      const moment = button(null, label, () => goTo(before.step, true), {
        "data-key": `turning-${index}`,
      });
      moment.prepend(h("b", { class: "turning", "aria-hidden": true }, index + 1));
      moment.lastElementChild?.append(
        " ",
        h("small", {}, turningPointText(game, seats, seat, happened[index])),
      );
      return moment;
    });
    fill(
      element,
      withAxes(picture, points),
      legend,
      moments.length > 0 && [h("h3", {}, t("chances.turning")), moments],
      h(
        "p",
        { class: "method" },
        exact ? t("chances.exact") : t("chances.estimated", { count: playouts ?? 0 }),
      ),
    );
  }

  /** @param {number} step */
  function point(step) {
    if (!shown) return;
    const { seats, review } = shown;
    const { points, praise } = review;
    const { chances } = points.filter((point) => point.step <= step).pop() ?? points[0];
    set(cursor, { "--at": step / Math.max(points[points.length - 1].step, 1) });
    fill(
      legend,
      seats.map((seat, index) =>
        h(
          "li",
          { "--colour": game.colour(seat.avatar) },
          h(
            "span",
            {},
            h("bdi", {}, game.nameOf(seat)),
            praise && h("small", {}, game.praise?.(game, praise[index])),
          ),
          h("b", {}, percent(chances[index])),
        ),
      ),
    );
  }

  return Object.assign(element, { wait, show, point });
}
