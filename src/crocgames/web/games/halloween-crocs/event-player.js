// Plays a scene's events out on the table: cards travel, and monsters have their scenes.

import { range } from "../../dom/dom.js";
import { animate, fly, isInstant, pause, pop, shake } from "../../dom/motion.js";
import { anyView } from "../../play/game-loader.js";
import { sound } from "../../sound/sound.js";
import { announce } from "../../widgets/notices.js";
import { back, isThief, picture } from "./cards.js";
import { nightSound } from "./sounds.js";
import { showGain } from "./turn/dialogs.js";

/** How long a monster's card takes to reach the pile. Its scene plays meanwhile. */
const LAY_DOWN_SECONDS = 0.25;
/** The share of a block's scene after which it lands. */
const IMPACT = 0.35;

/**
 * Gives the function that plays each of the scene's events, in order.
 * @param {import("./board.js").HalloweenBoard} board
 * @param {HalloweenScene} scene
 */
export function eventPlayer(board, scene) {
  const { game, centre, stage, seats, privacy, turn } = board;
  const { panels } = seats;
  const playerAt = (/** @type {number} */ seat) => board.player(scene, seat);
  /** The seat whose card is being played. */
  let playing = 0;
  let isBlocked = false;

  /** @param {GameEvent} event */
  async function play(event) {
    const { type, seat, target, card } = event;
    const seconds = game.details.seconds[`${type} ${card}`] ?? game.details.seconds[type] ?? 0;
    switch (type) {
      case "draw":
      case "fetch":
        centre.drawOne();
        return intoHand(event, centre.deck, seconds);
      case "snatch":
        return intoHand(event, outOfHand(target, card), seconds);
      case "play":
        return act(event, outOfHand(seat, card), seconds);
      case "replay":
        if ("slot_of" in event) centre.takeOut(card);
        return act(event, centre.pile, seconds);
      case "discard":
        return ontoPile(card, outOfHand(seat, card), seconds);
      case "block":
        return block(event, seconds);
      case "loot":
      case "spill":
        return loot(event, seconds);
      case "cure":
        return ontoPile(card, panels[seat].swap(card, null), seconds);
      case "skip":
        hear(nightSound, "ghost");
        animate(panels[seat], { opacity: [1, 0.3, 0.3, 1] }, seconds);
        return stage.act("ghost", playerAt(playing), playerAt(seat), seconds);
      case "reverse":
        centre.reverse(anyView(scene).direction, seconds * 3);
        return pause(seconds);
      case "reshuffle":
        return reshuffle(event.count, seconds);
      case "end":
        stage.clear();
        seats.show(scene, privacy.near);
        return pause(seconds);
      default:
        return pause(seconds);
    }
  }

  /**
   * @param {GameEvent} event
   * @param {Element | DOMRect} from
   * @param {number} seconds
   */
  async function act({ type, seat, target, card, slot_of: owner }, from, seconds) {
    const [player, victim] = [seat, target ?? seat].map(playerAt);
    playing = seat;
    if (card.startsWith("candy")) return intoSlot(owner, card, from, seconds);
    if (card === "ghost") return type === "play" ? ontoPile(card, from, seconds) : pause(seconds);
    if (card === "apple") {
      const lands = pause(seconds * 0.7).then(() =>
        intoSlot(owner, card, middleOf(stage), seconds * 0.3),
      );
      return Promise.all([stage.act(card, player, victim, seconds), lands]);
    }
    hear(nightSound, card);
    await Promise.all([
      type === "play" && ontoPile(card, from, LAY_DOWN_SECONDS),
      isThief(game, card)
        ? stage.attack(card, player, victim, seconds)
        : stage.act(card, player, victim, seconds),
    ]);
  }

  /**
   * @param {GameEvent} event
   * @param {number} seconds
   */
  async function block({ seat, card }, seconds) {
    const thump = pause(seconds * IMPACT).then(() => {
      hear(nightSound, "block");
      const jolts = [0, 7, -5, 3, 0].map((down) => `translateY(${down}px)`);
      animate(seats, { transform: jolts }, 0.3);
    });
    isBlocked = true;
    hear(nightSound, card);
    await Promise.all([
      ontoPile(card, outOfHand(seat, card), LAY_DOWN_SECONDS),
      stage.block(card, seconds),
      thump,
    ]);
  }

  /**
   * @param {GameEvent} event
   * @param {number} seconds
   */
  async function loot({ type, seat, target, card }, seconds) {
    const from = panels[target].swap(card, null);
    hear(nightSound, "loot");
    await Promise.all([
      stage.loot(card, isBlocked, seconds),
      type === "loot" ? intoSlot(seat, card, from, seconds) : ontoPile(card, from, seconds),
    ]);
  }

  /**
   * @param {number} seat
   * @param {string | null} card
   * @returns {DOMRect} where it was
   */
  function outOfHand(seat, card) {
    const held = seat === privacy.holder && card !== null;
    const place = held ? turn.hand.place(card) : panels[seat].portrait;
    const from = (held && turn.droppedAt) || (place ?? board).getBoundingClientRect();
    turn.droppedAt = undefined;
    if (held) turn.hand.drop(card);
    panels[seat].resizeHand(-1);
    return from;
  }

  /**
   * @param {GameEvent} event
   * @param {Element | DOMRect} from
   * @param {number} seconds
   */
  async function intoHand({ type, seat, card }, from, seconds) {
    const held = seat === privacy.holder;
    hear(sound, "deal");
    await fly(
      card ? picture(card) : back(),
      from,
      held ? middleOf(turn.hand) : panels[seat].hand,
      seconds,
    );
    panels[seat].resizeHand(1);
    if (!held) return;
    turn.hand.add(card);
    pop(turn.hand.place(card));
    if (type === "draw") {
      turn.drawn = game.t("drew", { card: game.t(`card.${card}`) });
      announce(turn.drawn);
    } else if (privacy.shared && board.isConnected) await showGain(game, card, turn.hand.options);
  }

  /**
   * @param {number} seat
   * @param {string} card
   * @param {Element | DOMRect} from
   * @param {number} seconds
   */
  async function intoSlot(seat, card, from, seconds) {
    await fly(picture(card), from, panels[seat].slotWith(null), seconds);
    hear(nightSound, card === "apple" ? "apple" : "candy");
    pop(panels[seat].swap(null, card));
  }

  /**
   * @param {string} card
   * @param {Element | DOMRect} from
   * @param {number} seconds
   */
  async function ontoPile(card, from, seconds) {
    await fly(picture(card), from, centre.pile, seconds);
    hear(sound, "land");
    centre.put(card);
  }

  /**
   * @param {number} count
   * @param {number} seconds
   */
  async function reshuffle(count, seconds) {
    hear(sound, "shuffle");
    const flights = range(5).map(async (index) => {
      await pause((index * seconds) / 8);
      await fly(back(), centre.pile, centre.deck, seconds / 2);
    });
    await Promise.all(flights);
    centre.restock(count);
    shake(centre.deck, 0.25);
  }

  return play;
}

/**
 * A small square in an element's middle. A flying card would take the size of the whole element.
 * @param {Element} element
 */
function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const size = Math.min(width, height) / 4;
  return new DOMRect(left + (width - size) / 2, top + (height - size) / 2, size, size);
}

/**
 * Makes a sound, unless events are being skipped.
 * @template Name
 * @param {(name: Name) => void} make
 * @param {Name} name
 */
function hear(make, name) {
  if (!isInstant()) make(name);
}
