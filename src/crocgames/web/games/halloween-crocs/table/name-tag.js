// Shortens a long name in its middle, since names that begin alike differ at their ends.

import { h, isolated, plain } from "../../../dom/dom.js";

/** A short name is left whole. */
const LONG = /^(.{8,})([\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\d .]{3})$/u;
/** Scripts that join their letters can be parted only between words. */
const LONG_IN_WORDS = /^(?=.{12})(.+)( \S{1,8})$/u;
const TOO_LONG_FOR_A_SENTENCE = /^(.{13}\p{M}*).{3,}(\P{M}.{3})$/u;

/** @param {string} marked */
export function nameTag(marked) {
  const name = plain(marked);
  const [, start = name, end] = LONG.exec(name) ?? LONG_IN_WORDS.exec(name) ?? [];
  const parts = [h("span", {}, start), end && h("span", {}, end)];
  return h("bdi", { class: "name", title: name, translate: "no" }, parts);
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
export function briefName(game, seat) {
  return isolated(plain(game.nameOf(seat)).replace(TOO_LONG_FOR_A_SENTENCE, "$1…$2"));
}
