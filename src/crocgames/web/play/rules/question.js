// A question of a game's rulebook.

/**
 * @param {Game["t"]} t the game's, which has the heading under `question.ID`
 * @returns {(id: string, printed: string, ruling?: string, isYes?: boolean) => Rule}
 */
export function questionMaker(t) {
  return (id, printed, ruling, isYes) => ({
    id,
    heading: t(`question.${id}`),
    printed,
    ruling,
    isYes,
  });
}
