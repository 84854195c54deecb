// How to play, acted out for a room, by the table's own rules and deck.

import { art } from "../../../dom/art.js";
import { fill, h, range } from "../../../dom/dom.js";
import { animate, pop, scales, shake } from "../../../dom/motion.js";
import { sentences } from "../../../text/text.js";
import { back, picture, pointsOf, variantOf } from "../cards.js";
import { kindsIn } from "./card-words.js";

/**
 * Puts a card somewhere else, and lets it glide there.
 * @param {Element | null} card
 * @param {Element} place
 */
function carry(card, place) {
  if (!card) return;
  const from = card.getBoundingClientRect();
  const to = fill(place, card).getBoundingClientRect();
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  animate(card, { transform: [start, "none"], transformOrigin: ["0 0", "0 0"] }, 0.6);
}

/**
 * One player's row: a face, the slots and the score.
 * @param {Game} game
 * @param {Options} options
 * @param {number} avatar
 * @param {string[]} cards
 */
function player(game, options, avatar, cards) {
  const slots = range(options.slots).map((n) => h("span", {}, cards[n] && picture(cards[n])));
  const face = h("span", { class: "lesson-face" }, game.portrait(avatar));
  const score = h("b");
  const held = () => slots.map((slot) => slot.firstElementChild?.getAttribute("data-card") ?? "");
  const recount = () => {
    const points = held().reduce((sum, card) => sum + Number(pointsOf(card) ?? 0), 0);
    const cost = options.apple_penalty === "all" ? points : options.apple_penalty;
    fill(score, Math.max(0, points - (held().includes("apple") ? cost : 0)));
  };
  recount();
  const tray = h("span", { class: "lesson-slots", "--count": options.slots }, slots);
  return {
    element: h("div", {}, face, tray, score),
    /** @param {Element | null} card goes into the first free slot */
    gain(card) {
      carry(card, slots[held().indexOf("")]);
      recount();
      pop(score);
    },
    /** @type {(card: string, take: (picture: Element | null) => void) => void} */
    lose(card, take) {
      take(slots[held().indexOf(card)].firstElementChild);
      recount();
      shake(score);
    },
    cheer: () => pop(fill(face, game.portrait(avatar, true))),
    crown: () => pop(fill(face, game.portrait(avatar, true), art("crown", "lesson-crown")), 0.6),
  };
}

/**
 * @param {Game} game
 * @param {Options} options
 * @returns {Lesson[]}
 */
export function lessons(game, options) {
  const kinds = kindsIn(game, options);
  const candies = kinds.filter(pointsOf).sort();
  const [low, high] = [candies[0], candies[candies.length - 1]];
  const thief = ["pirate", "dracula"].find((card) => kinds.includes(card));
  const isCurable = kinds.includes("zombie");

  /**
   * @param {string[]} upper
   * @param {string[]} lower
   */
  function table(upper, lower) {
    const played = h("div", { class: "lesson-card" }, back());
    const [one, other] = [upper, lower].map((cards, n) => player(game, options, n, cards));
    /** @param {string} card */
    const show = (card) => {
      fill(played, picture(card), !pointsOf(card) && h("b", {}, game.t(`card.${card}`)));
      animate(played, { transform: scales(0.4, 1.1, 1) }, 0.4);
    };
    /** @param {ReturnType<typeof player>} to */
    const lay = (to) => {
      to.gain(played.firstElementChild);
      fill(played, back());
    };
    const rows = h("div", { class: "lesson-players" }, one.element, other.element);
    return { picture: [played, rows], one, other, show, lay };
  }

  /** @type {(text: string, slots: string[][], act: (on: ReturnType<typeof table>) => (() => unknown)[]) => Lesson} */
  const lesson =
    (text, [upper, lower], act) =>
    () => {
      const on = table(upper, lower);
      return { text, picture: on.picture, steps: act(on) };
    };
  /** @type {(card: string, count: number) => string[]} */
  const many = (card, count) => range(count).map(() => card);
  const variant = variantOf("apple", options);
  const apple = game.t(variant ? `lesson.apple${variant}` : "lesson.apple", {
    count: options.apple_penalty,
  });
  // Whoever fills the last slot loses here, if the deck's candies differ enough for that.
  const isOvertaken =
    Number(pointsOf(high)) * (options.slots - 1) > Number(pointsOf(low)) * options.slots;

  return [
    lesson(game.t("lesson.turn"), [[], []], ({ one, other, show, lay }) => [
      () => show(high),
      () => lay(one),
      () => show(low),
      () => lay(other),
    ]),
    thief &&
      lesson(game.t("lesson.steal"), [[low], [high]], ({ one, other, show }) => [
        () => show(thief),
        () => other.lose(high, one.gain),
        one.cheer,
      ]),
    thief &&
      kinds.includes("mummy") &&
      lesson(game.t("lesson.block"), [[low, high], []], ({ one, show }) => [
        () => show(thief),
        () => show("mummy"),
        one.cheer,
      ]),
    kinds.includes("apple") &&
      lesson(
        sentences(apple, isCurable && game.t("lesson.cure")),
        [[low, high], [low]],
        ({ one, show, lay }) => [
          () => show("apple"),
          () => lay(one),
          ...(isCurable
            ? [() => show("zombie"), () => one.lose("apple", (card) => card?.remove())]
            : []),
        ],
      ),
    lesson(
      game.t("lesson.end", { count: options.slots }),
      [many(low, options.slots - 1), many(high, options.slots - 1)],
      ({ one, other, show, lay }) => [
        () => show(low),
        () => lay(one),
        (isOvertaken ? other : one).crown,
      ],
    ),
  ].filter((each) => typeof each === "function");
}
