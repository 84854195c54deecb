// The Halloween Crocs table. It joins its parts, and tells each of them what has happened.

import { fill, h } from "../../dom/dom.js";
import { arrive, isInstant } from "../../dom/motion.js";
import { anyView } from "../../play/game-loader.js";
import { sound, speak } from "../../sound/sound.js";
import { t } from "../../text/text.js";
import { announce } from "../../widgets/notices.js";
import { commentary, isNews } from "./commentary.js";
import { eventPlayer } from "./event-player.js";
import { eventText, withoutSecret } from "./event-text.js";
import { Stage } from "./scenes/stage.js";
import { nightSound } from "./sounds.js";
import { TableCentre } from "./table/centre.js";
import { RecentEvents } from "./table/recent-events.js";
import { Seats } from "./table/seats.js";
import { HandPrivacy, logOf } from "./turn/hand-privacy.js";
import { SinceLastTurn } from "./turn/since-last-turn.js";
import { Turn } from "./turn/turn.js";

/** From so many seats on, one's own gives some of its room to the others. */
const CROWD = 7;

export class HalloweenBoard extends HTMLElement {
  privacy = new HandPrivacy();
  dock = h("span", { class: "dock optional" });
  onBigScreen = false;
  #isSolo = false;
  #recent = new RecentEvents();
  /** @type {HalloweenScene | undefined} the scene whose events have been shown */
  #played;
  /** @type {number[]} the seats that were one candy from ending the round when last shown */
  #closing = [];

  /**
   * @param {Game} game
   * @param {(move: string) => void} send
   * @param {() => Promise<Hint>} [ask]
   */
  constructor(game, send, ask) {
    super();
    this.game = game;
    this.centre = new TableCentre(game);
    this.stage = new Stage();
    this.seats = new Seats(game, this.stage, this.centre);
    this.since = new SinceLastTurn(game);
    this.turn = new Turn(this, send, ask);
    const own = h("div", { class: "line own" }, this.dock, this.seats.ownPlace);
    const { seats, turn } = this;
    fill(this, seats, own, this.since, seats.opponentRow, turn.prompt, turn.hand);
    this.addEventListener("keydown", ({ key }) => key === "Escape" && this.turn.choose(null));
  }

