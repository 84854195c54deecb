// The first game, for a child who cannot read and may hear nothing: each step is a row of pictures.

import { art, icon, loadStyles } from "../../../dom/art.js";
import { guideFocus, h } from "../../../dom/dom.js";
import { hurry, pause } from "../../../dom/motion.js";
import { anyView, folderOf } from "../../../play/game-loader.js";
import {
  forFirstGame,
  latestSetup,
  openTable,
  quickSetup,
  saveSetup,
} from "../../../play/table-setup.js";
import { loadSpotlight, tutorialCoach } from "../../../play/tutorial/coach.js";
import { t } from "../../../text/text.js";
import { iconButton } from "../../../widgets/controls.js";
import { Crocodile } from "../crocodile.js";
import { dropWaitingLines, narrate } from "../narrator.js";

/** @typedef {import("../../../play/tutorial/spotlight.js").Mark} Mark */

const DIE = "kroko-board .die";
const CARDS = "kroko-card-grid .grid";
const LIVE = "kroko-board [data-move]:not([aria-disabled=true])";
/** How long "this is you" waits for a tap. */
const GREETING_SECONDS = 5;
/** How many times as fast the turns go by that the table plays by itself. */
const TIME_LAPSE = 7;
/** How long a rule stays up before its button comes, so that a run of taps cannot skip it. */
const LOOK_SECONDS = 1.5;

/** @param {number} seat */
const lane = (seat) => `kroko-river .player-row:nth-child(${seat + 1})`;
/** As it is drawn, which may be far shorter than its lane. @param {number} seat */
const crocodile = (seat) => `${lane(seat)} kroko-crocodile svg > g`;
/** @param {number} place */
const card = (place) => `kroko-board [data-move="flip ${place}"]`;
/** @param {boolean} isRight */
const verdict = (isRight) =>
  h("span", { class: isRight ? "verdict" : "verdict wrong" }, icon(isRight ? "check" : "close"));

/** A thought, in which an animal peeps out from under a card. @param {string} animal */
const thought = (animal) =>
  h("span", { class: "thought" }, art(`animal-${animal}`), art("piece-back"));
/** No hand may turn a card. */
const toothache = () => [
  art("die-toothache"),
  icon("arrow"),
  h("span", { class: "forbidden" }, art("piece-back"), art("pointing-hand")),
];

/**
 * The crocodiles side by side. Only the longest gets the rosette.
 * @param {Snapshot} table
 */
function lengths(table) {
  const { scores, winners } = anyView(table);
  const rows = table.seats.map(({ avatar }, seat) => {
    const figure = new Crocodile(avatar, scores[seat]);
    figure.makeRoomFor(Math.max(...scores));
    if (!winners.includes(seat)) return h("span", {}, figure);
    figure.feel("happy");
    return h("span", { class: "longest" }, figure, art("rosette"));
  });
  return h("span", { class: "lengths" }, rows);
}

