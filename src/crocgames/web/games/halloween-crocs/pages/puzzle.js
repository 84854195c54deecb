// The day's puzzle, and more on request: find the best move at a real table.

import { fetchFile } from "../../../base/files.js";
import { currentPlayer } from "../../../device/players.js";
import { earn, earned } from "../../../device/progress.js";
import { icon } from "../../../dom/art.js";
import { fill, find, h, range } from "../../../dom/dom.js";
import { confetti, pop, shake } from "../../../dom/motion.js";
import { holdBriefly } from "../../../input/tap-guard.js";
import { folderOf } from "../../../play/game-loader.js";
import { usualOptions } from "../../../play/table-rules.js";
import { toolbar } from "../../../play/toolbar.js";
import { sound } from "../../../sound/sound.js";
import { t, today } from "../../../text/text.js";
import { bareButton, button, buttonRow, iconButton } from "../../../widgets/controls.js";
import { dismissDialogs, toast, withdrawToasts } from "../../../widgets/notices.js";
import { anchor, go } from "../../../widgets/router.js";
import { dayNumber, daysDone, isDay, SOLVED, streaks, TRIED, TRIES } from "../streak.js";
import { answerSentence, outcomeText, shareButton, showFigures } from "./puzzle-answer.js";
import { dayInWords, showCalendar } from "./puzzle-calendar.js";
import { puzzleTable } from "./puzzle-table.js";
import { whose } from "./whose.js";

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
 * @property {{events: GameEvent[], changes: Partial<HalloweenView>, winning_card?: string}} answer
 *   the best move played, and a card in the hand that could then win the round
 *
 * @typedef {object} Attempt
 * @property {Puzzle} puzzle
 * @property {string} name the date, or the number of an extra one
 * @property {string} title
 * @property {Seat[]} seats
 * @property {string[]} tried
 * @property {"solved" | "unsolved" | undefined} state nothing while there are tries left
 */