  /** @param {HalloweenScene} scene */
  show(scene) {
    const view = anyView(scene);
    const isFirst = !this.#played;
    const people = scene.seats.filter(({ kind }) => kind === "person");
    this.#isSolo = people.length === 1 && scene.yours.length === 1 && !view.hands;
    // A scene with a log follows a lost connection, and has no events to tell what was missed.
    if (scene !== this.#played || scene.log) this.#catchUp(scene);
    this.#played = scene;
    this.privacy.settle(scene);
    this.toggleAttribute("data-watching", scene.yours.length === 0);
    this.closest(".table")?.toggleAttribute("data-crowded", scene.seats.length >= CROWD);
    this.seats.show(scene, this.privacy.near);
    this.centre.show(scene, view);
    this.turn.show(scene);
    this.#showRecent(scene);
    this.#closing = this.#closingSeats();
    // A replay shows no waiting theft on the stage, where it would hide the pile and open cards.
    const theft = !view.hands && view.theft;
    const awaitsPerson = Boolean(theft) && scene.seats[view.actor ?? 0].kind === "person";
    this.stage.toggleAttribute("data-waiting", awaitsPerson);
    const playerAt = (/** @type {number} */ seat) => this.player(scene, seat);
    if (theft) this.stage.standOff(theft.card, playerAt(theft.seat), playerAt(theft.victim));
    else this.stage.clear();
    if (isFirst && view.turns === 0) {
      sound("shuffle");
      arrive(this.querySelectorAll(".seat .figure"), 0.5);
    }
  }

  acceptMoves() {
    this.turn.acceptMoves();
  }

  /**
   * Speaks to someone who plays alone. In company it would give their cards away.
   * @param {string} words
   */
  tell(words) {
    if (this.#isSolo) speak(words);
  }

  /** @param {number} seat */
  portraitOf(seat) {
    return this.seats.panels[seat]?.portrait;
  }

  /**
   * A seat as a scene shows it.
   * @param {HalloweenScene} scene
   * @param {number} seat
   */
  player({ seats }, seat) {
    return { avatar: seats[seat].avatar, name: this.game.nameOf(seats[seat]) };
  }

  /** @param {HalloweenScene} scene */
  async play(scene) {
    const playEvent = eventPlayer(this, scene);
    this.#played = scene;
    this.turn.pause();
    this.stage.removeAttribute("data-waiting");
    if (scene.timed_out !== undefined) {
      this.centre.log(t("clock.moved", { name: this.game.nameOf(scene.seats[scene.timed_out]) }));
    }
    for (const index of Object.values(scene.events)[0].keys()) {
      const event = this.privacy.event(scene, index);
      const line = this.#line(scene, event);
      this.#recent.note(this.game, event);
      for (const seat of scene.yours) this.#noteFor(seat, scene.events[seat][index]);
      if (line) {
        this.centre.log(line);
        this.turn.pause(line);
        announce(line);
        if (!isInstant() && isNews(event, scene.yours[0])) this.tell(line);
      }
      if (this.onBigScreen) this.#comment(commentary(this.game, scene.seats, event));
      this.#showRecent(scene);
      if (event.type === "turn") this.#nextTurn(scene);
      await playEvent(event);
      this.since.show(this.privacy.holder, scene.seats);
    }
  }

  /** @param {HalloweenScene} scene */
  #nextTurn(scene) {
    const { game, privacy } = this;
    privacy.settle(scene);
    if (privacy.holder === null) this.turn.hideHand();
    this.since.show(privacy.holder, scene.seats);
    this.stage.clear();
    this.seats.markTurn(anyView(scene));
    for (const seat of this.#closingSeats().filter((each) => !this.#closing.includes(each))) {
      const warning = game.t("told.closing", { name: game.nameOf(scene.seats[seat]) });
      this.turn.pause(warning);
      announce(warning);
      if (this.onBigScreen) this.#comment(warning);
      if (!isInstant()) this.tell(warning);
      if (!isInstant()) nightSound("warning");
    }
  }

  #closingSeats() {
    return this.seats.panels.filter((panel) => panel.isClosing).map((panel) => panel.seat);
  }

  /** @param {string} words */
  #comment(words) {
    if (words && !isInstant()) speak(words);
  }

  /** @param {HalloweenScene} scene */
  #showRecent({ seats }) {
    const { acts, moods } = this.#recent;
    for (const [seat, panel] of this.seats.panels.entries()) {
      panel.showAct(acts.get(seat), seats);
      panel.feel(moods.get(seat) ?? (panel.hasApple ? "sulk" : panel.isClosing ? "gloat" : "calm"));
    }
  }

  /**
   * Events that are skipped over still reach the log, and are remembered at the seats.
   * @param {HalloweenScene} scene
   */
  #catchUp(scene) {
    const missedBy = (/** @type {number | undefined} */ seat) =>
      scene.log ? logOf(scene, seat) : scene.events[seat ?? "onlooker"];
    if (scene.log) {
      this.#recent = new RecentEvents();
      this.since.forget();
      this.centre.forgetLog();
    }
    for (const seat of scene.yours) for (const event of missedBy(seat)) this.#noteFor(seat, event);
    for (const event of missedBy(scene.yours[0])) {
      const line = this.#line(scene, event);
      this.#recent.note(this.game, event);
      if (line) this.centre.log(line);
    }
  }

  /**
   * @param {number} seat one on this device
   * @param {GameEvent} event as that seat knows it
   */
  #noteFor(seat, event) {
    this.privacy.note(seat, event);
    this.since.note(seat, event);
  }

  /**
   * @param {HalloweenScene} scene
   * @param {GameEvent} event
   */
  #line({ seats, yours }, event) {
    return eventText(this.game, seats, yours.length > 1 ? withoutSecret(event) : event);
  }
}

customElements.define("halloween-board", HalloweenBoard);
