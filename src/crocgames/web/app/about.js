// What the home page says of the app: whether it works with no network, and how to install it.

import { icon } from "../dom/art.js";
import { fill, h } from "../dom/dom.js";
import { install, isInstalled } from "../screens/home/installing.js";
import { t } from "../text/text.js";
import { python } from "../transports/worker/python.js";
import { iconButton } from "../widgets/controls.js";
import { release, updateIfIdle } from "./release.js";

class AboutTheApp extends HTMLElement {
  #status = h("p", { class: "line", role: "status" });
  #state = "";
  #bar = h("progress", { max: 1 });

  connectedCallback() {
    const button = iconButton("download", t("app.install"), install, { "data-key": "install" });
    fill(this, this.#status, !isInstalled() && button);
    for (const source of [python, release]) source.addEventListener("change", this.#draw);
    this.#draw();
    updateIfIdle();
  }

  disconnectedCallback() {
    for (const source of [python, release]) source.removeEventListener("change", this.#draw);
  }

  #draw = () => {
    const { kept } = release;
    const share = typeof kept === "number" ? kept : 0;
    const underWay = python.hasFailed ? "interrupted" : "keeping";
    const state = typeof kept === "string" ? kept : kept === 1 ? "ready" : underWay;
    // Python's own files are most of the download, and come first.
    this.#bar.value = 0.85 * python.progress + 0.15 * share;
    if (state === this.#state) return;
    this.#state = this.dataset.state = state;
    const label = t(`app.${state}`, { file: release.file });
    const picture = state === "keeping" ? null : icon(state === "ready" ? "check" : "offline");
    fill(this.#status, picture, state === "keeping" ? h("label", {}, label, this.#bar) : label);
  };
}

customElements.define("about-the-app", AboutTheApp);
