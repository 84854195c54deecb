// The buttons that start a game with one tap.

import { loaded } from "../../base/files.js";
import { lazy } from "../../base/lazy.js";
import { isRefusal } from "../../base/refusals.js";
import { chosen, currentPlayer, players } from "../../device/players.js";
import { asRead } from "../../device/roster.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { folderOf, loadGame } from "../../play/game-loader.js";
import { allFaces, playersInSight } from "../../play/player-choice.js";
import { seatFor } from "../../play/seating.js";
import {
  forFirstGame,
  latestSetup,
  openTable,
  quickSetup,
  saveSetup,
} from "../../play/table-setup.js";
import { isNewTo } from "../../storage/preferences.js";
import { t, translator } from "../../text/text.js";
import { bareButton, button } from "../../widgets/controls.js";
import { attempt, dismissDialogs, toast } from "../../widgets/notices.js";

/** @typedef {import("../../play/table-setup.js").Seated} Seated */

/** A game that has this bot is for small children, and has a picture `art/with-grown-up.svg`. */
const CHILDS_LEVEL = "gentle";
/** In any other game, one tap keeps the level that was used last only if it is one of these. */
const QUICK_LEVELS = ["medium", "easy", "random", "trained"];

const start = attempt(async (/** @type {string} */ name, /** @type {TableSetup} */ setup) => {
  const game = await loadGame(name);
  try {
    await openTable(game, setup);
    warnIfStalling(game, setup).catch(() => {});
  } catch (error) {
    if (!isRefusal(error, "invalid_options")) throw error;
    // Set-up remembers whatever was typed, and this page has no means to mend it.
    await openTable(game, { ...setup, options: {} });
    toast(t("home.usual_rules"));
  }
});

/** Whoever is playing, who starts, and one other person. */
const startTogether = attempt(
  async (/** @type {string} */ name, /** @type {(taken: number[]) => Seated} */ other) => {
    const game = await loadGame(name);
    if (isNewTo(game)) saveSetup(game, forFirstGame(game, latestSetup(game)));
    const setup = quickSetup(game);
    const [person] = setup.players;
    await start(name, { ...setup, players: [person, other([person.avatar])] });
  },
);

/** @type {() => Promise<typeof import("../../play/tutorial/start.js")>} */
const tutorials = lazy("play/tutorial/start.js");

/** The preferences speak for the first player, and each later one for herself. @param {Game} game */
function mayBeNew(game) {
  const player = currentPlayer();
  const isNew = "inherits" in player ? isNewTo(game) : !chosen(player, `tutorial.${game.name}`);
  return game.has_tutorial && isNew;
}

/** @param {Game} game */
async function needsTutorial(game, inBackground = true) {
  return mayBeNew(game) && !(await (await tutorials()).hasPlayed(game, inBackground));
}

const playBot = attempt(async (/** @type {Game} */ game, /** @type {string} */ level) => {
  // Together, since in the app the first waits for Python.
  const [isNeeded, whole] = await Promise.all([needsTutorial(game, false), loadGame(game.name)]);
  if (isNeeded) await (await tutorials()).openTutorial(whole);
  else await start(game.name, againstBot(game, level));
});

/** With the rules that were used last, and one seat: that of whoever played last. */
const hostParty = attempt(async (/** @type {string} */ name) => {
  const game = await loadGame(name);
  const { players, options } = quickSetup(game);
  const { tournament, clock, hints, reactions } = latestSetup(game);
  const setup = { players: [players[0]], first: 0, options, tournament, clock, hints, reactions };
  dismissDialogs(".the-rest");
  await openTable(game, setup, true);
});

/** @param {string} name a game's */
export function partyButton(name) {
  const marks = { class: "host-party", "data-key": "host-party" };
  return button("tv", t("party.host"), () => hostParty(name), marks);
}

/**
 * Set-up may have shown these rules for more players, or not at all.
 * @param {Game} game
 * @param {TableSetup} setup
 */
