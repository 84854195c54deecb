// The die: a cube that tumbles, on a button.

import { art } from "../../dom/art.js";
import { fill, h, range, set } from "../../dom/dom.js";
import { animate } from "../../dom/motion.js";
import { bareButton } from "../../widgets/controls.js";

export const FACES = ["land", "water", "air", "any", "steal", "toothache"];

/** An unrolled die shows a corner, so that no face looks like the result. */
const AT_REST = "scale3d(0.74, 0.74, 0.74) rotateX(-28deg) rotateY(40deg)";

export class Die {
  #cube = h("span", { class: "cube" });
  /** @type {string | null | undefined} */
  #face;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    const hand = art("pointing-hand", "hand");
    this.button = bareButton({ class: "die", "data-move": "roll" }, this.#cube, hand);
  }

  /** @param {string | null} face null for a die that has yet to be rolled */
  show(face) {
    if (face === this.#face) return;
    this.#face = face;
    const front = Math.max(0, FACES.indexOf(face ?? ""));
    fill(
      this.#cube,
      range(6).map((side) => h("span", {}, art(`die-${FACES[(front + side) % 6]}`))),
    );
    this.#cube.style.transform = face ? "none" : AT_REST;
    const label = face ? this.game.t(`die.${face}`) : this.game.t("roll");
    set(this.button, { "aria-label": label, "data-face": face });
  }

  /**
   * @param {string} face
   * @param {number} seconds
   */
  roll(face, seconds) {
    this.show(face);
    const bounce = [0, -34, 0, -12, 0].map((height) => `translateY(${height}%)`);
    animate(this.button, { transform: bounce }, seconds, { easing: "linear" });
    const tumble = ["rotateX(-570deg) rotateY(490deg)", "rotateX(0deg) rotateY(0deg)"];
    return animate(this.#cube, { transform: tumble }, seconds);
  }
}
