// The first game: a bubble gives the reason for each move, and a hand shows how to make it.

import { icon, loadStyles } from "../../../dom/art.js";
import { h } from "../../../dom/dom.js";
import { anyView, folderOf } from "../../../play/game-loader.js";
import { latestSetup, saveSetup } from "../../../play/table-setup.js";
import { loadSpotlight, tutorialCoach } from "../../../play/tutorial/coach.js";
import { speak } from "../../../sound/sound.js";
import { preferences, remember } from "../../../storage/preferences.js";
import { button } from "../../../widgets/controls.js";
import { picture, pointsOf } from "../cards.js";
import { character } from "../characters.js";
import { newCardsCoach } from "./new-cards.js";
import { challenge, isBeaten, RUNGS } from "./rungs.js";

/** @typedef {import("../../../play/tutorial/spotlight.js").Mark} Mark */

const TAUGHT = ["apple", "zombie", "pirate", "mummy"];
const RAISED = "halloween-hand [aria-pressed=true]";
const BUTTONS = ".prompt :is([data-key=play], [data-key=block])";
/** What each topic is about, besides its card: the seats to light. */
const SEATS = { steal: [1], spoil: [1], finish: [0, 1] };
const BOARD = "halloween-board";
const FIRST_CARD = 'halloween-hand [data-key="candy1"]';

/** @param {number} number */
const seat = (number) => `halloween-board .seat[data-seat="${number}"]`;

/** @type {NonNullable<GameTutorial["tutorialBot"]>} */
export function tutorialBot(learnersAvatar) {
  const { level, avatar } = RUNGS[0];
  return { level, avatar: avatar === learnersAvatar ? 0 : avatar };
}

/** @type {GameTutorial["coachAt"]} */
export async function coachAt(game, { id, seats, tutorial }) {
  const spotlight = await loadSpotlight(game);
  if (!tutorial) return newCardsCoach(game, spotlight);
  await loadStyles(`${folderOf(game.name)}pages/tutorial.css`);
  const cards = Object.keys(game.options.deck.default);
  const unmet = cards.filter((card) => !pointsOf(card) && !TAUGHT.includes(card));
  remember({ unmetCards: { [game.name]: unmet, ...preferences.unmetCards } });

  /** @type {(table: Snapshot, key: string, mark: Mark) => void} */
  function say(table, key, mark) {
    const words = wordsFor(table, key);
    const clear = [...mark.lit, seat(0), seat(1), "halloween-hand", ".prompt", BUTTONS];
    spotlight.show({
      title: game.t(`tutorial.${key}.title`, valuesOf(table)),
      words,
      clear,
      ...mark,
    });
    speak(words);
  }

  /** @param {Snapshot} table */
  function valuesOf(table) {
    const [yours, theirs] = /** @type {HalloweenView} */ (anyView(table)).points;
    return { name: game.nameOf(seats[0]), rival: game.nameOf(seats[1]), yours, theirs };
  }

  /** @type {(table: Snapshot, key: string) => string} */
  const wordsFor = (table, key) => game.t(`tutorial.${key}`, valuesOf(table));

  /** @param {Snapshot} table */
  function ask(table) {
    const topic = table.tutorial?.topic ?? "";
    const card = table.moves[0].split(" ")[1] ?? "mummy";
    const inHand = `halloween-hand [data-key="${card}"]`;
    const lit = [
      `${inHand} .playing-card`,
      ...(Reflect.get(SEATS, topic) ?? [0]).map(seat),
      `${RAISED}:not([data-key="${card}"]) .playing-card`,
      BUTTONS,
    ];
    const tap = [BUTTONS, ".aiming .seat .target", inHand];
    say(table, topic, { lit, tap, near: BOARD, picture: picture(card) });
  }

  /** What there is to take in before a topic's move. @type {Record<string, [string, Mark][]>} */
  const preludes = {
    candy: [
      ["you", { lit: [seat(0)], picture: character(seats[0].avatar) }],
      ["hand", { lit: [`${FIRST_CARD} .playing-card`], near: BOARD, legend: badges(game) }],
    ],
    spoil: [["wait", { lit: [seat(0), seat(1)], near: BOARD }]],
    finish: [["discard", { lit: [`${BOARD} .pile`, seat(1)] }]],
  };

  /** @param {Snapshot} table */
  function explain(table, step = 0) {
    const prelude = preludes[table.tutorial?.topic ?? ""]?.[step];
    if (!prelude) return ask(table);
    const next = button("next", game.t("tutorial.next"), () => explain(table, step + 1), {
      class: "primary",
      "data-key": "tutorial-next",
    });
    const [key, mark] = prelude;
    say(table, key, { ...mark, button: next });
  }

  const follow = async () => spotlight.show();

  function playOn() {
    // So that "Play a bot" does not leap from the ladder's first to a medium bot.
    if (!preferences.plans[game.name]) {
      const { players, ...rest } = latestSetup(game);
      saveSetup(game, { ...rest, players: [players[0], { ...players[1], level: "easy" }] });
    }
    return challenge(game, RUNGS.find((rung) => !isBeaten(rung)) ?? RUNGS[0]);
  }

  const moral = (/** @type {Snapshot} */ table) => wordsFor(table, "moral");
  return tutorialCoach(game, id, spotlight, { explain, follow, moral, playOn });
}

/** The marks on a card in the hand, each beside its meaning. @param {Game} game */
function badges(game) {
  /** @type {(badge: Child, key: string) => HTMLElement} */
  const entry = (badge, key) => h("li", {}, h("span", {}, badge), game.t(`tutorial.hand.${key}`));
  return h("ul", { class: "tutorial-legend" }, entry(icon("star"), "fresh"), entry("×2", "copies"));
}
