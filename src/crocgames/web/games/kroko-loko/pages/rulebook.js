// The rules in our own words, as the house rules in force make them.

import { art } from "../../../dom/art.js";
import { questionMaker } from "../../../play/rules/question.js";
import { sentences } from "../../../text/text.js";
import { Crocodile } from "../crocodile.js";
import { FACES } from "../die.js";
import { portrait } from "../portraits.js";

const WITH_A_RULING = ["any", "steal", "toothache"];

/** @param {string[]} symbols */
const squares = (...symbols) => symbols.map((symbol) => art(symbol, "square"));

/**
 * @param {Game} game
 * @param {string} subject a face of the die, or "find"
 * @param {Options} options
 */
export function ruleOf({ t }, subject, options) {
  const mayLeave = options.may_decline && ["find", "any"].includes(subject);
  return t(`rules.${subject}.${mayLeave ? "optional" : "text"}`);
}

/**
 * @param {Game} game
 * @param {Options} options
 * @param {boolean} isOnScreen
 * @returns {Rulebook}
 */
export function rulebook(game, options, isOnScreen) {
  const { t } = game;
  const question = questionMaker(t);
  const limit = isOnScreen ? t("rules.limit", { turns: options.turn_limit ?? 1000 }) : "";
  const keeping = t(options.may_decline ? "rules.find.decline" : "rules.find.ruling");
  return {
    steps: [
      { picture: new Crocodile(0, 1), text: t("rules.goal.text") },
      { picture: squares("piece-back", "piece-back"), text: t("rules.start.text") },
      { picture: squares("die-land", "animal-lion"), text: ruleOf(game, "find", options) },
      { picture: squares("die-steal", "die-toothache"), text: t("rules.others.text") },
      { picture: [art("rosette"), portrait(3, true)], text: t("rules.end.text") },
    ],
    index: FACES.map((face) => ({
      id: face,
      name: t(`face.${face}`),
      heading: t(`rules.${face}`),
      picture: () => art(`die-${face}`, "square"),
      printed: ruleOf(game, face, options),
      ruling: WITH_A_RULING.includes(face) ? t(`rules.${face}.ruling`) : "",
    })),
    questions: [
      question("keeping", "", keeping, !options.may_decline),
      question("looking", "", t("answer.looking")),
      question("head-or-tail", t("answer.head-or-tail")),
      question("nothing-to-steal", "", t("rules.steal.ruling")),
      question("next-turn", "", t("rules.toothache.ruling"), false),
      question("ties", "", sentences(t("rules.end.ruling"), limit)),
      question("cards", "", t("rules.start.ruling", options)),
    ],
    tools: [{ page: "die", icon: "die" }],
  };
}