async function warnIfStalling(game, { players, options }) {
  const { remedyFor } = await loaded(import("../setup/stall-warning.js"));
  if (await remedyFor(game, players.length, options)) toast(t("stall"));
}

/**
 * @param {string} name
 * @param {GameFacts} facts
 * @returns draws the buttons for whoever is playing, once the game's text has loaded
 */
export function quickStartOf(name, facts) {
  const defaultLevel = [CHILDS_LEVEL, ...QUICK_LEVELS].find((each) => facts.levels.includes(each));
  // As much of the game as a remembered set-up depends on.
  const game = /** @type {Game} */ ({
    ...facts,
    name,
    defaultLevel,
    t: translator(name),
  });
  return async () => ({
    withBot: botButton(game),
    withOthers: defaultLevel === CHILDS_LEVEL && [await withPlayers(game), withGrownUp(game)],
  });
}

/** The game's whole picture is this button, since that is what a child taps. @param {Game} game */
function botButton(game) {
  const level = botLevel(game);
  const id = `level-of-${game.name}`;
  const opponent = t(`level.${level}`);
  // It is the button's description, and so is kept out of its name.
  const note = h("small", { id, "aria-hidden": true }, opponent);
  if (mayBeNew(game)) {
    fill(note, t("home.tutorial"));
    // A tap asks again, and says what went wrong.
    needsTutorial(game).then((isNeeded) => isNeeded || fill(note, opponent), Boolean);
  }
  const onclick = () => playBot(game, level);
  return bareButton(
    { class: "cover", "aria-describedby": id, "data-key": "play-bot", onclick },
    h("img", { src: `${folderOf(game.name)}art/cover.svg`, alt: "", width: 400, height: 260 }),
    h(
      "span",
      { class: "button primary large" },
      icon("play"),
      h("span", {}, t("home.play_bot"), note),
    ),
  );
}

/** A button with both faces for each other player. @param {Game} game */
async function withPlayers(game) {
  const current = currentPlayer();
  const others = playersInSight().filter(({ id }) => id !== current.id);
  if (!others.length) return null;
  const { face, nameOf } = await allFaces();
  return others.map((other) => {
    const label = t("home.together", { one: nameOf(current), other: nameOf(other) });
    const onclick = () => startTogether(game.name, (taken) => seatFor(game, other, taken));
    const marks = { "aria-label": label, title: label, "data-key": `play-with-${other.id}` };
    return bareButton({ class: "button pair", onclick, ...marks }, face(current), face(other));
  });
}

/** @param {Game} game */
function withGrownUp(game) {
  const picture = `${folderOf(game.name)}art/with-grown-up.svg`;
  const onclick = () => startTogether(game.name, (taken) => grownUp(game, taken));
  return bareButton(
    { class: "button", "data-key": "play-grown-up", onclick },
    h("img", { src: picture, alt: "", width: 180, height: 100 }),
    h("span", {}, t("home.grown_up")),
  );
}

/** @param {Game} game */
function botLevel(game) {
  if (game.defaultLevel === CHILDS_LEVEL) return CHILDS_LEVEL;
  const { level } = quickSetup(game).players[1];
  return QUICK_LEVELS.find((each) => each === level) ?? game.defaultLevel;
}

/**
 * @param {Game} game
 * @param {string} level
 * @returns {TableSetup}
 */
function againstBot(game, level) {
  const setup = quickSetup(game);
  const [person, bot] = setup.players;
  return { ...setup, players: [person, { ...bot, level }] };
}

/**
 * One from the last set-up who is no player yet, and so has no button. Otherwise a visitor.
 * @param {Game} game
 * @param {number[]} taken portraits
 * @returns {Seated}
 */
function grownUp(game, taken) {
  const known = players().map(({ name }) => asRead(name));
  const last = latestSetup(game).players.find(
    ({ name, avatar, level, helper, profile }) =>
      !(level || helper || profile || taken.includes(avatar) || known.includes(asRead(name))),
  );
  return last ?? { name: "", avatar: taken.includes(0) ? 1 : 0, level: null };
}
