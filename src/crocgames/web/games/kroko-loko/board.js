// The Kroko Loko table: it plays each event out on the cards, the die and the crocodiles.
//
// Each event lasts as long as the game's facts say, and bots wait as long. A flourish that is not
// awaited runs on into the next turn.

import { fill, guideFocus, set } from "../../dom/dom.js";
import { pause, pop, shake } from "../../dom/motion.js";
import { anyView } from "../../play/game-loader.js";
import { sound } from "../../sound/sound.js";
import { preferenceChanges, preferences, wantsTips } from "../../storage/preferences.js";
import { announce, withdrawAnnouncements } from "../../widgets/notices.js";
import { CardGrid } from "./card-grid.js";
import { CloseUp } from "./close-up.js";
import { onDeliberateTap } from "./deliberate-taps.js";
import { movingAnimal } from "./moving-animal.js";
import { dropWaitingLines, narrate } from "./narrator.js";
import { River } from "./river.js";
import { animalVoice, riverSound } from "./sounds.js";
import { TurnPanel } from "./turn-panel.js";

/** @typedef {Scene<KrokoView>} KrokoScene */

const FLIP_SECONDS = 0.1;

export class KrokoBoard extends HTMLElement {
  /** @type {KrokoScene | undefined} */
  #scene;
  /** @type {Animal} the card that was turned last */
  #turned = { habitat: "", animal: "" };
  #told = "";

  /**
   * @param {Game} game
   * @param {(move: string) => void} send
   */
  constructor(game, send) {
    super();
    this.game = game;
    this.river = new River(game);
    this.cardGrid = new CardGrid(game);
    this.turnPanel = new TurnPanel(game);
    for (const part of [this.cardGrid, this.turnPanel]) set(part, { "data-kept-clear": true });
    this.dock = this.turnPanel.dock;
    this.closeUp = new CloseUp();
    fill(this, this.river, this.cardGrid, this.turnPanel, this.closeUp.element);
    onDeliberateTap(game, this, (button) => {
      this.#offer([]);
      sound("tap");
      send(button.dataset.move ?? "");
    });
  }

  disconnectedCallback() {
    dropWaitingLines();
  }

  /** @param {number} seat */
  portraitOf(seat) {
    return this.river.crocodile(seat);
  }

