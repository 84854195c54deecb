// The day's puzzle, and more on request: find the best move at a real table.

import { fetchFile } from "../../../base/files.js";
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
  const all = await fetchFile(`${folderOf(game.name)}pages/puzzles.json`, JSON.parse);
  return new PuzzlePage(game, all.daily, all.extra);
}

class PuzzlePage extends HTMLElement {
  #subtitle = h("small");
  #stage = h("div", { class: "stage" });
  #strip = h("div", { class: "puzzle-strip", role: "status" });
  #name = "";

  /**
   * @param {Game} game
   * @param {Puzzle[]} daily
   * @param {Puzzle[]} extra
   */
  constructor(game, daily, extra) {
    super();
    this.game = game;
    this.daily = daily;
    this.extra = extra;
    this.className = "table";
    const how = { leave: () => go(""), game, options: () => usualOptions(game) };
    fill(this, toolbar([game.t("page.puzzle"), this.#subtitle], how), this.#stage, this.#strip);
  }

  connectedCallback() {
    document.addEventListener("visibilitychange", this.#followDate);
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#followDate);
  }

  /** A phone keeps a page open for days. */
  #followDate = () => {
    if (!Number(this.#name) && this.#name !== today()) this.followHash();
  };

  /** An extra puzzle has its number after a #. */
  followHash() {
    const { game, daily } = this;
    const number = Number(anchor());
    const extra = this.extra[number - 1];
    const name = extra ? String(number) : today();
    const puzzle = extra ?? daily[Math.abs(Date.parse(name) / DAY_MS) % daily.length];
    const title = extra ? game.t("puzzle.extra", { number }) : dayInWords(name);
    const { log, chances } = puzzle;
    const { advice } = puzzle.view;
    // A warning against a losing move would rule it out for free.
    const view = { ...puzzle.view, advice: advice && { ...advice, losing: [] } };
    const seats = seatsFor(view);
    const scene = {
      options: usualOptions(game),
      seats,
      yours: [view.seat],
      actor: view.seat,
      moves: Object.keys(chances).sort(),
      views: { [view.seat]: view },
      events: { [view.seat]: [] },
      log,
    };
    const attempt = () => ({ puzzle, name, title, seats, tried: triedAt(name, puzzle) });
    const draw = () => {
      board.show(scene);
      board.acceptMoves();
      this.#drawStrip(attempt());
    };
    const board = game.board(game, (move) => {
      this.#try(attempt(), move);
      draw();
      if (isOver(attempt())) this.#showAnswer(attempt());
    });
    this.#name = name;
    dismissDialogs();
    fill(this.#subtitle, title);
    fill(this.#stage, board);
    draw();
  }

  /**
   * @param {Attempt} attempt
   * @param {string} move
   */
  #try(attempt, move) {
    const { game } = this;
    const { name, puzzle, tried } = attempt;
    withdrawToasts();
    if (isOver(attempt)) return;
    if (tried.includes(move)) return toast(game.t("puzzle.tried"), "news");
    earn({ "puzzles.tried": [`${name} ${move}`] });
    if (move === puzzle.best) {
      earn({ "puzzles.solved": [name] });
      sound("fanfare");
      confetti();
      return;
    }
    sound("sympathy");
    shake(this.#stage.querySelector(".prompt"));
  }

  /** @param {Attempt} attempt */
  #drawStrip(attempt) {
    const { game } = this;
    const { puzzle, tried } = attempt;
    const marks = range(TRIES).map((index) => {
      const isRight = tried[index] === puzzle.best;
      const state = tried[index] && (isRight ? "right" : "wrong");
      return h("span", { "data-try": state }, state && icon(isRight ? "check" : "close"));
    });
    const label = game.t("puzzle.tries", { used: tried.length, most: TRIES });
    const count = TRIES - tried.length;
    const task = tried.length ? game.t("puzzle.wrong", { count }) : game.t("puzzle.task");
    const why = () => this.#showAnswer(attempt);
    const another = this.#another(attempt);
    fill(
      this.#strip,
      h("span", { class: "tries", role: "img", "aria-label": label }, marks),
      isOver(attempt)
        ? [
            button("bulb", game.t("puzzle.why"), why, { class: "primary", "data-key": "why" }),
            another &&
              iconButton("next", game.t("puzzle.another"), another, { "data-key": "next-puzzle" }),
          ]
        : h("b", {}, task),
    );
  }

  /** @param {Attempt} attempt */
  #showAnswer(attempt) {
    showAnswer(this.game, attempt, TRIES, this.#another(attempt));
  }

  /** What opens the next extra puzzle, if any is left. @param {Attempt} attempt */
  #another(attempt) {
    const { game, extra } = this;
    const after = Number(attempt.name) || 0;
    const numbers = range(extra.length).map((step) => ((after + step) % extra.length) + 1);
    const next = numbers.find((number) => {
      const puzzle = extra[number - 1];
      return !isOver({ puzzle, tried: triedAt(String(number), puzzle) });
    });
    return next ? () => go(`puzzle/${game.name}#${next}`) : undefined;
  }
}

/**
 * @param {string} name
 * @param {Puzzle} puzzle
 */
function triedAt(name, { chances }) {
  const tries = earned("puzzles.tried").filter((each) => each.startsWith(`${name} `));
  const moves = tries.map((each) => each.slice(name.length + 1));
  return moves.filter((move) => move in chances).slice(0, TRIES);
}

/** @param {Pick<Attempt, "puzzle" | "tried">} attempt */
function isOver({ puzzle, tried }) {
  return tried.length === TRIES || tried.includes(puzzle.best);
}

/**
 * The same on every device, so that people can talk about it.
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

customElements.define("halloween-puzzle", PuzzlePage);
