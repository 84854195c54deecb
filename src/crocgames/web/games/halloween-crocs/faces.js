import { COSTUMES, character } from "./characters.js";

/** @type {Faces} */
export default {
  sprites: ["cards.svg", "characters.svg"],
  count: COSTUMES.length,
  face: (avatar) => character(avatar),
};
