import { COLOURS, portrait } from "./portraits.js";

/** @type {Faces} */
export default {
  sprite: "crocodiles.svg",
  count: COLOURS.length,
  face: (avatar) => portrait(avatar),
};
