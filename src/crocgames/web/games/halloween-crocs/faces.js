import { COSTUMES, character } from "./characters.js";

/** @type {Faces} */
export default {
  sprite: "characters.svg",
  count: COSTUMES.length,
  face: (avatar) => character(avatar),
};
