// Where a line may break, for words that are drawn, which a browser does not wrap.

const OPENING = "「『（“‘\u2068";
const CLOSING = "ー々、。，．！？：；・…～」』）”’,.!?:;)\u2069";
/** A word in katakana, a Chinese character with its number, or a run of any other letters. */
const STEM = `[ァ-ヺー]+|\\p{sc=Hiragana}|\\d*\\p{sc=Han}(?:\\d+(?![\\d\\p{sc=Han}]))?|[^ ${OPENING}ァ-ヺ\\p{sc=Han}、。，！？：；]+|.`;
const ENDING = "\\p{sc=Hiragana}*(?:\u00a0[×\\d]+)?";
const UNSPACED = new RegExp(`[${OPENING}]*(?:${STEM})${ENDING}[${CLOSING}]* *`, "gu");
const SPACED = /[^ 、。！？]*(?:[、。！？]+[」』）]*)? */g;
const JAPANESE_OR_CHINESE = /[ぁ-ヺ\p{sc=Han}]/u;
/** Japanese for small children has spaces between its words. */
const SPACED_KANA = /[ぁ-ー] [ぁ-ヺ]/;

/**
 * The stretches of a text that each stay on one line, with the spaces after them.
 * @param {string} text
 */
export function unbroken(text) {
  const isUnspaced = JAPANESE_OR_CHINESE.test(text) && !SPACED_KANA.test(text);
  return [...(text.trim().match(isUnspaced ? UNSPACED : SPACED) ?? [])].filter(Boolean);
}
