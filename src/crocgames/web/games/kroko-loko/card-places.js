import { range } from "../../dom/dom.js";

/**
 * One grid for the whole game, which a turned device only rotates, so neighbours stay neighbours.
 * It is nearly square, to be as wide as a phone and still leave room for the crocodiles.
 * @param {number} cards
 */
export function gridFor(cards) {
  const short = Math.max(1, Math.round(Math.sqrt(cards / 1.25)));
  const long = Math.ceil(cards / short);
  const spare = short * long - cards;
  // The spare cells are the corners of one end.
  const places = range(short * long)
    .map((cell) => ({ along: cell % long, across: Math.floor(cell / long) }))
    .filter(({ along, across }) => {
      const isCorner = across < Math.floor(spare / 2) || across >= short - Math.ceil(spare / 2);
      return along < long - 1 || !isCorner;
    });
  return { short, long, places };
}
