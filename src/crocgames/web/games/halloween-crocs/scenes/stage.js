// The middle of the table while a card is played: one scene at a time, behind a low wall.

import { fill, h, set } from "../../../dom/dom.js";
import { measure } from "../../../dom/measure.js";
import { animate, pause } from "../../../dom/motion.js";
import { actScene } from "./acts.js";
import { attackScene, blockScene, lootScene, THUMP } from "./duels.js";
import { draw, isSame } from "./pieces.js";

/** @typedef {import("./pieces.js").Player} Player */

/** @type {Record<string, string>} */
const LIGHTS = {
  zombie: "#e0906a",
  werewolf: "#5f78d8",
  frankenstein: "#9db83e",
  skeleton: "#cf7fd6",
  ghost: "#35a5a2",
  bat: "#ff9d4a",
  apple: "#8fb85a",
  pirate: "#3fa9dc",
  dracula: "#f0808f",
  reaper: "#72cfa6",
  mummy: "#d9903a",
  devil: "#c2486a",
};
const PLAIN_LIGHT = "#a98be0";

export class Stage extends HTMLElement {
  /** @type {import("./duels.js").Duel | null} */
  #duel = null;

  connectedCallback() {
    measure(set(this, { "aria-hidden": true }), "stage");
  }

  /**
   * Plays a card that is not a theft, and clears the stage.
   * @param {string} card
   * @param {Player} player
   * @param {Player} target
   * @param {number} seconds
   */
  async act(card, player, target, seconds) {
    this.#duel = null;
    const scene = this.#show(card, actScene(card, player, target), seconds);
    const fade = { opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.93, 1] };
    await animate(scene, fade, seconds, { easing: "linear", fill: "both" });
    // If another scene has taken its place, that one stays.
    scene.remove();
  }

  /**
   * Begins a duel, and leaves it standing.
   * @param {string} card
   * @param {Player} thief
   * @param {Player} victim
   * @param {number} seconds
   */
  attack(card, thief, victim, seconds) {
    this.#duel = { card, thief, victim, moods: ["gloat", "wince"] };
    const scene = this.#show(card, attackScene(this.#duel), seconds);
    animate(scene, { opacity: [0, 1] }, seconds / 10);
    return pause(seconds);
  }

  /**
   * Shows a duel at once, unless it already stands.
   * @param {string} card
   * @param {Player} thief
   * @param {Player} victim
   */
  standOff(card, thief, victim) {
    const duel = this.#duel;
    if (duel?.card === card && isSame(duel.thief, thief) && isSame(duel.victim, victim)) return;
    this.attack(card, thief, victim, 0);
  }

  /**
   * @param {string} card a Mummy or a Devil
   * @param {number} seconds
   */
  block(card, seconds) {
    if (!this.#duel) return pause(seconds);
    const scene = this.#show(card, blockScene(this.#duel, card), seconds);
    this.#duel = { ...this.#duel, blocker: card, moods: ["wince", "gloat"] };
    const jolts = [0, -3, 2.5, -1.5, 1, 0].map((x, index) => ({
      transform: `translate(${x}%, ${x / -2}%)`,
      offset: (THUMP + index * 4) / 100,
    }));
    return animate(scene, [{ transform: "none" }, ...jolts, { transform: "none" }], seconds, {
      easing: "linear",
    });
  }

  /**
   * @param {string} card a candy or an Apple
   * @param {boolean} backwards from the thief to the victim
   * @param {number} seconds
   */
  loot(card, backwards, seconds) {
    const duel = this.#duel;
    if (duel) {
      /** @type {Mood[]} */
      const moods = backwards ? ["sulk", "cheer"] : ["cheer", "sulk"];
      this.#show(duel.blocker ?? duel.card, lootScene(duel, card, moods, backwards), seconds);
      this.#duel = { ...duel, moods };
    }
    return pause(seconds);
  }

  clear() {
    this.#duel = null;
    fill(this);
  }

  /**
   * @param {string} card which gives the light its colour
   * @param {Piece[]} pieces
   * @param {number} seconds
   */
  #show(card, pieces, seconds) {
    const names = pieces.map(
      ({ name, x }) => name && h("b", { class: "clipped", dir: "auto", "--x": x }, name),
    );
    const scene = h(
      "div",
      { class: "stage-scene", "--light": LIGHTS[card] ?? PLAIN_LIGHT },
      h(
        "div",
        { class: "stage-cast" },
        pieces.map((piece) => draw(piece, seconds)),
      ),
      h("div", { class: "stage-wall" }, names),
    );
    fill(this, scene);
    return scene;
  }
}

customElements.define("halloween-stage", Stage);
