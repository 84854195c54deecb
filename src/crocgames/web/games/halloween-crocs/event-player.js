// Plays a scene's events out on the table: cards travel, and monsters have their scenes.

import { range } from "../../dom/dom.js";
import { animate, fly, isInstant, pause, pop, shake } from "../../dom/motion.js";
import { anyView } from "../../play/game-loader.js";
import { sound } from "../../sound/sound.js";
import { announce } from "../../widgets/notices.js";
import { back, isThief, picture } from "./cards.js";
import { nightSound } from "./sounds.js";
import { showGain } from "./turn/dialogs.js";

/** A monster's card is on the pile this soon, while its scene goes on. */
const LAY_DOWN_SECONDS = 0.25;
/** The share of a block's scene after which it lands. */
const IMPACT = 0.35;

export class EventPlayer {
  /**
   * @param {import("./board.js").HalloweenBoard} board
   * @param {HalloweenScene} scene
   */
  constructor(board, scene) {
    this.board = board;
    this.scene = scene;
    this.panels = board.seats.panels;
    /** The seat whose card is being played. */
    this.playing = 0;
    this.isBlocked = false;
  }

  /** @param {GameEvent} event */
  async play(event) {
    const { game, centre, stage, seats } = this.board;
    const { type, seat, target, card } = event;
    const seconds = game.details.seconds[`${type} ${card}`] ?? game.details.seconds[type] ?? 0;
    switch (type) {
      case "draw":
      case "fetch":
        centre.drawOne();
        return this.#intoHand(event, centre.deck, seconds);
      case "snatch":
        return this.#intoHand(event, this.#outOfHand(target, card), seconds);
      case "play":
        return this.#act(event, this.#outOfHand(seat, card), seconds);
      case "replay":
        if ("slot_of" in event) centre.takeOut(card);
        return this.#act(event, centre.pile, seconds);
      case "discard":
        return this.#ontoPile(card, this.#outOfHand(seat, card), seconds);
      case "block":
        return this.#block(event, seconds);
      case "loot":
      case "spill":
        return this.#loot(event, seconds);
      case "cure":
        return this.#ontoPile(card, this.panels[seat].swap(card, null), seconds);
      case "skip":
        hear(nightSound, "ghost");
        animate(this.panels[seat], { opacity: [1, 0.3, 0.3, 1] }, seconds);
        return stage.act("ghost", this.#player(this.playing), this.#player(seat), seconds);
      case "reverse":
        centre.reverse(anyView(this.scene).direction, seconds * 3);
        return pause(seconds);
      case "reshuffle":
        return this.#reshuffle(event.count, seconds);
      case "end":
        stage.clear();
        seats.show(this.scene, this.board.privacy.near);
        return pause(seconds);
      default:
        return pause(seconds);
    }
  }

  /** @param {number} seat */
  #player(seat) {
    return this.board.player(this.scene, seat);
  }

  /**
   * @param {GameEvent} event
   * @param {Element | DOMRect} from
   * @param {number} seconds
   */
  async #act({ type, seat, target, card, slot_of: owner }, from, seconds) {
    const { stage } = this.board;
    const [player, victim] = [seat, target ?? seat].map((each) => this.#player(each));
    this.playing = seat;
    if (card.startsWith("candy")) return this.#intoSlot(owner, card, from, seconds);
    if (card === "ghost")
      return type === "play" ? this.#ontoPile(card, from, seconds) : pause(seconds);
    if (card === "apple") {
      const lands = pause(seconds * 0.7).then(() =>
        this.#intoSlot(owner, card, middleOf(stage), seconds * 0.3),
      );
      return Promise.all([stage.act(card, player, victim, seconds), lands]);
    }
    hear(nightSound, card);
    await Promise.all([
      type === "play" && this.#ontoPile(card, from, LAY_DOWN_SECONDS),
      isThief(this.board.game, card)
        ? stage.attack(card, player, victim, seconds)
        : stage.act(card, player, victim, seconds),
    ]);
  }

