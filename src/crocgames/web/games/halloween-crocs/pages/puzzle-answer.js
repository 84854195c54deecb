// A puzzle's answer in a sentence, the figures behind it, and the result as a text to share.

import { h } from "../../../dom/dom.js";
import { guestsAddress } from "../../../play/rule-sets.js";
import { percent, sentences, today } from "../../../text/text.js";
import { dialog } from "../../../widgets/notices.js";
import { shareText } from "../../../widgets/share-field.js";
import { TRIES } from "../streak.js";
import { moveChances, moveText, whatItReplays } from "./move-chances.js";
import { advantageOf, CLEAR, closingSeats, leadText, nextSeat } from "./puzzle-reason.js";

const [CANDY, APPLE, FLAME] = ["\u{1f36c}", "\u{1f34e}", "\u{1f525}"];

/**
 * @param {Game} game
 * @param {Attempt} attempt
 */
export function outcomeText(game, { puzzle, tried, state }) {
  if (state !== "solved") return game.t("puzzle.missed", { most: TRIES });
  // The tries may have been made on two devices, or at the puzzle that an earlier release had.
  const used = tried.indexOf(puzzle.best) + 1;
  return used ? game.t("puzzle.solved", { used, most: TRIES }) : game.t("calendar.day_solved");
}

/**
 * @param {Game} game
 * @param {Attempt} attempt
 */
export function answerSentence(game, { puzzle, seats }) {
  return h(
    "p",
    { class: "answer" },
    h("b", {}, moveText(game, seats, puzzle.best)),
    h("span", {}, leadText(game, puzzle, seats)),
  );
}

/**
 * @param {Game} game
 * @param {Attempt} attempt
 * @param {number} streak
 */
export function shareButton(game, attempt, streak) {
  const { puzzle, name, title, tried } = attempt;
  const isTodays = name === today();
  const marks = tried.map((move) => (move === puzzle.best ? CANDY : APPLE)).join("");
  const lines = [
    `${game.title} · ${game.t("page.puzzle")} · ${title}`,
    `${marks} ${outcomeText(game, attempt)}`.trim(),
    isTodays && streak > 1 && `${FLAME} ${game.t("puzzle.streak", { count: streak })}`,
    guestsAddress(`puzzle/${game.name}${isTodays ? "" : `#${name}`}`),
  ];
  return shareText(lines.filter(Boolean).join("\n"));
}

/**
 * @param {Game} game
 * @param {Attempt} attempt
 */
export function showFigures(game, attempt) {
  const { puzzle, seats, tried } = attempt;
  const dangerAfter = (/** @type {string} */ move) => {
    const { lost } = puzzle.soon[move];
    return lost > CLEAR ? game.t("puzzle.lost_soon", { share: percent(lost) }) : "";
  };
  dialog(game.t("puzzle.figures"), () => [
    h("h3", {}, moveText(game, seats, puzzle.best)),
    h("p", {}, sentences(whatItReplays(game, puzzle.view, puzzle.best), reason(game, attempt))),
    h("p", { class: "comparison" }, comparison(game, attempt)),
    moveChances(game, seats, puzzle.chances, tried, dangerAfter),
    h("p", { class: "aside" }, game.t("puzzle.method")),
  ]);
}

/**
 * @param {Game} game
 * @param {Attempt} attempt
 */
function reason(game, { puzzle: { view, reason }, seats }) {
  const named = { name: game.nameOf(seats[nextSeat(view)]) };
  if (reason === "skip") return game.t("puzzle.skip", named);
  // A hint calls a Bat a way to wait. In a puzzle it is usually best because it reverses play.
  if (reason === "wait" && seats.length > 2) return game.t("puzzle.reverse", named);
  return game.t(`why.${reason}`);
}

/**
 * @param {Game} game
 * @param {Attempt} attempt
 */
function comparison(game, { puzzle, seats }) {
  const { soon, threat } = puzzle;
  const [best, obvious] = [soon[puzzle.best], soon[puzzle.obvious]];
  const nameOf = (/** @type {number} */ seat) => ({ name: game.nameOf(seats[seat]) });
  /** @type {(afterBest: number, afterObvious: number) => Record<string, string>} */
  const shares = (afterBest, afterObvious) => ({
    best: percent(afterBest),
    move: moveText(game, seats, puzzle.obvious),
    other: percent(afterObvious),
  });
  if (advantageOf(puzzle) === "danger") {
    const closing = closingSeats(game, puzzle).map((seat) =>
      game.t("puzzle.closing", nameOf(seat)),
    );
    return sentences(...closing, game.t("puzzle.danger", shares(best.lost, obvious.lost)));
  }
  return threat
    ? game.t("puzzle.threat", { ...nameOf(threat.seat), ...shares(threat.best, threat.obvious) })
    : game.t("puzzle.quicker", shares(best.won, obvious.won));
}
