import { outfitOf } from "./outfits.js";
import { COLOURS, portrait } from "./portraits.js";

/** @type {Faces} */
export default {
  sprites: ["crocodiles.svg"],
  count: COLOURS.length,
  face: (avatar, player) => portrait(avatar, false, outfitOf(player)),
};