  /**
   * @param {GameEvent} event
   * @param {number} seconds
   */
  async #block({ seat, card }, seconds) {
    const thump = pause(seconds * IMPACT).then(() => {
      hear(nightSound, "block");
      const jolts = [0, 7, -5, 3, 0].map((down) => `translateY(${down}px)`);
      animate(this.board.seats, { transform: jolts }, 0.3);
    });
    this.isBlocked = true;
    hear(nightSound, card);
    await Promise.all([
      this.#ontoPile(card, this.#outOfHand(seat, card), LAY_DOWN_SECONDS),
      this.board.stage.block(card, seconds),
      thump,
    ]);
  }

  /**
   * @param {GameEvent} event
   * @param {number} seconds
   */
  async #loot({ type, seat, target, card }, seconds) {
    const from = this.panels[target].swap(card, null);
    hear(nightSound, "loot");
    await Promise.all([
      this.board.stage.loot(card, this.isBlocked, seconds),
      type === "loot"
        ? this.#intoSlot(seat, card, from, seconds)
        : this.#ontoPile(card, from, seconds),
    ]);
  }

  /**
   * @param {number} seat
   * @param {string | null} card
   * @returns {DOMRect} where it was
   */
  #outOfHand(seat, card) {
    const { turn, privacy } = this.board;
    const held = seat === privacy.holder && card !== null;
    const place = held ? turn.hand.place(card) : this.panels[seat].portrait;
    const from = (held && turn.droppedAt) || (place ?? this.board).getBoundingClientRect();
    turn.droppedAt = undefined;
    if (held) turn.hand.drop(card);
    this.panels[seat].resizeHand(-1);
    return from;
  }

  /**
   * @param {GameEvent} event
   * @param {Element | DOMRect} from
   * @param {number} seconds
   */
  async #intoHand({ type, seat, card }, from, seconds) {
    const { game, privacy, turn } = this.board;
    const held = seat === privacy.holder;
    hear(sound, "deal");
    await fly(
      card ? picture(card) : back(),
      from,
      held ? middleOf(turn.hand) : this.panels[seat].hand,
      seconds,
    );
    this.panels[seat].resizeHand(1);
    if (!held) return;
    turn.hand.add(card);
    pop(turn.hand.place(card));
    if (type === "draw") announce(game.t("drew", { card: game.t(`a.${card}`) }));
    else if (privacy.shared && this.board.isConnected) await showGain(game, card);
  }

  /**
   * @param {number} seat
   * @param {string} card
   * @param {Element | DOMRect} from
   * @param {number} seconds
   */
  async #intoSlot(seat, card, from, seconds) {
    await fly(picture(card), from, this.panels[seat].slotWith(null), seconds);
    hear(nightSound, card === "apple" ? "apple" : "candy");
    pop(this.panels[seat].swap(null, card));
  }

  /**
   * @param {string} card
   * @param {Element | DOMRect} from
   * @param {number} seconds
   */
  async #ontoPile(card, from, seconds) {
    await fly(picture(card), from, this.board.centre.pile, seconds);
    hear(sound, "land");
    this.board.centre.put(card);
  }

  /**
   * @param {number} count
   * @param {number} seconds
   */
  async #reshuffle(count, seconds) {
    const { centre } = this.board;
    hear(sound, "shuffle");
    const flights = range(5).map(async (index) => {
      await pause((index * seconds) / 8);
      await fly(back(), centre.pile, centre.deck, seconds / 2);
    });
    await Promise.all(flights);
    centre.restock(count);
    shake(centre.deck, 0.25);
  }
}

/**
 * A flying card takes the size of the places that it flies between, and these are far too large.
 * @param {Element} element
 */
function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const size = Math.min(width, height) / 4;
  return new DOMRect(left + (width - size) / 2, top + (height - size) / 2, size, size);
}

/**
 * What is skipped over is not heard either.
 * @template Name
 * @param {(name: Name) => void} make
 * @param {Name} name
 */
function hear(make, name) {
  if (!isInstant()) make(name);
}
