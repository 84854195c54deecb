// The rules in our own words, as the house rules in force make them.

import { questionMaker } from "../../../play/rules/question.js";
import { unusual } from "../../../play/table-rules.js";
import { back, effectOf, picture, pointsOf, slots } from "../cards.js";

const WITH_A_RULING = ["pirate", "dracula", "devil", "skeleton", "werewolf", "ghost"];

/**
 * @param {Game} game
 * @param {Options} options
 * @param {boolean} isOnScreen
 * @returns {Rulebook}
 */
export function rulebook(game, options, isOnScreen) {
  const { t } = game;
  const changed = unusual(game, options);
  /** @type {(name: string) => string} the sentence for a house rule, if it is in force */
  const house = (name) => (name in changed ? t(`house.${name}`, { count: options[name] }) : "");
  /** @type {(name: string) => string} */
  const inForce = (name) => house(name) || t(`printed.${name}`);
  /** @type {Record<string, string>} the rulings that a house rule rewrites */
  const varied = {
    pirate: options.steal_apples ? ".apples" : "",
    devil: options.devil_takes === "fours" ? ".fours" : "",
    skeleton: options.skeleton_replays === "actions" ? ".actions" : "",
  };
  /** @type {(card: string) => string} */
  const rulingOn = (card) =>
    WITH_A_RULING.includes(card) ? t(`ruling.${card}${varied[card] ?? ""}`) : "";
  /** @type {(card: string) => string} */
  const copies = (card) => `×${options.deck[card] ?? 0}`;
  const question = questionMaker(t);
  const limit = isOnScreen ? t("rules.limit", { turns: options.turn_limit ?? 1000 }) : "";
  const asked = isOnScreen ? t("rules.theft.asked") : "";

  const cards = Object.keys(game.options.deck.default);
  const candy = {
    id: "candy",
    name: t("rules.candy"),
    heading: `${t("rules.candy")} (${cards.filter(pointsOf).map(copies).join(", ")})`,
    picture: () => picture("candy3"),
    printed: t("rules.candy.text"),
    print: "candy3",
  };
  const others = cards
    .filter((card) => !pointsOf(card))
    .map((card) => ({
      id: card,
      name: t(`card.${card}`),
      heading: `${t(`card.${card}`)} (${copies(card)})`,
      picture: () => picture(card),
      printed: effectOf(game, card, options),
      ruling: rulingOn(card),
      print: card,
    }));
  const isOwnDeck = "deck" in changed;
  return {
    steps: [
      { picture: [back(), back()], text: `${inForce("hand_size")} ${house("catch_up")}` },
      { picture: [back(), picture("candy2")], text: t("rules.turn.text") },
      { picture: [picture("pirate"), picture("mummy")], text: t("rules.cards.text") },
      {
        picture: slots(game, ["candy3", "candy1", "candy4"], options.slots),
        text: inForce("slots"),
      },
      {
        picture: [picture("candy4"), picture("apple")],
        text: `${t("rules.goal.text")} ${inForce("apple_penalty")}`,
      },
    ],
    index: [candy, ...others],
    indexRuling: isOwnDeck ? "" : t("rules.index.ruling"),
    questions: [
      question(
        "keep-a-card",
        house("free_discard"),
        options.free_discard ? "" : t("rules.turn.ruling"),
        Boolean(options.free_discard),
      ),
      question("ties", "", `${t("rules.goal.ruling")} ${limit}`),
      question("apple-and-ending", t("answer.apple-and-ending")),
      question("several-apples", t("answer.own-apple"), t("answer.several-apples")),
      question("stealing-apples", "", rulingOn("pirate"), Boolean(options.steal_apples)),
      question(
        "full-slots",
        "",
        t(`rules.overflow.${options.overflow}`),
        options.overflow === "discard",
      ),
      question("two-victims", "", rulingOn("dracula"), false),
      question("blocking", t("rules.theft.text"), `${t("rules.theft.ruling")} ${asked}`, false),
      question("after-a-block", "", t("answer.after-a-block")),
      question("skeleton-and-blocks", "", t("answer.skeleton-and-blocks")),
      question(
        "deck",
        t(isOwnDeck ? "rules.deck.own" : "rules.deck.text"),
        `${isOwnDeck ? "" : t("rules.deck.counts")} ${t("rules.deck.ruling")}`,
      ),
      question("tournament", t("rules.tournament.text"), t("rules.tournament.ruling")),
    ],
    tools: [{ page: "scores", icon: "trophy" }],
  };
}
