// The buttons on a game's card, most of which start a game with one tap.

import { loaded } from "../../base/files.js";
import { lazy } from "../../base/lazy.js";
import { isRefusal } from "../../base/refusals.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { folderOf, loadGame } from "../../play/game-loader.js";
import { latestSetup, openTable, quickSetup, saveSetup } from "../../play/table-setup.js";
import { isNewTo } from "../../storage/preferences.js";
import { t, translator } from "../../text/text.js";
import { bareButton, button, tiles } from "../../widgets/controls.js";
import { attempt, toast } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";

/**
 * @typedef {object} Offers what `games/NAME/quick-start.js` exports by default
 * @property {Preset[]} presets
 * @property {(t: Game["t"]) => string} grownUpLabel
 * @property {string} grownUpPicture in the game's folder
 * @property {string} botPicture
 */

/** A game that has this bot is for small children, and its folder has a `quick-start.js`. */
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

/** @type {() => Promise<typeof import("../../play/tutorial/start.js")>} */
const tutorials = lazy("play/tutorial/start.js");

/** Whether this device has never played it. @param {Game} game */
async function needsTutorial(game) {
  return game.has_tutorial && isNewTo(game) && !(await (await tutorials()).hasPlayed(game));
}

const playBot = attempt(async (/** @type {Game} */ game, /** @type {string} */ level) => {
  // Together, since in the app the first waits for Python.
  const [isNeeded, whole] = await Promise.all([needsTutorial(game), loadGame(game.name)]);
  if (isNeeded) await (await tutorials()).openTutorial(whole);
  else await start(game.name, againstBot(game, level));
});

/** With the rules that were used last, and one seat: that of whoever played last. */
export const hostParty = attempt(async (/** @type {string} */ name) => {
  const game = await loadGame(name);
  const { players, options } = quickSetup(game);
  const [host] = players;
  const { tournament, clock, hints, reactions } = latestSetup(game);
  const setup = { players: [host], first: 0, options, tournament, clock, hints, reactions };
  await openTable(game, setup, true);
});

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
 * @returns {Promise<() => Child>} draws the buttons, once the game's text has loaded
 */
export async function loadQuickStart(name, facts) {
  const defaultLevel = [CHILDS_LEVEL, ...QUICK_LEVELS].find((each) => facts.levels.includes(each));
  // As much of the game as a remembered set-up depends on.
  const game = /** @type {Game} */ ({
    ...facts,
    name,
    defaultLevel,
    t: translator(folderOf(name)),
  });
  if (defaultLevel !== CHILDS_LEVEL) return () => plainButtons(game);
  const { default: offers } = await loaded(import(`../../games/${name}/quick-start.js`));
  return () => pictureButtons(game, offers);
}

/** @param {Game} game */
function plainButtons(game) {
  const setUp = () => go(`new/${game.name}`);
  return h(
    "div",
    { class: "ways-to-play plain" },
    button("play", t("play"), setUp, { class: "primary", "data-key": "set-up" }),
    botButton(game, icon("robot")),
  );
}

/**
 * @param {Game} game
 * @param {Offers} offers
 */
function pictureButtons(game, { presets, grownUpLabel, grownUpPicture, botPicture }) {
  /** @param {string} file */
  const picture = (file) =>
    h("img", { src: folderOf(game.name) + file, alt: "", width: 180, height: 100 });
  const withGrownUp = bareButton(
    {
      class: "button",
      "data-key": "play-grown-up",
      onclick: () => start(game.name, twoPeople(game)),
    },
    picture(grownUpPicture),
    h("span", {}, grownUpLabel(game.t)),
  );
  const setUp = () => go(`new/${game.name}`);
  return [
    h("div", { class: "ways-to-play" }, withGrownUp, botButton(game, picture(botPicture))),
    h(
      "div",
      { class: "lengths" },
      lengthTiles(game, presets),
      button("settings", t("setup.more"), setUp, { "data-key": "set-up" }),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {Element} picture
 */
function botButton(game, picture) {
  const level = botLevel(game);
  const id = `level-of-${game.name}`;
  const opponent = t(`level.${level}`);
  // It is the button's description, and so is kept out of its name.
  const note = h("small", { id, "aria-hidden": true }, opponent);
  if (game.has_tutorial && isNewTo(game)) {
    fill(note, t("home.tutorial"));
    // A tap asks again, and says what went wrong.
    needsTutorial(game).then((isNeeded) => isNeeded || fill(note, opponent), Boolean);
  }
  return bareButton(
    {
      class: "button",
      "aria-describedby": id,
      "data-key": "play-bot",
      onclick: () => playBot(game, level),
    },
    picture,
    h("span", {}, t("home.play_bot"), note),
  );
}

/**
 * The choice is the one that set-up shows, so none is marked after a game with other counts.
 * @param {Game} game
 * @param {Preset[]} presets
 */
function lengthTiles(game, presets) {
  const choices = presets.map(({ name, picture }, value) => {
    const label = game.t(`preset.${name}`);
    return { value, label, content: [picture(), game.t(`preset.${name}.brief`)] };
  });
  const saved = latestSetup(game).options;
  const current = presets.findIndex(({ options }) =>
    Object.keys(options).every((key) => (saved[key] ?? game.options[key].default) === options[key]),
  );
  return tiles(`length-of-${game.name}`, t("setup.length"), choices, current, (index) => {
    const setup = latestSetup(game);
    saveSetup(game, { ...setup, options: { ...setup.options, ...presets[index].options } });
  });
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
 * The child, who starts, and a grown-up who played last, if there was one.
 * @param {Game} game
 * @returns {TableSetup}
 */
function twoPeople(game) {
  const setup = quickSetup(game);
  const [child, { avatar }] = setup.players;
  const others = latestSetup(game).players.filter(
    (player) => !player.level && player.avatar !== child.avatar,
  );
  const other = others.find(({ helper }) => !helper) ?? others[0];
  return { ...setup, players: [child, other ?? { name: "", avatar, level: null }] };
}
