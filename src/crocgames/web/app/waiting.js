// What covers the page while something that was tapped waits for Python.

import { lazy } from "../base/lazy.js";
import { h, set } from "../dom/dom.js";
import { t } from "../text/text.js";
import { python } from "../transports/worker/python.js";

/** @type {() => Promise<typeof import("../games/kroko-loko/waiting-scene.js")>} */
const waitingScene = lazy("games/kroko-loko/waiting-scene.js");

export function showWaits() {
  /** @type {Wait | undefined} */
  let wait;
  python.addEventListener("change", () => {
    if (python.awaited > 0 && python.progress < 1) {
      wait ??= new Wait();
      wait.show(python.progress);
    } else {
      wait?.element.remove();
      wait = undefined;
    }
  });
}

class Wait {
  #picture = h("img", { class: "launch-icon", src: "web/art/icon.svg", alt: "" });
  #bar = h("progress", { max: 1, hidden: true });
  #hasAskedForScene = false;
  /** @type {((progress: number) => void) | undefined} */
  #showInScene;

  constructor() {
    const label = h("label", { class: "panel" }, h("b", {}, t("app.starting")), this.#bar);
    this.element = h("div", { class: "starting", role: "status" }, this.#picture, label);
    document.body.append(this.element);
  }

  /**
   * A start from a snapshot tells of no progress, and a scene would only slow it.
   * @param {number} progress
   */
  show(progress) {
    set(this.#bar, { value: progress, hidden: !progress });
    this.#showInScene?.(progress);
    if (!progress || this.#hasAskedForScene) return;
    this.#hasAskedForScene = true;
    // The bar tells as much without it.
    this.#addScene().catch(() => {});
  }

  async #addScene() {
    const scene = await (await waitingScene()).default();
    if (!this.element.isConnected) return;
    this.#picture.replaceWith(scene.element);
    this.element.classList.add("with-scene");
    const first = python.progress;
    this.#showInScene = (progress) => scene.show((progress - first) / (1 - first));
  }
}
