// Shows a room how to play while guests join: the game's short lessons, over and over.
//
// It keeps its own time, since a lesson must be read whatever speed the table is set to.

import { fill, h, range, set } from "../../dom/dom.js";
import { measure } from "../../dom/measure.js";
import { t } from "../../text/text.js";
import { iconButton } from "../../widgets/controls.js";

/** All the lessons together take this long. */
const SECONDS = 40;

export class HowToPlay extends HTMLElement {
  #picture = measure(h("div", { class: "lesson-stage", "aria-hidden": true }), "lesson");
  #caption = h("p");
  #progress = h("div", { class: "progress", "aria-hidden": true });
  #control = h("div");
  #lessons;
  #number = -1;
  /** @type {(() => unknown)[]} what is left of this lesson */
  #steps = [];
  #stepMs = 0;
  #timer = 0;
  #isPaused = false;

  /** @param {() => Lesson[]} lessons by the rules that the table has now */
  constructor(lessons) {
    super();
    this.#lessons = lessons;
    set(this, { role: "group", "aria-label": t("how_to_play") });
    const title = h("h2", {}, t("how_to_play"));
    fill(this, h("header", {}, title, this.#progress, this.#control), this.#picture, this.#caption);
  }

  connectedCallback() {
    if (this.#number < 0) this.#step();
    this.#pause(this.#isPaused);
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  /** @param {boolean} isPaused */
  #pause(isPaused) {
    this.#isPaused = isPaused;
    const [picture, label] = isPaused ? ["play", "replay.play"] : ["pause", "replay.pause"];
    const toggle = () => this.#pause(!isPaused);
    fill(this.#control, iconButton(picture, t(label), toggle, { "data-key": "pause-lessons" }));
    this.#wait();
  }

  #wait() {
    clearTimeout(this.#timer);
    if (!this.#isPaused) this.#timer = setTimeout(() => this.#step(), this.#stepMs);
  }

  #step() {
    const step = this.#steps.shift();
    if (step) step();
    else this.#nextLesson();
    this.#wait();
  }

  #nextLesson() {
    const lessons = this.#lessons();
    this.#number = (this.#number + 1) % lessons.length;
    const { text, picture, steps } = lessons[this.#number]();
    this.#steps = steps;
    // Rounded down, or the fractions could add up to just over the whole.
    this.#stepMs = Math.floor((SECONDS * 1000) / lessons.length / (steps.length + 1));
    fill(this.#picture, h("div", { class: "lesson" }, picture));
    fill(this.#caption, text);
    fill(
      this.#progress,
      range(lessons.length).map((each) => h("i", { class: each <= this.#number && "reached" })),
    );
  }
}

customElements.define("how-to-play", HowToPlay);