/** @param {Game} game */
export default async function puzzlePage(game) {
  const player = currentPlayer();
  /** @type {[{daily: Puzzle[], extra: Puzzle[]}, () => Child]} */
  const [{ daily, extra }, face] = await Promise.all([
    fetchFile(`${folderOf(game.name)}pages/puzzles.json`, JSON.parse),
    whose(player),
  ]);
  const subtitle = h("small");
  const stage = h("div", { class: "stage" });
  const status = h("div", { class: "puzzle-status", role: "status" });
  const [streak, actions] = [h("div", { class: "puzzle-streak" }), buttonRow()];
  const strip = h("div", { class: "puzzle-strip" }, status, streak, actions);
  const options = () => usualOptions(game);
  const bar = toolbar([game.t("page.puzzle"), subtitle], { game, options });
  const page = h("halloween-puzzle", { class: "table" }, bar, stage, strip);
  const days = () => daysDone((kind) => earned(player, kind));
  const open = (/** @type {string} */ name) =>
    go(`puzzle/${game.name}${name === today() ? "" : `#${name}`}`);
  /** @type {() => Attempt} */
  let attempt;
  /** @type {ReturnType<typeof puzzleTable>} */
  let table;
  let isForToday = false;

  /** After a #, an extra puzzle has its number and an earlier day its date. */
  function followHash() {
    const asked = anchor();
    const number = Number(asked);
    const chosen = extra[number - 1];
    isForToday = !chosen && !(isDay(asked) && asked <= today());
    const name = chosen ? String(number) : isForToday ? today() : asked;
    const puzzle = chosen ?? daily[Math.abs(dayNumber(name)) % daily.length];
    const title = chosen
      ? game.t("puzzle.extra", { number })
      : dayInWords(name, { dateStyle: "medium" });
    table = puzzleTable(game, puzzle, player.name, stage, tryMove);
    attempt = () => ({ puzzle, name, title, seats: table.seats, ...triesAt(name, puzzle) });
    dismissDialogs();
    if (isForToday && isDay(asked)) toast(game.t("puzzle.not_yet"), "news");
    fill(subtitle, title);
    drawStrip();
    if (attempt().state) return table.playAnswer(false);
    table.reset();
    table.ask();
  }

  /** @param {string} move */
  function tryMove(move) {
    const { puzzle, name, tried, state } = attempt();
    // Another tab may have finished it.
    const isRight = !state && move === puzzle.best;
    withdrawToasts();
    if (isRight) {
      earn(player, { [TRIED]: [`${name} ${move}`], [SOLVED]: [name] });
      sound("fanfare");
      confetti();
    } else if (tried.includes(move)) toast(game.t("puzzle.tried"), "news");
    else if (!state) {
      earn(player, { [TRIED]: [`${name} ${move}`] });
      sound("sympathy");
      shake(stage.querySelector(".prompt"));
    }
    drawStrip();
    if (!attempt().state) return table.ask();
    holdBriefly(strip);
    if (isRight && isDay(name)) pop(streak, 0.8);
    table.playAnswer(isRight);
    find(actions, "button")?.focus({ preventScroll: true });
  }

  function drawStrip() {
    const now = attempt();
    const { puzzle, name, tried, state } = now;
    const marks = range(TRIES).map((index) => {
      const isRight = tried[index] === puzzle.best;
      const mark = tried[index] && (isRight ? "right" : "wrong");
      return h("span", { "data-try": mark }, mark && icon(isRight ? "check" : "close"));
    });
    const label = game.t("puzzle.tries", { used: tried.length, most: TRIES });
    const count = TRIES - tried.length;
    const task = tried.length ? game.t("puzzle.wrong", { count }) : game.t("puzzle.task");
    const { current } = streaks(days(), today());
    page.toggleAttribute("data-answered", Boolean(state));
    fill(
      status,
      h(
        "p",
        { class: "line" },
        h("span", { class: "tries", role: "img", "aria-label": label }, marks),
        h("b", { class: "outcome" }, state ? outcomeText(game, now) : task),
      ),
      state && answerSentence(game, now),
    );
    fill(streak, calendarButton(name, current));
    const next = state && nextExtra(name);
    const figures = () => showFigures(game, now);
    fill(
      actions,
      state && [
        moveButton(true),
        iconButton("chart", game.t("puzzle.figures"), figures, { "data-key": "figures" }),
        shareButton(game, now, current),
        next &&
          button("next", game.t("puzzle.another"), () => open(next), {
            class: "primary",
            "data-key": "another",
          }),
      ],
    );
  }

  /** Takes the answer back, or plays it again. @param {boolean} isPlayed */
  function moveButton(isPlayed) {
    const onclick = () => {
      const other = moveButton(!isPlayed);
      element.replaceWith(other);
      other.focus();
      if (isPlayed) table.reset();
      else table.playAnswer(true);
    };
    const [picture, key] = isPlayed ? ["undo", "puzzle.take_back"] : ["play", "puzzle.play_out"];
    const element = iconButton(picture, game.t(key), onclick, { "data-key": "answer" });
    return element;
  }

  /** @type {(name: string, count: number) => HTMLElement} */
  function calendarButton(name, count) {
    const title = game.t("calendar.title");
    const value = count && game.t("puzzle.streak", { count });
    const onclick = async () => {
      const day = await showCalendar(game, days(), isDay(name) ? name : today(), face());
      if (day && day !== name) open(day);
    };
    const label = value ? t("labelled", { label: title, value }) : title;
    return bareButton(
      { class: "button", onclick, title, "aria-label": label, "data-key": "calendar" },
      face() || icon("calendar"),
      (count > 0 || face()) && h("b", { class: "counted" }, icon("flame"), count),
    );
  }

  /**
   * @param {string} name
   * @param {Puzzle} puzzle
   * @returns {Pick<Attempt, "tried" | "state">}
   */
  function triesAt(name, { chances, best }) {
    const all = earned(player, TRIED).filter((each) => each.startsWith(`${name} `));
    const moves = all.map((each) => each.slice(name.length + 1));
    const tried = moves.filter((move) => move in chances).slice(0, TRIES);
    // A day stays as the calendar has it, even if an earlier release had another puzzle on it.
    const state = tried.includes(best) ? "solved" : tried.length === TRIES ? "unsolved" : undefined;
    return { tried, state: (isDay(name) && days().get(name)) || state };
  }

  /** The next extra puzzle that is not over, if any is left. @param {string} name */
  function nextExtra(name) {
    const after = Number(name) || 0;
    const numbers = range(extra.length).map((step) => ((after + step) % extra.length) + 1);
    return numbers.map(String).find((each) => !triesAt(each, extra[Number(each) - 1]).state);
  }

  /** A phone keeps a page open for days, so the day's puzzle may have changed. */
  const followDate = () => {
    const { name } = attempt();
    if (isForToday ? name !== today() : isDay(name) && name > today()) followHash();
  };
  /** @type {Page["onShown"]} */
  const onShown = (signal) => document.addEventListener("visibilitychange", followDate, { signal });
  return Object.assign(page, { followHash, onShown });
}
