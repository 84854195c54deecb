import { COLOURS, portrait } from "./portraits.js";

/** @type {Faces} */
export default {
  sprites: ["crocodiles.svg"],
  count: COLOURS.length,
  face: (avatar) => portrait(avatar),
};