  /** @param {KrokoScene} scene */
  show(scene) {
    const view = anyView(scene);
    this.#scene = scene;
    this.#turned = view.latest?.card ?? this.#turned;
    // While a person picks a piece, the crocodiles take the cards' place and are drawn large.
    this.classList.toggle("stealing", view.phase === "steal" && isPersonsTurn(scene));
    this.dataset.seats = String(scene.seats.length);
    this.river.show(scene.seats, view.scores);
    this.river.markTurn(view.actor);
    this.cardGrid.show(view);
    this.closeUp.show(view.phase === "keep" ? this.#turned : null);
    this.turnPanel.player(scene.seats[view.turn]);
    this.turnPanel.die.show(view.phase === "roll" ? null : (view.latest?.die ?? null));
    const mine = scene.moves.length > 0 && wantsTips(this.game);
    const tip = scene.glowing
      ? this.game.t("helper.glow")
      : mine && this.game.t(`tip.${view.phase}`);
    this.turnPanel.say(this.#prompt(scene), tip);
    this.#offer([]);
  }

  acceptMoves() {
    if (!this.#scene) return;
    guideFocus(this, this.#offer(this.#scene.moves));
    if (this.#scene.moves.length) this.#tell(this.#prompt(this.#scene));
    if (this.#scene.glowing) announce(this.game.t("helper.glow"));
  }

  /** @param {KrokoScene} scene */
  async play(scene) {
    this.#offer([]);
    dropWaitingLines();
    const timings = this.game.details.seconds;
    for (const event of Object.values(scene.events)[0]) {
      const seconds = timings[`${event.type} ${event.face}`] ?? timings[event.type] ?? 0;
      await Promise.all([pause(seconds), this.#play(event, scene, seconds)]);
    }
  }

  /**
   * @param {GameEvent} event
   * @param {KrokoScene} scene
   * @param {number} seconds
   */
  async #play(event, scene, seconds) {
    const { game, turnPanel, cardGrid, river } = this;
    const { seat, place } = event;
    switch (event.type) {
      case "die":
        riverSound("rattle");
        await turnPanel.die.roll(event.face, 0.7);
        return event.face === "toothache" ? this.#toothache(seat) : this.#rolled(scene);
      case "reveal":
        this.#turned = { habitat: event.habitat, animal: event.animal };
        sound("flip");
        await cardGrid.turn(place, this.#turned, FLIP_SECONDS);
        this.closeUp.open(this.#turned);
        announce(game.t("card", { number: place + 1 }));
        return this.#report(game.t(`animal.${event.animal}`));
      case "keep":
        return this.#keep(seat, place, scene);
      case "miss":
        this.#miss();
        return this.#turnBack(place, seconds);
      case "leave":
        this.#report(game.t("left", { name: game.nameOf(scene.seats[seat]) }));
        return this.#turnBack(place, seconds);
      case "steal":
        return this.#steal(seat, event.victim, scene);
      case "no_victim":
        return this.#report(game.t("no_victim"));
      case "turn":
        dropWaitingLines();
        river.markTurn(seat);
        turnPanel.die.show(null);
        turnPanel.beginTurn(scene.seats[seat]);
        if (scene.yours.includes(seat)) turnPanel.say(this.#prompt(scene));
        else this.#reportPrompt(scene);
    }
  }

  /** @param {KrokoScene} scene */
  #rolled(scene) {
    sound("land");
    if (anyView(scene).phase !== "roll") this.#reportPrompt(scene);
    pop(this.turnPanel.die.button, 0.4);
  }

  /** @param {number} seat */
  #toothache(seat) {
    const crocodile = this.river.crocodile(seat);
    riverSound("toothache");
    this.#report(this.game.t("toothache"));
    this.turnPanel.say(this.game.t("toothache"), this.game.t("toothache.text"));
    announce(this.game.t("toothache.text"));
    crocodile.feel("hurt", 1.8);
    crocodile.wiggle();
    shake(this.turnPanel.die.button, 0.7);
  }

  /**
   * @param {number} seat
   * @param {number} place
   * @param {KrokoScene} scene
   */
  async #keep(seat, place, scene) {
    const { game, cardGrid, closeUp, river } = this;
    const { animal } = this.#turned;
    animalVoice(animal);
    closeUp.mark(true);
    river.crocodile(seat).feel("hungry");
    announce(game.t("kept", { name: game.nameOf(scene.seats[seat]) }));
    await pause(0.6);
    const from = cardGrid.card(place).getBoundingClientRect();
    cardGrid.takeAway(place);
    closeUp.show(null);
    await river.feed(seat, movingAnimal(animal, { habitat: false }), from, 0.45);
    riverSound("grow");
  }

  #miss() {
    const { game, closeUp } = this;
    const { animal, habitat } = this.#turned;
    riverSound("miss");
    closeUp.mark(false);
    this.turnPanel.say(game.t(`animal.${animal}`), game.t(`lives.${habitat}`));
    this.#tell(game.t(`lives.${habitat}`));
    shake(closeUp.element, 0.45);
  }

  /**
   * @param {number} place
   * @param {number} seconds by when the card is face down again
   */
  async #turnBack(place, seconds) {
    await pause(seconds - FLIP_SECONDS);
    withdrawAnnouncements();
    this.closeUp.show(null);
    return this.cardGrid.turn(place, null, FLIP_SECONDS);
  }

  /**
   * @param {number} thief
   * @param {number} victim
   * @param {KrokoScene} scene
   */
  async #steal(thief, victim, { seats }) {
    const { game, river } = this;
    riverSound("steal");
    this.#report(
      game.t("stole", { name: game.nameOf(seats[thief]), victim: game.nameOf(seats[victim]) }),
    );
    const { piece, from } = river.rob(victim);
    await river.feed(thief, piece, from, 0.75);
    riverSound("grow");
  }

  /** @param {KrokoScene} scene */
  #prompt(scene) {
    const { phase, turn, latest } = anyView(scene);
    const name = this.game.nameOf(scene.seats[turn]);
    const voice = scene.yours.includes(turn) ? "ask" : "watch";
    if (phase === "flip") return this.game.t(`${voice}.${latest?.die}`, { name });
    if (["roll", "steal", "keep"].includes(phase))
      return this.game.t(`${voice}.${phase}`, { name });
    return phase === "over" ? this.game.t("ending.before") : "";
  }

  /**
   * Speaks the prompt only for a person. A bot or a replay moves on before it could be spoken.
   * @param {KrokoScene} scene
   */
  #reportPrompt(scene) {
    this.#report(this.#prompt(scene), isPersonsTurn(scene));
  }

  /** @param {string} text */
  #report(text, aloud = true) {
    this.turnPanel.say(text);
    this.#tell(text, aloud);
  }

  /** @param {string} text for the voice and for screen readers */
  #tell(text, aloud = true) {
    if (text === this.#told || !this.isConnected) return;
    this.#told = text;
    if (aloud) narrate(text);
    announce(text);
  }

  /**
   * @param {string[]} moves
   * @returns {HTMLElement | undefined} the first thing that can be tapped
   */
  #offer(moves) {
    return [
      this.cardGrid.offer(moves, this.#scene?.glowing ?? []),
      this.turnPanel.offer(moves),
      this.river.offer(moves),
    ].find(Boolean);
  }
}

/**
 * Whether play waits for a person, rather than for a bot or a replay's next step.
 * @param {KrokoScene} scene
 */
function isPersonsTurn(scene) {
  const { turn, cards } = anyView(scene);
  const { kind, stand_in: standIn } = scene.seats[turn];
  return scene.moves.length > 0 || (kind !== "bot" && !standIn && !cards);
}

function placeDie() {
  document.documentElement.classList.toggle("left-handed", preferences.leftHanded);
}

placeDie();
preferenceChanges.addEventListener("change", placeDie);
customElements.define("kroko-board", KrokoBoard);
