import { HalloweenBoard } from "./board.js";
import { picture, portrait } from "./cards.js";
import { ending } from "./ending.js";
import { rules } from "./rules.js";

/** @type {GameParts} */
export default {
  sprites: ["cards.svg"],
  choosableAvatars: 0,
  defaultLevel: "medium",
  hasTournaments: true,
  presets: [],
  portrait,
  cardPicture: picture,
  board: (game, send) => new HalloweenBoard(game, send),
  ending,
  rules,
};
