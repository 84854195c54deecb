// The turned card, drawn large over the river, where it hides no card that a child must remember.

import { icon } from "../../dom/art.js";
import { fill, h, set } from "../../dom/dom.js";
import { animate } from "../../dom/motion.js";
import { movingAnimal } from "./moving-animal.js";

export class CloseUp {
  element = h("div", { class: "close-up optional", "aria-hidden": true });

  /** @param {Animal | null} turned null puts it away */
  show(turned) {
    set(this.element, { "data-found": null });
    fill(this.element, turned && movingAnimal(turned.animal));
  }

  /** @param {Animal} turned */
  open(turned) {
    this.show(turned);
    animate(this.element, { transform: ["scale(0.3)", "none"] }, 0.2);
  }

  /** @param {boolean} found */
  mark(found) {
    set(this.element, { "data-found": found });
    this.element.append(h("span", { class: "match-badge" }, icon(found ? "check" : "close")));
  }
}
