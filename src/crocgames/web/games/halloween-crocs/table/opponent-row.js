// Each opponent's face and score, for large text, which scrolls their seats out of sight.

import { icon } from "../../../dom/art.js";
import { fill, find, h } from "../../../dom/dom.js";
import { holdBriefly } from "../../../input/tap-guard.js";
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
        "data-opponent": panel.seat,
        "data-closing": panel.isClosing,
        onclick: () => this.#onTap(panel),
      };
      const warning = panel.isClosing && icon("warning");
      return bareButton(attributes, character(player.avatar), h("b", {}, warning, count));
    });
    fill(this, faces);
  }

  /** @param {HTMLElement[]} targets the lit places of a raised card */
  mark(targets) {
    for (const face of this.querySelectorAll("button")) {
      const isLit = targets.some(({ dataset }) => dataset.seat === face.dataset.opponent);
      face.toggleAttribute("data-lit", isLit);
    }
  }

  /** A lit face takes the card as its seat would. Any other shows its seat. @param {HTMLElement} panel */
  #onTap(panel) {
    const target = find(panel, ".target");
    if (target) return target.click();
    // Or a second tap could land on a target that has scrolled under the finger.
    holdBriefly(this.parentElement ?? this);
    panel.scrollIntoView({ block: "center" });
  }
}

customElements.define("halloween-opponent-row", OpponentRow);
