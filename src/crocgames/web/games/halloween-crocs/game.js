import { lazy } from "../../base/lazy.js";
import { HalloweenBoard } from "./board.js";
import { picture } from "./cards.js";
import { character, colour, FREE_COSTUMES } from "./characters.js";
import { describeEvent } from "./event-text.js";
import { rungIn } from "./rungs.js";
import { earnedPortraits } from "./standing.js";

/** @param {string} name */
const page = (name) => lazy(`games/halloween-crocs/pages/${name}.js`);

/** @type {GameParts} */
export default {
  sprites: ["cards.svg", "characters.svg"],
  choosableAvatars: FREE_COSTUMES,
  earnedPortraits,
  defaultLevel: "medium",
  hasTournaments: true,
  isForSmallChildren: false,
  formalMoves: ["allow"],
  presets: [],
  commonValues: { apple_penalty: ["all", 3, 2] },
  ruleSets: {
    printed: {},
    duel: { catch_up: 1 },
    fair: { hand_size: 3, slots: 7, overflow: "stay", apple_penalty: 3 },
    quick: { slots: 3, catch_up: 1 },
    gentle: { devil_takes: "fours", hand_size: 3, free_discard: true, apple_penalty: 2 },
  },
  portrait: (avatar, cheering) => character(avatar, cheering ? "cheer" : "calm"),
  colour,
  cardPicture: picture,
  board: (game, send, ask) => new HalloweenBoard(game, send, ask),
  describeEvent,
  ending: lazy("games/halloween-crocs/ending.js"),
  tutorial: page("tutorial"),
  rulebook: page("rulebook"),
  printables: page("printables"),
  lessons: page("lessons"),
  pages: { ladder: page("ladder"), puzzle: page("puzzle"), scores: page("scores") },
  costliestMove: page("costliest-move"),
  isDuel: ({ seats, yours, tutorial }) => !tutorial && yours[0] === 0 && Boolean(rungIn(seats)),
  opponent: page("opponent"),
};
