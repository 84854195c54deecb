/**
 * What a player remembered, told only as what went well.
 * @param {Game} game
 * @param {{found: number, chances: number}} recall
 */
export function praise(game, { found, chances }) {
  if (found === 0) return game.t("praise.explorer");
  if (found === 1 || 2 * found < chances) return game.t("praise.few", { count: found });
  return game.t(found === chances ? "praise.all" : "praise.some", { count: found, chances });
}
