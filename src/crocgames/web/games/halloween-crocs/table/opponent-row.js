// Each opponent's face and score, for large text, which scrolls their seats out of sight.

import { icon } from "../../../dom/art.js";
import { fill, h } from "../../../dom/dom.js";
import { anyView } from "../../../play/game-loader.js";
import { t } from "../../../text/text.js";
import { bareButton } from "../../../widgets/controls.js";
import { character } from "../characters.js";

export class OpponentRow extends HTMLElement {
  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
  }

  /**
   * A tap on a face scrolls to that seat.
   * @param {HalloweenScene} scene
   * @param {import("./seat.js").SeatPanel[]} panels
   */
  show(scene, panels) {
    const { game } = this;
    const faces = panels.map((panel) => {
      const [player, count] = [scene.seats[panel.seat], anyView(scene).scores[panel.seat]];
      const [label, value] = [game.nameOf(player), game.t("points", { count })];
      const attributes = {
        "aria-label": t("labelled", { label, value }),
        "data-key": `opponent-${panel.seat}`,
        "data-closing": panel.isClosing,
        onclick: () => panel.scrollIntoView({ block: "center" }),
      };
      const warning = panel.isClosing && icon("warning");
      return bareButton(attributes, character(player.avatar), h("b", {}, warning, count));
    });
    fill(this, faces);
  }
}

customElements.define("halloween-opponent-row", OpponentRow);
