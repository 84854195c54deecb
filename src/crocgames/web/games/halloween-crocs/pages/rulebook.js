// The rules in our own words, as the house rules in force make them.

import { questionMaker } from "../../../play/rules/question.js";
import { unusual } from "../../../play/table-rules.js";
import { listed, sentences } from "../../../text/text.js";
import { back, picture, pointsOf, slots, variantOf } from "../cards.js";
import { kindsIn, printedEffectOf } from "./card-words.js";

const WITH_A_RULING = ["pirate", "dracula", "devil", "skeleton", "werewolf", "ghost"];

/**
 * @param {Game} game
 * @param {Options} options
 * @param {boolean} isOnScreen
 * @returns {Rulebook}
 */
export function rulebook(game, options, isOnScreen) {
  const { t } = game;
  const cards = kindsIn(game, options);
  /** @type {(...kinds: string[]) => boolean} whether the deck holds any of them */
  const has = (...kinds) => kinds.some((card) => cards.includes(card));
  /** @type {(name: string) => string} */
  const counted = (name) => t(`rules.${name}`, { count: options[name] });
  /** @type {(card: string) => string} the Pirate's ruling on Apples speaks for the Dracula too */
  const rulingOn = (card) =>
    WITH_A_RULING.includes(card)
      ? t(`ruling.${card}${card === "dracula" ? "" : variantOf(card, options)}`)
      : "";
  const apples = t(`rules.apple${variantOf("apple", options)}`, { count: options.apple_penalty });
  /** @type {(card: string) => string} */
  const copies = (card) => `×${options.deck[card] ?? 0}`;
  const question = questionMaker(t);
  const limit = isOnScreen ? t("rules.limit", { turns: options.turn_limit ?? 1000 }) : "";
  const asked = isOnScreen ? t("rules.theft.asked") : "";

  const candies = Object.keys(game.options.deck.default).filter(pointsOf);
  const candy = {
    id: "candy",
    name: t("rules.candy"),
    heading: t("rules.heading", {
      card: t("rules.candy"),
      copies: listed(candies.map(copies), "narrow"),
    }),
    picture: () => picture("candy3"),
    printed: t("rules.candy.text"),
    print: "candy3",
  };
  const others = cards
    .filter((card) => !pointsOf(card))
    .map((card) => ({
      id: card,
      name: t(`card.${card}`),
      heading: t("rules.heading", { card: t(`card.${card}`), copies: copies(card) }),
      picture: () => picture(card),
      printed: printedEffectOf(game, card, options),
      ruling: rulingOn(card),
      print: card,
    }));
  const isOwnDeck = "deck" in unusual(game, options);
  return {
    steps: [
      {
        picture: [back(), back()],
        text: sentences(counted("hand_size"), options.catch_up > 0 && counted("catch_up")),
      },
      {
        picture: [back(), picture("candy2")],
        text: sentences(t("rules.turn.text"), options.free_discard && t("rules.turn.discard")),
      },
      { picture: [picture("pirate"), picture("mummy")], text: t("rules.cards.text") },
      {
        picture: slots(game, ["candy3", "candy1", "candy4"], options.slots),
        text: counted("slots"),
      },
      {
        picture: [picture("candy4"), picture("apple")],
        text: sentences(t("rules.goal.text"), has("apple") && apples),
      },
    ],
    index: [candy, ...others],
    indexRuling: isOwnDeck ? "" : t("rules.index.ruling"),
    questions: [
      question(
        "keep-a-card",
        options.free_discard ? t("rules.free_discard") : "",
        options.free_discard ? "" : t("rules.turn.ruling"),
        Boolean(options.free_discard),
      ),
      question("ties", "", sentences(t("rules.goal.ruling"), limit)),
      has("apple") && question("apple-and-ending", t("answer.apple-and-ending")),
      has("apple") && question("several-apples", t("answer.own-apple"), t("answer.several-apples")),
      has("apple") &&
        has("pirate", "dracula") &&
        question("stealing-apples", "", rulingOn("pirate"), Boolean(options.steal_apples)),
      has(...game.details.thieves) &&
        question(
          "full-slots",
          "",
          t(`rules.overflow.${options.overflow}`),
          options.overflow === "discard",
        ),
      has("dracula") && question("two-victims", "", rulingOn("dracula"), false),
      has("mummy", "devil") &&
        question(
          "blocking",
          t("rules.theft.text"),
          sentences(t("rules.theft.ruling"), asked),
          false,
        ),
      has("mummy", "devil") && question("after-a-block", "", t("answer.after-a-block")),
      has("skeleton") && question("skeleton-and-blocks", "", t("answer.skeleton-and-blocks")),
      question(
        "deck",
        t(isOwnDeck ? "rules.deck.own" : "rules.deck.text"),
        sentences(!isOwnDeck && t("rules.deck.counts"), t("rules.deck.ruling")),
      ),
      question("tournament", t("rules.tournament.text"), t("rules.tournament.ruling")),
    ].filter((asked) => asked !== false),
    tools: [{ page: "scores", icon: "trophy" }],
  };
}
