// A ladder's opponent at the table: what it says, and what beating it leads to.

import { fill, h, set } from "../../../dom/dom.js";
import { anyView, folderOf, preparePage } from "../../../play/game-loader.js";
import { unusual } from "../../../play/table-rules.js";
import { t } from "../../../text/text.js";
import { button } from "../../../widgets/controls.js";
import { announce, attempt } from "../../../widgets/notices.js";
import { go } from "../../../widgets/router.js";
import { challenge, RUNGS, rungOf } from "./rungs.js";

const SEAT = 1;
const LINE_MS = 3500;
/** It says each line at most once in so many turns, or it would soon be a bore. */
const TURNS_BETWEEN = 10;

/**
 * @param {Game} game
 * @param {Snapshot} table
 */
export async function opponentAt(game, { seats }) {
  const rung = RUNGS.find(({ level }) => level === seats[SEAT]?.level);
  await preparePage([game], `${folderOf(game.name)}pages/ladder.css`);
  return rung && ladderOpponent(game, rung);
}

/**
 * Opens the set-up as a duel of the ladder, if it is one, so that a win counts.
 * @param {Game} game
 * @param {TableSetup} setup
 */
export async function openDuel(game, setup) {
  const rung = rungOf(game, setup);
  if (rung) await challenge(game, rung, setup);
  return Boolean(rung);
}

/**
 * The level that a finished game has beaten, if it was a duel of the ladder. Either may have begun.
 * @param {Game} game
 * @param {Api["FinishedGame"]} finished
 */
export function levelsBeaten(game, { players, rounds, tournament }) {
  const rung = rungOf(game, { players, first: 0, options: rounds[0].options, tournament });
  return rung && !players[SEAT].won ? [rung.level] : [];
}

/**
 * @param {Game} game
 * @param {Rung} rung
 */
function ladderOpponent(game, rung) {
  const element = h("halloween-opponent");
  const name = game.nameOf({ name: "", avatar: rung.avatar });
  /** @type {Map<string, number>} the turn at which each line was last said, by round and line */
  const said = new Map();
  let timer = 0;

  /** @type {Opponent["follow"]} */
  function follow(table, board) {
    const { turns } = anyView(table);
    const line = turns === 0 ? "hello" : lineFor(Object.values(table.events)[0]);
    const key = `${table.round} ${line}`;
    if (!line || turns < (said.get(key) ?? -Infinity) + TURNS_BETWEEN) return;
    said.set(key, turns);
    const words = game.t(`ladder.${rung.level}.${line}`);
    announce(t("labelled", { label: name, value: words }));
    clearTimeout(timer);
    timer = setTimeout(() => fill(element), LINE_MS);
    // The seats find their places with the next frame.
    requestAnimationFrame(() => {
      const seat = board.portraitOf?.(SEAT)?.closest(".seat")?.getBoundingClientRect();
      if (!seat || !board.isConnected) return;
      set(element, { "--x": `${seat.left + seat.width / 2}px`, "--y": `${seat.bottom + 8}px` });
      fill(element, h("p", { class: "opponent-says", "aria-hidden": true }, words));
    });
  }

  /** @param {GameEvent[]} events */
  function lineFor(events) {
    for (const { type, seat, target, card } of events) {
      const isPlayed = ["play", "replay", "block"].includes(type);
      if (seat === SEAT && isPlayed && rung.likes.includes(card)) return "boast";
      const isHarm = ["loot", "spill"].includes(type) || (isPlayed && card === "apple");
      if (seat !== SEAT && target === SEAT && isHarm) return "hurt";
    }
  }

  /** @type {Opponent["farewell"]} */
  function farewell(table) {
    fill(element);
    const isBeaten = !anyView(table).winners.includes(SEAT);
    const counts = isBeaten && Object.keys(unusual(game, table.options)).length === 0;
    const isTie = anyView(table).winners.length > 1;
    const line = `ladder.${rung.level}.${isBeaten ? "loses" : "wins"}`;
    const value = game.t(isTie ? "ladder.tie" : line);
    const words = h("p", { class: "opponent-says" }, t("labelled", { label: name, value }));
    const next = counts && RUNGS[RUNGS.indexOf(rung) + 1];
    const look = { class: counts ? "primary large" : "", "data-key": "onward" };
    const onward = next
      ? button(
          "play",
          game.t("ladder.onward", { name: game.nameOf({ name: "", avatar: next.avatar }) }),
          attempt(() => challenge(game, next)),
          look,
        )
      : button("ladder", game.t("page.ladder"), () => go(`ladder/${game.name}`), look);
    return { words, onward, isBeaten: counts };
  }

  return Object.assign(element, { follow, farewell });
}