/** @type {GameTutorial["coachAt"]} */
export async function coachAt(game, { id, seats }) {
  const [spotlight] = await Promise.all([
    loadSpotlight(game),
    loadStyles(`${folderOf(game.name)}pages/tutorial.css`),
  ]);
  const face = (/** @type {number} */ seat) => game.portrait(seats[seat].avatar, true);
  /** A piece leaves a gap in the other crocodile, and goes down into the child's. */
  const theft = () =>
    h(
      "span",
      { class: "theft" },
      [1, 0].map((seat) => [
        game.portrait(seats[seat].avatar, seat === 0),
        ["kept", seat ? "gap" : "loot"].map((part) =>
          h("i", { class: part, "--skin": game.colour(seats[part === "loot" ? 1 : seat].avatar) }),
        ),
      ]),
      icon("arrow"),
    );
  /** @type {Mark | undefined} */
  let shown;

  /** @type {(key: string, mark: Mark, values?: Record<string, string>) => void} */
  function say(key, mark, values) {
    const words = game.t(`tutorial.${key}`, values);
    const clear = [DIE, CARDS, ...mark.lit];
    shown = { words, near: "kroko-turn-panel .bubble", clear, ...mark };
    spotlight.show({ ...shown, lit: [...mark.lit, "kroko-board .wait-sign"] });
  }

  /** The board speaks the rest by itself. @type {typeof say} */
  function sayAloud(key, mark, values) {
    say(key, mark, values);
    if (spotlight.isConnected) narrate(game.t(`tutorial.${key}`, values));
  }

  /**
   * A rule that no move of the child's shows. It lies large over the cards, and play waits for it.
   * @type {(key: string, picture: Child, lit: string[]) => Promise<void>}
   */
  async function teach(key, picture, lit) {
    const onward = iconButton("check", t("ok"), () => {}, {
      class: "button round primary",
      "data-key": "tutorial-next",
      disabled: true,
    });
    const tapped = new Promise((resolve) => onward.addEventListener("click", resolve));
    const mark = {
      lit,
      picture,
      button: onward,
      near: "kroko-card-grid",
      clear: lit,
      isLarge: true,
    };
    sayAloud(key, mark);
    await pause(LOOK_SECONDS);
    onward.disabled = false;
    say(key, { ...mark, tap: ["[data-key=tutorial-next]"] });
    guideFocus(document.body, onward);
    await tapped;
    dropWaitingLines();
    spotlight.show();
  }

  /** It ends with any tap, and the die can be rolled meanwhile. */
  async function greet() {
    dropWaitingLines();
    const picture = [icon("baby"), icon("arrow"), face(0)];
    const mark = { lit: [lane(0)], tap: [crocodile(0)], clear: [DIE, crocodile(0)], picture };
    sayAloud("you", mark, { name: game.nameOf(seats[0]) });
    const greeting = shown;
    const tapped = new Promise((resolve) => addEventListener("pointerup", resolve, { once: true }));
    await Promise.race([tapped, pause(GREETING_SECONDS)]);
    if (shown === greeting && !spotlight.hidden) askToRoll();
  }

  const askToRoll = () => say("roll", { lit: [DIE], tap: [DIE] });

  /** @param {Snapshot} table */
  function explain(table) {
    const { topic, about } = /** @type {Api["TutorialStep"]} */ (table.tutorial);
    const rolled = /** @type {KrokoView} */ (anyView(table)).latest?.die;
    const die = art(`die-${rolled}`);
    // Not the first card, which would be taken for the only right one.
    const middle = table.moves[Math.floor(table.moves.length / 2)];
    const anyCard = { lit: [CARDS, DIE], tap: [`kroko-board [data-move="${middle}"]`] };
    if (topic === "start") greet();
    else if (topic === "seek")
      say(topic, { ...anyCard, picture: [die, icon("arrow"), art("piece-back")] });
    else if (topic === "any")
      say(topic, { ...anyCard, picture: [die, verdict(true), art("piece-back")] });
    else if (topic === "remember") {
      const [ghost, picture] = [
        art(`animal-${about.animal}`),
        [die, face(0), thought(about.animal)],
      ];
      sayAloud(topic, { lit: [card(about.place), DIE], tap: [LIVE], ghost, picture });
    } else if (topic === "steal") {
      const [picture, clear] = [
        [die, theft()],
        [DIE, crocodile(0), crocodile(1)],
      ];
      say(topic, { lit: [lane(1), DIE], tap: [crocodile(1)], clear, picture });
    } else askToRoll();
  }

  /** @param {Snapshot} table */
  async function follow(table) {
    const events = Object.values(table.events)[0];
    const find = (/** @type {string} */ type) => events.find((event) => event.type === type);
    const { seconds } = game.details;
    const [rolled, turned] = [find("die"), find("reveal")];
    shown = undefined;
    spotlight.show();
    if (events.filter(({ type }) => type === "keep").length > 1) {
      hurry(true, TIME_LAPSE);
      say("so_on", { lit: [], isBright: true, picture: icon("skip") });
    } else if (rolled?.face === "toothache") {
      await pause(seconds.die);
      // The die's crocodile is green like the child's, so the picture says who rolled it.
      const roller = game.portrait(seats[rolled.seat].avatar, false);
      await teach("toothache", [roller, toothache()], [lane(rolled.seat)]);
    } else if (turned) {
      await compare(table, turned, Boolean(find("keep")));
      if (find("end")) await teach("end", lengths(table), [lane(0), lane(1)]);
    }
  }

  /** Sets the card beside the die. @type {(t: Snapshot, e: GameEvent, is: boolean) => Promise<void>} */
  async function compare(table, { seat, place, animal }, isMatch) {
    const { seconds } = game.details;
    const die = art(`die-${/** @type {KrokoView} */ (anyView(table)).latest?.die}`);
    const picture = [die, verdict(isMatch), art(`animal-${animal}`)];
    const lit = [`${card(place)} .face`, DIE, "kroko-board .close-up"];
    await pause(0.3);
    if (isMatch) {
      const mark = { lit: [lane(seat), DIE], isBright: true, picture };
      say(seat ? "match.other" : "match", mark, { name: game.nameOf(seats[seat]) });
      return pause(seconds.reveal + seconds.keep);
    }
    say("miss", { lit, picture });
    await pause(seconds.reveal + seconds.miss - 0.3);
    const ghost = art(`animal-${animal}`);
    sayAloud("note", {
      lit: [card(place)],
      ghost,
      picture: [face(0), thought(animal)],
    });
    await pause(1.8);
  }

  function playOn() {
    saveSetup(game, forFirstGame(game, latestSetup(game)));
    const setup = quickSetup(game);
    const [child, bot] = setup.players;
    return openTable(game, { ...setup, players: [child, { ...bot, level: game.defaultLevel }] });
  }

  const moral = () => game.t("tutorial.moral");
  return tutorialCoach(game, id, spotlight, { explain, follow, moral, playOn });
}
