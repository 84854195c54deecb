// Whether what was stored, or comes from a backup, has the shape that it should.

const LONGEST_TEXT = 200;
const PORTRAITS = 20;

/** @type {(value: Json) => boolean} */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(value: Json, most: number) => boolean} */
export const isWhole = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
/** @type {(value: Json) => boolean} */
export const isText = (value) => typeof value === "string" && value.length <= LONGEST_TEXT;
/** @type {(value: Json) => boolean} */
export const isId = (value) => isText(value) && /^[\w-]+$/.test(value);
/** @type {(value: Json) => boolean} */
export const isAvatar = (value) => isWhole(value, PORTRAITS - 1);
/** @type {(value: Json, test: (item: Json) => boolean) => boolean} */
export const isListOf = (value, test) => Array.isArray(value) && value.every(test);
/** @type {(value: Json, test: (item: Json) => boolean) => boolean} */
export const isObjectOf = (value, test) => isObject(value) && Object.values(value).every(test);

/** @param {Json} player */
export function isPlayer(player) {
  return (
    isId(player?.id) &&
    isListOf(player.aliases, isId) &&
    [player.name, player.game, player.inherits ?? ""].every(isText) &&
    isObjectOf(player.avatars, isAvatar) &&
    typeof player.helper === "boolean" &&
    isObjectOf(player.choices, (choice) => Number.isFinite(choice?.at))
  );
}
