// A ladder's opponent at the table: what it says, and what a duel with it leads to.

import { fill, h, set } from "../../../dom/dom.js";
import { anyView, folderOf, preparePage } from "../../../play/game-loader.js";
import { keepGame } from "../../../play/keep-game.js";
import { t } from "../../../text/text.js";
import { button } from "../../../widgets/controls.js";
import { announce, attempt } from "../../../widgets/notices.js";
import { go } from "../../../widgets/router.js";
import { RUNGS } from "../rungs.js";
import { standingOf } from "../standing.js";
import { STAR_NAMES } from "../stars.js";
import { duelAt, duelOf, playDuel } from "./duel.js";
import { duelResult } from "./duel-result.js";
import { starList } from "./star-list.js";

const SEAT = 1;
const LINE_MS = 3500;
/** It says each line at most once in so many turns, or it would soon be a bore. */
const TURNS_BETWEEN = 10;

/**
 * @param {Game} game
 * @param {Snapshot} table
 */
export async function opponentAt(game, table) {
  const duel = await ifReached(duelAt(game, table));
  if (!duel) return;
  await preparePage([game], `${folderOf(game.name)}pages/ladder.css`);
  return ladderOpponent(game, duel.rung, duel.standing);
}

/**
 * Opens the set-up as a duel of the ladder, if it is one, so that no second one is begun.
 * @param {Game} game
 * @param {TableSetup} setup
 */
export async function openDuel(game, setup) {
  const duel = setup.first === 0 && (await ifReached(duelOf(game, setup.players, setup)));
  if (duel) await playDuel(game, duel.rung, duel.standing.player, setup);
  return Boolean(duel);
}

/** @param {ReturnType<typeof duelOf>} duel */
async function ifReached(duel) {
  if (!duel) return;
  const { rung, player } = duel;
  const standing = await standingOf(player);
  return standing.rungs[RUNGS.indexOf(rung)].isReached ? { rung, standing } : undefined;
}

/**
 * @param {Game} game
 * @param {Rung} rung
 * @param {LadderStanding} standing as of the latest duel that has ended
 */
function ladderOpponent(game, rung, standing) {
  const index = RUNGS.indexOf(rung);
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
    // The goals would hide the table once play has begun.
    if (turns > 0) element.querySelector(".star-list")?.remove();
    if (!line || turns < (said.get(key) ?? -Infinity) + TURNS_BETWEEN) return;
    said.set(key, turns);
    const words = game.t(`ladder.${rung.level}.${line}`);
    announce(t("labelled", { label: name, value: words }));
    clearTimeout(timer);
    const own = standing.rungs[index];
    const missing = STAR_NAMES.filter((star) => star !== "win" && !own.stars.includes(star));
    const goals = line === "hello" && missing.length > 0 && starList(game, own, missing);
    timer = setTimeout(() => fill(element), goals ? 2 * LINE_MS : LINE_MS);
    // The seats find their places with the next frame.
    requestAnimationFrame(() => {
      const seat = board.portraitOf?.(SEAT)?.closest(".seat")?.getBoundingClientRect();
      if (!seat || !board.isConnected) return;
      set(element, { "--x": `${seat.left + seat.width / 2}px`, "--y": `${seat.bottom + 8}px` });
      fill(element, h("p", { class: "opponent-says", "aria-hidden": true }, words), goals);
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
    const { winners } = anyView(table);
    const isWon = !winners.includes(SEAT);
    const line = `ladder.${rung.level}.${isWon ? "loses" : "wins"}`;
    const value = game.t(winners.length > 1 ? "ladder.tie" : line);
    const says = h("p", { class: "opponent-says" }, t("labelled", { label: name, value }));
    const words = h("div", { class: "farewell" }, says);
    // Someone who has come back for a star would rather play this opponent again.
    const above = standing.rungs[index + 1];
    const leadsOn = isWon && !(above ?? standing.rungs[index]).stars.includes("win");
    const counts = Boolean(duelAt(game, table));
    const isBeaten = counts && leadsOn;
    const look = { class: isBeaten ? "primary large" : "", "data-key": "onward" };
    const onward =
      isBeaten && above
        ? button(
            "play",
            game.t("ladder.onward", { name: game.nameOf({ name: "", ...above.rung }) }),
            attempt(() => playDuel(game, above.rung, standing.player)),
            look,
          )
        : button("ladder", game.t("page.ladder"), () => go(`ladder/${game.name}`), look);
    // A table that is opened after its end is drawn before its game is kept.
    keepGame(table.id, table.round);
    const rematch = attempt(() => playDuel(game, rung, standing.player));
    const again =
      isBeaten && button("again", t("result.again"), rematch, { "data-key": "duel-again" });
    if (counts) addStars(words, again);
    return { words, onward, isBeaten };
  }

  /** Once the duel is in the history. @type {(words: HTMLElement, again: Child) => Promise<void>} */
  async function addStars(words, again) {
    const before = standing;
    standing = await standingOf(before.player);
    const { element, celebrate } = duelResult(game, rung, before, standing, again);
    words.append(element);
    // The result holds the words back until the winner is known.
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      celebrate();
    });
    watcher.observe(element);
  }

  return Object.assign(element, { follow, farewell });
}
