// Less waiting for someone alone against bots: a tap or a key skips to their next decision.

import { icon } from "../../dom/art.js";
import { fill } from "../../dom/dom.js";
import { allowInstant, isInstant, skipAhead } from "../../dom/motion.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { isAloneWithBots } from "../../play/seats.js";
import { stopSpeech } from "../../sound/sound.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";

/** What has a job of its own while the bots play, such as the log. */
const CONTROL = "dialog, a[href], input, select, summary, button:not([aria-disabled=true])";
/** A press this soon after the player's own move still belongs to that move. */
const ECHO_MS = 400;
/** Someone who pressed to skip this recently may be about to press again. */
const TAPPING_MS = 800;

export class SkipSign extends HTMLElement {
  /** Since when the player has had nothing to decide. */
  #waitingSince = Infinity;
  #isSkipping = false;
  /** Whether the table has been asked to skip the bots' moves that are now due. */
  #hasAsked = false;
  #pressSkips = false;
  #pressedAt = -Infinity;
  /** The key that skipped, until it is let go. Focus may by then be on a card. */
  #heldKey = "";

  /**
   * @param {Game} game
   * @param {Snapshot} table
   * @param {HTMLElement} stage
   */
  constructor(game, table, stage) {
    super();
    this.game = game;
    this.newest = table;
    this.stage = stage;
    // The sign takes its own taps, since a card that can be raised and read may lie beneath it.
    for (const area of [stage, /** @type {HTMLElement} */ (this)]) {
      area.addEventListener("pointerdown", this.#onPress, true);
      area.addEventListener("click", this.#onClick, true);
    }
  }

  connectedCallback() {
    addEventListener("keydown", this.#onKeyDown, true);
    addEventListener("keyup", this.#onKeyUp, true);
  }

  disconnectedCallback() {
    removeEventListener("keydown", this.#onKeyDown, true);
    removeEventListener("keyup", this.#onKeyUp, true);
    allowInstant(false);
    skipAhead(false);
  }

  /** @type {TablePart["show"]} */
  show({ table, newest, isMoving, isReady }, was) {
    this.newest = newest;
    // After a lost connection, the server may be one that was never asked.
    if (newest !== was.newest && (newest.log || !isBotsMove(newest))) this.#hasAsked = false;
    const applies =
      table.status === "playing" && isAloneWithBots(table) && !this.game.isForSmallChildren;
    allowInstant(applies);
    if (!applies || (isReady && table.moves.length)) this.#endWait();
    else if (isMoving || !table.moves.length)
      this.#waitingSince = Math.min(this.#waitingSince, performance.now());
    this.#hurryBots();
    this.#draw();
  }

  #endWait() {
    // Someone who taps to skip often taps again, by when the cards are live.
    const wasTapping =
      this.#waitingSince < Infinity && performance.now() - this.#pressedAt < TAPPING_MS;
    if (this.#isSkipping || wasTapping) holdBriefly(this.stage);
    this.#waitingSince = Infinity;
    this.#isSkipping = false;
    skipAhead(false);
  }

  #draw() {
    const isOffered = this.#waitingSince < Infinity && !isInstant();
    if (isOffered !== this.hasChildNodes()) fill(this, isOffered && [icon("skip"), t("skip")]);
  }

  /** @param {Event} event */
  #maySkip({ timeStamp }) {
    return timeStamp - this.#waitingSince > ECHO_MS;
  }

  /** @param {Event} event */
  #onPress = (event) => {
    this.#pressSkips = this.#maySkip(event) && !isOnControl(event);
    if (!this.#pressSkips) return;
    this.#pressedAt = event.timeStamp;
    event.stopPropagation();
  };

  /**
   * Not before the finger is lifted, or it would come up on a card that can be played.
   * @param {MouseEvent} event
   */
  #onClick = (event) => {
    if (!this.#pressSkips || !event.detail) return;
    event.stopPropagation();
    this.#pressSkips = false;
    if (this.#maySkip(event)) this.#skip();
  };

  /** @param {KeyboardEvent} event */
  #onKeyDown = (event) => {
    if (isSkipKey(event) && this.#maySkip(event)) {
      this.#heldKey = event.key;
      this.#skip();
    } else if (!event.repeat || event.key !== this.#heldKey) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** @param {KeyboardEvent} event */
  #onKeyUp = (event) => {
    if (event.key !== this.#heldKey) return;
    this.#heldKey = "";
    event.preventDefault();
  };

  #skip() {
    this.#isSkipping = true;
    skipAhead(true);
    stopSpeech();
    this.#hurryBots();
    this.#draw();
  }

  #hurryBots() {
    const table = this.newest;
    if (this.#hasAsked || !isInstant() || !isBotsMove(table) || !isAloneWithBots(table)) return;
    this.#hasAsked = true;
    // If it fails, the bots only take their usual time.
    api.act(table.id, "skip", {}).catch(() => (this.#hasAsked = false));
  }
}

/** @param {Snapshot} table */
function isBotsMove({ seats, actor }) {
  return seats[actor ?? -1]?.kind === "bot";
}

/**
 * A letter, or Space or Enter where they would press nothing. Keys that move about are left alone.
 * @param {KeyboardEvent} event
 */
function isSkipKey(event) {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  if (repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog")) return false;
  return key === "Enter" || key === " " ? !isOnControl(event) : key?.length === 1;
}

/** @param {Event} event */
function isOnControl({ target }) {
  return target instanceof Element && target.closest(CONTROL) !== null;
}

customElements.define("skip-sign", SkipSign);
