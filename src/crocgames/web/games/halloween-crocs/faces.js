import { character, FREE_COSTUMES } from "./characters.js";
import { earnedPortraits } from "./standing.js";

/** @type {Faces} */
export default {
  sprites: ["cards.svg", "characters.svg"],
  count: FREE_COSTUMES,
  face: (avatar) => character(avatar),
  earnedPortraits,
};
