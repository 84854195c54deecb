// A puzzle's answer, why it is the answer, and the result as a text to share.

import { h } from "../../../dom/dom.js";
import { guestsAddress } from "../../../play/rule-sets.js";
import { percent } from "../../../text/text.js";
import { button, buttonRow } from "../../../widgets/controls.js";
import { dialog } from "../../../widgets/notices.js";
import { shareText } from "../../../widgets/share-field.js";
import { isOneCandyShort } from "../cards.js";
import { moveChances, moveText, whatItReplays } from "./move-chances.js";

const [CANDY, APPLE] = ["\u{1f36c}", "\u{1f34e}"];
/** A chance or a gap of 20% is worth telling. This is a little less, to allow for rounding. */
const CLEAR = 0.195;

/**
 * @param {Game} game
 * @param {Attempt} attempt
 * @param {number} most tries
 * @param {() => unknown} [another]
 */
export function showAnswer(game, attempt, most, another) {
  const { puzzle, name, title, seats, tried } = attempt;
  const isSolved = tried.includes(puzzle.best);
  const outcome = game.t(isSolved ? "puzzle.solved" : "puzzle.missed", {
    used: tried.length,
    most,
  });
  const marks = tried.map((move) => (move === puzzle.best ? CANDY : APPLE)).join("");
  const address = guestsAddress(`puzzle/${game.name}${Number(name) ? `#${name}` : ""}`);
  const heading = `${game.title} · ${game.t("page.puzzle")} · ${title}`;
  const dangerAfter = (/** @type {string} */ move) => {
    const { lost } = puzzle.soon[move];
    return lost > CLEAR ? game.t("puzzle.lost_soon", { share: percent(lost) }) : "";
  };
  dialog(outcome, () => [
    h("h3", {}, moveText(game, seats, puzzle.best)),
    h("p", {}, whatItReplays(game, puzzle.view, puzzle.best), " ", reason(game, attempt)),
    h("p", { class: "comparison" }, comparison(game, attempt)),
    buttonRow(
      shareText(`${heading}\n${marks} ${outcome}\n${address}`),
      another &&
        button("puzzle", game.t("puzzle.another"), another, {
          class: "primary",
          "data-key": "another",
        }),
    ),
    moveChances(game, seats, puzzle.chances, tried, dangerAfter),
    h("p", { class: "aside" }, game.t("puzzle.method")),
  ]);
}

/**
 * @param {Game} game
 * @param {Attempt} attempt
 */
function reason(game, { puzzle: { view, reason }, seats }) {
  const next = (view.seat + view.direction + seats.length) % seats.length;
  const named = { name: game.nameOf(seats[next]) };
  if (reason === "skip") return game.t("puzzle.skip", named);
  // A hint calls a Bat a way to wait. In a puzzle it is usually best because it reverses play.
  if (reason === "wait" && seats.length > 2) return game.t("puzzle.reverse", named);
  return game.t(`why.${reason}`);
}

/**
 * How the best move differs from the obvious one: it is safer, quicker, or holds a rival back.
 * @param {Game} game
 * @param {Attempt} attempt
 */
function comparison(game, { puzzle, seats }) {
  const { view, soon, threat } = puzzle;
  const [best, obvious] = [soon[puzzle.best], soon[puzzle.obvious]];
  const nameOf = (/** @type {number} */ seat) => ({ name: game.nameOf(seats[seat]) });
  /** @type {(afterBest: number, afterObvious: number) => Record<string, string>} */
  const shares = (afterBest, afterObvious) => ({
    best: percent(afterBest),
    move: moveText(game, seats, puzzle.obvious),
    other: percent(afterObvious),
  });
  const safer = obvious.lost - best.lost;
  if (safer > CLEAR || (!threat && safer > best.won - obvious.won)) {
    const slots = Number(game.options.slots.usual);
    const closing = [...seats.keys()]
      .filter((seat) => seat !== view.seat && isOneCandyShort(game, view.slots[seat], slots))
      .map((seat) => game.t("puzzle.closing", nameOf(seat)));
    return [...closing, game.t("puzzle.danger", shares(best.lost, obvious.lost))].join(" ");
  }
  return threat
    ? game.t("puzzle.threat", { ...nameOf(threat.seat), ...shares(threat.best, threat.obvious) })
    : game.t("puzzle.quicker", shares(best.won, obvious.won));
}
