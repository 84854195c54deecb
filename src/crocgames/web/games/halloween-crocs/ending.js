// The end of a round: a podium, the round's awards, and everyone else's slots and points.

import { art } from "../../dom/art.js";
import { h } from "../../dom/dom.js";
import { arrive, pause } from "../../dom/motion.js";
import { anyView } from "../../play/game-loader.js";
import { score, slots } from "./cards.js";
import { character } from "./characters.js";
import { nameTag } from "./table/name-tag.js";

const PLACES = 3;
const MOST_ON_PODIUM = 4;
const SECONDS = 1.1;

/** @type {GameEnding["ending"]} */
export function ending(game, scene) {
  const view = /** @type {HalloweenView} */ (anyView(scene));
  const totals = scene.tournament?.over && scene.tournament.totals;
  const scores = totals || view.scores;
  const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  const placeOf = (/** @type {number} */ seat) =>
    1 + scores.filter((other) => other > scores[seat]).length;
  const tiedWith = (/** @type {number} */ seat) => order.filter((s) => scores[s] === scores[seat]);
  // A tie for a lower place is left off if it would crowd the podium.
  const isOnPodium = (/** @type {number} */ seat) =>
    placeOf(seat) === 1 ||
    (placeOf(seat) <= PLACES && placeOf(seat) + tiedWith(seat).length - 1 <= MOST_ON_PODIUM);

  /** @type {(seat: number, mood: Mood) => Element} */
  const figure = (seat, mood) =>
    h(
      "span",
      { class: "figure", "data-seat-portrait": seat },
      character(scene.seats[seat].avatar, mood),
    );
  const name = (/** @type {number} */ seat) => nameTag(game.nameOf(scene.seats[seat]));

  /** @param {number[]} tied */
  const step = (tied) => {
    const [first] = tied;
    const place = placeOf(first);
    const mood = place === 1 ? "cheer" : tied.includes(order.at(-1) ?? 0) ? "sulk" : "calm";
    const crown = () => place === 1 && scores[first] > 0 && art("crown", "crown");
    // Those who tie have one score, but Apples may have cost each of them other points.
    const hasOwnPoints =
      !totals && tied.length > 1 && tied.some((seat) => view.slots[seat].includes("apple"));
    const points =
      totals || hasOwnPoints
        ? h("b", { class: "score" }, game.t("points", { count: scores[first] }))
        : score(game, view, first);
    const finisher = (/** @type {number} */ seat) =>
      h(
        "span",
        { class: "finisher" },
        crown(),
        figure(seat, mood),
        name(seat),
        hasOwnPoints && score(game, view, seat),
      );
    return h(
      "li",
      { "data-place": place, "--tied": tied.length, "data-crowded": tied.length > MOST_ON_PODIUM },
      h("span", { class: "standing" }, tied.map(finisher)),
      h(
        "span",
        { class: "line step" },
        h("b", { class: "place" }, game.t(`place.${place}`)),
        points,
        !totals && tied.length === 1 && slots(game, view.slots[first], scene.options.slots),
      ),
    );
  };
  const steps = order
    .filter((seat) => isOnPodium(seat) && tiedWith(seat)[0] === seat)
    .map((seat) => step(tiedWith(seat)));
  // In a tournament, the scoreboard lists everyone.
  const others = order
    .filter((seat) => !scene.tournament && !isOnPodium(seat))
    .map((seat) =>
      h(
        "li",
        { class: "line" },
        figure(seat, "sulk"),
        name(seat),
        slots(game, view.slots[seat], scene.options.slots),
        score(game, view, seat),
      ),
    );
  const prizes = awards(game, scene);
  arrive([...[...steps].reverse(), ...prizes], SECONDS);
  const element = h(
    "div",
    { class: "column finish", "data-listed": others.length > 0 },
    h("ol", { class: "podium" }, steps),
    prizes.length > 0 && h("ul", { class: "awards" }, prizes),
    others.length > 0 && h("ol", { class: "ranking", "--rows": others.length }, others),
  );
  return { element, shown: pause(SECONDS) };
}

/**
 * @param {Game} game
 * @param {Scene} scene
 */
function awards(game, { seats, praise }) {
  return (praise ?? []).flatMap(({ award, count }, seat) => {
    if (!award) return [];
    const words = h(
      "span",
      { class: "award-text" },
      h("b", {}, game.t(`award.${award.replace("-", "_")}`)),
      nameTag(game.nameOf(seats[seat])),
      h("small", {}, game.t(`award.${award.replace("-", "_")}.for`, { count })),
    );
    return [h("li", { class: "line", "data-award": award }, art(`award-${award}`, "medal"), words)];
  });
}
