// Where a line may break, for words that are drawn, which a browser does not wrap.

const { raw } = String;
const OPENING = "「『（“‘\u2068";
const CLOSING = "ー々、。，．！？：；・…～」』）”’,.!?:;)\u2069";
/** A run of letters of any other script. */
const OTHER = raw`[^ ${OPENING}ぁ-ヺ\p{sc=Han}、。，！？：；]+`;

/** @param {string} word */
const pattern = (word) => new RegExp(`[${OPENING}]*(?:${word}|${OTHER}|.)[${CLOSING}]* *`, "gu");

/** A word with its polite prefix, and then its ending in hiragana or its number. */
const JAPANESE = pattern(
  raw`(?:[おご]?\d*\p{sc=Han}+|[ァ-ヺー]+|[ぁ-ゖ])(?:(?![おご]\p{sc=Han})[ぁ-ゖ]|\d*\u00a0×\d+)*`,
);
const CHINESE = pattern(raw`\d*\p{sc=Han}(?:\u00a0×\d+)?`);
const SPACED = /[^ 、。！？]*(?:[、。！？]+[」』）]*)? */g;

/** Japanese for small children has spaces between its words. @param {string} text */
function patternFor(text) {
  if (/[ぁ-ー] [ぁ-ヺ]/.test(text)) return SPACED;
  if (/[ぁ-ヺ]/.test(text)) return JAPANESE;
  return /\p{sc=Han}/u.test(text) ? CHINESE : SPACED;
}

/**
 * The stretches of a text that each stay on one line, with the spaces after them.
 * @param {string} text
 */
export function unbroken(text) {
  return [...(text.trim().match(patternFor(text)) ?? [])].filter(Boolean);
}
