// What the table says to a player at each kind of decision, and the buttons that go with it.

import { icon } from "../../../dom/art.js";
import { anyView } from "../../../play/game-loader.js";
import { wantsTips } from "../../../storage/preferences.js";
import { sentences } from "../../../text/text.js";
import { bareButton, button, iconButton } from "../../../widgets/controls.js";
import { effectOf, picture } from "../cards.js";
import { character } from "../characters.js";
import { briefName } from "../table/name-tag.js";

/** These answers to "why not?" say nothing for the hinted move, so its own reason comes first. */
const ONLY_AGAINST = ["no_hurry", "spoilt", "safe", "can_wait", "any_hand"];

/**
 * @typedef {{picture?: Child, title: string, detail?: Child, actions?: Child}} Prompt
 * @typedef {object} Decision
 * @property {Game} game
 * @property {HalloweenScene} scene
 * @property {string[]} moves those that may be made at this moment
 * @property {(move: string) => void} make
 */

/**
 * @param {Decision} decision
 * @param {() => void} showHand
 * @returns {Prompt}
 */
export function passDevice({ game, scene }, showHand) {
  const seat = scene.seats[scene.actor ?? 0];
  const attributes = { class: "primary large", "data-key": "show-hand" };
  return {
    picture: character(seat.avatar),
    title: game.t("pass", { name: briefName(game, seat) }),
    detail: game.t(anyView(scene).phase === "answer" ? "pass.answer" : "pass.turn"),
    actions: button("eye", game.t("pass.show"), showHand, attributes),
  };
}

/**
 * @param {Decision} decision
 * @returns {Prompt}
 */
export function waiting({ game, scene }) {
  const { actor, phase, turn, theft } = anyView(scene);
  if (actor === null) return { title: game.t("ending.before") };
  const name = briefName(game, scene.seats[actor] ?? scene.seats[turn]);
  const values = { name, card: theft ? game.t(`card.${theft.card}`) : "" };
  return { title: game.t(`wait.${["answer", "take"].includes(phase) ? phase : "play"}`, values) };
}

/**
 * @param {Decision} decision
 * @returns {Prompt}
 */
export function yourTurn(decision) {
  const { game, scene, moves } = decision;
  const title = game.t("ask.play", { name: briefName(game, scene.seats[scene.actor ?? 0]) });
  if (moves.includes("pass")) {
    const actions = moveButton(decision, "next", game.t("do.pass"), "pass", "primary");
    return { title, detail: game.t("ask.pass"), actions };
  }
  const tip = wantsTips(game) && [
    icon("bulb"),
    game.t(`tip.${tipFor(anyView(scene), scene.options)}`),
  ];
  return { title, detail: tip || game.t("ask.card") };
}

/**
 * A raised card explains itself.
 * @param {Decision} decision
 * @param {string} card
 * @param {() => void} putBack
 * @returns {Prompt}
 */
export function raisedCard(decision, card, putBack) {
  const { game, scene, moves, make } = decision;
  const advice = adviceOf(decision);
  const acting = actsAs(decision, card);
  const replays = acting !== card;
  const named = { card: game.t(`card.${acting}`) };
  const title = replays ? game.t("replays", named) : named.card;
  const useless = advice?.useless[card];
  const isAimed = moves.some((move) => move.startsWith(`play ${card} `));
  const [play, discard] = [`play ${card}`, `discard ${card}`];
  return {
    picture: replays && picture(acting),
    title: isAimed ? game.t(replays ? "replays.target" : "ask.target", named) : title,
    detail: useless ? game.t(`useless.${useless}`) : effectOf(game, acting, scene.options),
    actions: [
      moves.includes(play) && moveButton(decision, null, game.t("do.play"), play, "primary"),
      moves.includes(discard) &&
        (useless
          ? moveButton(decision, null, game.t("do.discard"), discard)
          : iconButton("trash", game.t("do.discard"), () => make(discard), {
              "data-key": "discard",
            })),
      iconButton("close", game.t("do.cancel"), putBack, { "data-key": "cancel" }),
    ],
  };
}

/**
 * The card whose effect this one would have.
 * @param {Decision} decision
 * @param {string} card
 */
export function actsAs(decision, card) {
  return (card === "skeleton" && adviceOf(decision)?.skeleton_replays) || card;
}

/** @param {Decision} decision */
export function adviceOf({ scene, moves }) {
  return moves.length ? scene.views[scene.actor ?? ""]?.advice : null;
}

/**
 * @param {Decision} decision
 * @returns {Prompt}
 */
export function answer(decision) {
  const { game, scene, moves } = decision;
  const { card, seat = 0, blocker } = anyView(scene).theft ?? {};
  const canBlock = moves.includes("block");
  const values = { name: briefName(game, scene.seats[seat]), card: game.t(`card.${card}`) };
  return {
    title: game.t("ask.answer", values),
    detail: game.t(`answer.${canBlock ? "with" : "without"}_${blocker}`),
    actions: [
      canBlock && moveButton(decision, "shield", game.t("do.block"), "block", "primary"),
      moveButton(decision, null, game.t("do.allow"), "allow"),
    ],
  };
}

/**
 * @param {Decision} decision
 * @returns {Prompt}
 */
export function take({ game, scene, moves, make }) {
  const { turn, theft } = anyView(scene);
  const [name, target] = [turn, theft?.victim ?? 0].map((seat) =>
    briefName(game, scene.seats[seat]),
  );
  const choices = moves.map((move) => {
    const card = move.split(" ")[1];
    const label = game.t("do.take", { card: game.t(`card.${card}`) });
    const named = { "aria-label": label, title: label, "data-key": move };
    const onclick = () => make(move);
    return bareButton({ class: "loot", onclick, ...named }, picture(card));
  });
  return { title: game.t("ask.take", { name, target }), actions: choices };
}

/**
 * @param {Decision} decision
 * @param {Hint} hint
 */
export function hintText({ game, scene }, { move, reason, obvious, why_not: whyNot }) {
  const [hinted, other] = [move, obvious ?? move].map((each) => {
    const [verb, card, seat] = each.split(" ");
    const name = seat && briefName(game, scene.seats[Number(seat)]);
    return { verb, card: card && game.t(`card.${card}`), name: name ?? "" };
  });
  const title = game.t(`hint.${hinted.name ? "play_on" : hinted.verb}`, hinted);
  const why = game.t(`why.${reason}`);
  const instead = other.card === hinted.card ? other.name && "player" : "card";
  if (!whyNot || !instead) return { title, detail: why };
  const detail = sentences(
    ONLY_AGAINST.includes(whyNot) && why,
    game.t(`instead.${instead}`, other),
    game.t(`why_not.${whyNot}`, hinted),
  );
  return { title, detail };
}

/**
 * @param {Decision} decision
 * @param {string | null} symbol
 * @param {string} label
 * @param {string} move
 */
function moveButton({ make }, symbol, label, move, look = "") {
  return button(symbol, label, () => make(move), { class: look, "data-key": move.split(" ")[0] });
}

/**
 * @param {HalloweenView} view
 * @param {Options} options
 */
function tipFor({ slots, turn, turns }, options) {
  if (slots[turn].includes("apple"))
    return options.apple_penalty === "all" ? "apple" : "apple.amount";
  if (slots[turn].length === options.slots - 1) return "last";
  return turns < slots.length ? "goal" : "choose";
}
