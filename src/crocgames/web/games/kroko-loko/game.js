import { lazy } from "../../base/lazy.js";
import { art } from "../../dom/art.js";
import { watchGates } from "../../widgets/grown-ups-gate.js";
import { KrokoBoard } from "./board.js";
import { describeEvent } from "./event-text.js";
import { COLOURS, portrait, SKINS } from "./portraits.js";
import { praise } from "./praise.js";
import { presets } from "./presets.js";

// Only a game for small children has gates, so no other needs to load their code.
watchGates();

/** @param {string} name */
const page = (name) => lazy(`games/kroko-loko/pages/${name}.js`);

/** @type {GameParts} */
export default {
  sprites: ["animals.svg", "crocodiles.svg", "die.svg"],
  choosableAvatars: COLOURS.length,
  defaultLevel: "gentle",
  hasTournaments: false,
  isForSmallChildren: true,
  reactions: ["wave", "kiss", "hooray"],
  presets,
  ruleSets: {},
  portrait,
  colour: (avatar) => SKINS[avatar % SKINS.length],
  optionPicture: (habitat) => art(`die-${habitat}`, "square"),
  board: (game, send) => new KrokoBoard(game, send),
  praise,
  describeEvent,
  ending: lazy("games/kroko-loko/ending.js"),
  growingBot: lazy("games/kroko-loko/growing-bot.js"),
  tutorial: page("tutorial"),
  rulebook: page("rulebook"),
  printables: page("printables"),
  lessons: page("lessons"),
  pages: { album: page("album"), die: page("die") },
};
