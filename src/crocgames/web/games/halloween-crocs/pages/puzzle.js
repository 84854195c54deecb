// The day's puzzle, and more on request: find the best move at a real table.

import { fetchFile } from "../../../base/files.js";
import { currentPlayer } from "../../../device/players.js";
import { earn, earned } from "../../../device/progress.js";
import { icon } from "../../../dom/art.js";
import { fill, h, range } from "../../../dom/dom.js";
import { confetti, shake } from "../../../dom/motion.js";
import { folderOf } from "../../../play/game-loader.js";
import { usualOptions } from "../../../play/table-rules.js";
import { toolbar } from "../../../play/toolbar.js";
import { sound } from "../../../sound/sound.js";
import { locale, today } from "../../../text/text.js";
import { button, iconButton } from "../../../widgets/controls.js";
import { dismissDialogs, toast, withdrawToasts } from "../../../widgets/notices.js";
import { anchor, go } from "../../../widgets/router.js";
import { showAnswer } from "./puzzle-answer.js";

/**
 * @typedef {object} Puzzle as scripts/puzzles writes it
 * @property {HalloweenView & {seat: number}} view
 * @property {GameEvent[]} log
 * @property {Record<string, number>} chances by move
 * @property {string} best
 * @property {string} reason
 * @property {string} obvious the move that a careful bot would make
 * @property {Record<string, {lost: number, won: number}>} soon by move: how often the round is lost
 *   before the next turn, and won by the end of it
 * @property {{seat: number, best: number, obvious: number} | null} threat a rival's chances
 *
 * @typedef {object} Attempt
 * @property {Puzzle} puzzle
 * @property {string} name the date, or the number of an extra one
 * @property {string} title
 * @property {Seat[]} seats
 * @property {string[]} tried
 */

const TRIES = 3;
const DAY_MS = 86_400_000;

/** @param {Game} game */
export default async function puzzlePage(game) {
  /** @type {{daily: Puzzle[], extra: Puzzle[]}} */
  const { daily, extra } = await fetchFile(`${folderOf(game.name)}pages/puzzles.json`, JSON.parse);
  const subtitle = h("small");
  const stage = h("div", { class: "stage" });
  const strip = h("div", { class: "line puzzle-strip", role: "status" });
  const options = () => usualOptions(game);
  const bar = toolbar([game.t("page.puzzle"), subtitle], { game, options });
  let name = "";

  /** An extra puzzle has its number after a #. */
  function followHash() {
    const number = Number(anchor());
    const chosen = extra[number - 1];
    name = chosen ? String(number) : today();
    const puzzle = chosen ?? daily[Math.abs(Date.parse(name) / DAY_MS) % daily.length];
    const title = chosen ? game.t("puzzle.extra", { number }) : dayInWords(name);
    const scene = sceneOf(game, puzzle);
    const attempt = () => ({
      puzzle,
      name,
      title,
      seats: scene.seats,
      tried: triedAt(name, puzzle),
    });
    const draw = () => {
      board.show(scene);
      board.acceptMoves();
      drawStrip(attempt());
    };
    const board = game.board(game, (move) => {
      tryMove(attempt(), move);
      draw();
      if (isOver(attempt())) showAnswer(game, attempt(), TRIES, nextPuzzle());
    });
    dismissDialogs();
    fill(subtitle, title);
    fill(stage, board);
    draw();
  }

  /** @type {(attempt: Attempt, move: string) => void} */
  function tryMove(attempt, move) {
    withdrawToasts();
    if (isOver(attempt)) return;
    if (attempt.tried.includes(move)) return toast(game.t("puzzle.tried"), "news");
    earn(currentPlayer(), { "puzzles.tried": [`${name} ${move}`] });
    if (move === attempt.puzzle.best) {
      earn(currentPlayer(), { "puzzles.solved": [name] });
      sound("fanfare");
      confetti();
      return;
    }
    sound("sympathy");
    shake(stage.querySelector(".prompt"));
  }

  /** @param {Attempt} attempt */
  function drawStrip(attempt) {
    const { puzzle, tried } = attempt;
    const marks = range(TRIES).map((index) => {
      const isRight = tried[index] === puzzle.best;
      const state = tried[index] && (isRight ? "right" : "wrong");
      return h("span", { "data-try": state }, state && icon(isRight ? "check" : "close"));
    });
    const label = game.t("puzzle.tries", { used: tried.length, most: TRIES });
    const count = TRIES - tried.length;
    const task = tried.length ? game.t("puzzle.wrong", { count }) : game.t("puzzle.task");
    const why = () => showAnswer(game, attempt, TRIES, nextPuzzle());
    const next = nextPuzzle();
    const buttons = [
      button("bulb", game.t("puzzle.why"), why, { class: "primary", "data-key": "why" }),
      next && iconButton("next", game.t("puzzle.another"), next, { "data-key": "next-puzzle" }),
    ];
    fill(
      strip,
      h("span", { class: "tries", role: "img", "aria-label": label }, marks),
      isOver(attempt) ? buttons : h("b", {}, task),
    );
  }

  /** What opens the next extra puzzle, if any is left. */
  function nextPuzzle() {
    const after = Number(name) || 0;
    const numbers = range(extra.length).map((step) => ((after + step) % extra.length) + 1);
    const next = numbers.find((number) => {
      const puzzle = extra[number - 1];
      return !isOver({ puzzle, tried: triedAt(String(number), puzzle) });
    });
    return next ? () => go(`puzzle/${game.name}#${next}`) : undefined;
  }

  /** A phone keeps a page open for days, so the day's puzzle may have changed. */
  const followDate = () => !Number(name) && name !== today() && followHash();
  /** @type {Page["onShown"]} */
  const onShown = (signal) => document.addEventListener("visibilitychange", followDate, { signal });
  const page = h("halloween-puzzle", { class: "table" }, bar, stage, strip);
  return Object.assign(page, { followHash, onShown });
}

/** @type {(game: Game, puzzle: Puzzle) => HalloweenScene} */
function sceneOf(game, { view, log, chances }) {
  // No warning before a losing move, since that would spare the player a try.
  const advice = view.advice && { ...view.advice, losing: [] };
  return {
    options: usualOptions(game),
    seats: seatsFor(view),
    yours: [view.seat],
    actor: view.seat,
    moves: Object.keys(chances).sort(),
    views: { [view.seat]: { ...view, advice } },
    events: { [view.seat]: [] },
    log,
  };
}

/**
 * @param {string} name
 * @param {Puzzle} puzzle
 */
function triedAt(name, { chances }) {
  const tries = earned(currentPlayer(), "puzzles.tried").filter((each) =>
    each.startsWith(`${name} `),
  );
  const moves = tries.map((each) => each.slice(name.length + 1));
  return moves.filter((move) => move in chances).slice(0, TRIES);
}

/** @param {Pick<Attempt, "puzzle" | "tried">} attempt */
function isOver({ puzzle, tried }) {
  return tried.length === TRIES || tried.includes(puzzle.best);
}

/**
 * Every device shows the same characters, so that people can discuss the puzzle.
 * @param {Puzzle["view"]} view
 * @returns {Seat[]}
 */
function seatsFor({ seat: own, slots }) {
  return slots.map((_, seat) => ({
    kind: "person",
    player: seat,
    name: "",
    avatar: (seat - own + slots.length) % slots.length,
    level: null,
  }));
}

/** @param {string} date */
function dayInWords(date) {
  return new Date(`${date}T12:00`).toLocaleDateString(locale(), { dateStyle: "medium" });
}
