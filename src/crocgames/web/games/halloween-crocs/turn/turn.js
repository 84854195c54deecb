// A player's decision: the card that they have raised, where it can go, and the move that they make.

import { fill, find, guideFocus, h } from "../../../dom/dom.js";
import { noteMove } from "../../../input/tap-guard.js";
import { anyView } from "../../../play/game-loader.js";
import { sound } from "../../../sound/sound.js";
import { sentences, spaced, stopped } from "../../../text/text.js";
import { buttonRow, iconButton } from "../../../widgets/controls.js";
import { announce, attempt, withdrawAnnouncements } from "../../../widgets/notices.js";
import { effectOf } from "../cards.js";
import { pickBlindly, warn } from "./dialogs.js";
import { allowDragging } from "./dragging.js";
import { Hand } from "./hand.js";
import * as prompts from "./prompts.js";
import { Targets } from "./targets.js";

const DOUBLE_TAP_MS = 400;
/** Longer than the gap in a double press of a key, and about the time it takes to read a question. */
const DOUBLE_PRESS_MS = 700;

/** When Enter or Space last pressed something. A button takes Space as the key comes up. */
let pressedAt = -Infinity;
addEventListener("keydown", ({ key }) => key === "Enter" && notePress(), true);
addEventListener("keyup", ({ key }) => key === " " && notePress(), true);

function notePress() {
  pressedAt = performance.now();
}

export class Turn {
  prompt = h("div", { class: "line prompt", tabindex: -1, "data-focus-fallback": true });
  /** @type {DOMRect | undefined} where the card was let go that is about to be played */
  droppedAt;
  /** Words for the card just drawn. They are spoken with the question, which would cut them off. */
  drawn = "";
  /** @type {HalloweenScene | undefined} */
  #scene;
  /** @type {string[]} the moves that may be made at this moment */
  #moves = [];
  /** @type {string | null} */
  #chosen = null;
  #tap = { card: "", at: 0 };
  #announced = "";
  #focusTimer = 0;
  /** @type {Hint | undefined} */
  #hint;

  /**
   * @param {import("../board.js").HalloweenBoard} board
   * @param {(move: string) => void} send
   * @param {() => Promise<Hint>} [ask]
   */
  constructor(board, send, ask) {
    this.board = board;
    this.send = send;
    this.ask = ask;
    // Space, held since before a button got focus, would press that button on coming up.
    this.prompt.addEventListener("keydown", (press) => {
      if (press.repeat && press.key === " ") press.preventDefault();
    });
    this.targets = new Targets(board);
    this.hand = new Hand(board.game, (card, tap) => this.#onTap(card, tap));
    allowDragging(this.hand, {
      lift: (card) => {
        this.choose(card);
        return this.targets.buttons;
      },
      drop: (target, place) => {
        this.droppedAt = target && place;
        target?.click();
      },
      putBack: () => this.choose(null),
    });
  }

  /** @param {HalloweenScene} scene */
  show(scene) {
    const { privacy } = this.board;
    const cards = privacy.view(scene)?.hand ?? [];
    if (String(scene.moves) !== String(this.#scene?.moves)) this.#hint = undefined;
    this.#scene = scene;
    this.#moves = [];
    if (!cards.includes(this.#chosen ?? "")) this.#chosen = null;
    this.hand.options = scene.options;
    this.hand.show(cards, privacy.fresh.get(privacy.holder ?? -1));
    this.board.since.show(privacy.holder, scene.seats);
    this.#draw();
  }

  acceptMoves() {
    this.#moves = this.#scene?.moves ?? [];
    const { title } = this.#draw();
    if (this.#moves.length && title !== this.#announced) {
      if (this.board.classList.contains("covered")) withdrawAnnouncements();
      announce(title);
      this.board.tell(sentences(this.drawn, title));
      this.drawn = "";
      this.hand.scrollIntoView({ block: "nearest" });
      this.#bringIntoSight();
    }
    this.#announced = title;
    // An answer is made by one press, so it gets no focus while a second Enter may be on its way.
    const isAnswer = find(this.prompt, "[data-key=allow], .loot");
    const wait = isAnswer ? pressedAt + DOUBLE_PRESS_MS - performance.now() : 0;
    clearTimeout(this.#focusTimer);
    if (wait > 0) this.#focusTimer = setTimeout(() => this.#focusNextStep(), wait);
    else this.#focusNextStep();
  }

  #focusNextStep() {
    const card = find(this.hand, "button:not(.discard-only)") ?? find(this.hand, "button");
    if (this.#moves.length) guideFocus(this.board, find(this.prompt, ".actions button") ?? card);
  }

  /**
   * Takes no move while events are shown.
   * @param {string} [line] what is happening
   */
  pause(line) {
    this.#moves = [];
    this.#hint = undefined;
    this.#announced = "";
    // The button that has focus is about to go, and focus would fall out of the game with it.
    if (document.activeElement?.matches(".target, .prompt *, halloween-hand *"))
      this.prompt.focus({ preventScroll: true });
    this.targets.show([]);
    this.hand.mark(null, this.#chosen);
    this.board.classList.remove("asking", "covered");
    this.board.dataset.phase = "";
    if (line) this.#showPrompt({ title: line });
    else find(this.prompt, ".buttons")?.remove();
  }

  hideHand() {
    this.#chosen = null;
    this.hand.show([]);
  }

  /** @param {string | null} card */
  choose(card) {
    const before = this.#chosen;
    this.#chosen = card;
    this.droppedAt = undefined;
    sound("tap");
    const { title, detail } = this.#draw();
    const next =
      find(this.board, ".hinted") ??
      find(this.prompt, "[data-key=play]") ??
      find(this.board, ".seat .target") ??
      find(this.prompt, "[data-key=discard]");
    const answer = find(this.prompt, `[data-key="${this.#hint?.move}"]`);
    const focus = card ? next : (answer ?? find(this.hand, `[data-key="${before}"]`));
    focus?.focus({ preventScroll: true });
    if (!card && !this.#hint) return;
    announce([spaced(stopped(title)), detail]);
    if (typeof detail === "string") this.board.tell(sentences(stopped(title), detail));
    this.#bringIntoSight();
  }

  /** With large text the table scrolls. */
  #bringIntoSight() {
    const parts = [this.board.seats.opponentRow, this.prompt];
    for (const part of parts) part.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} card
   * @param {MouseEvent} tap
   */
  #onTap(card, { timeStamp, detail: byPointer }) {
    const isDouble =
      byPointer && card === this.#tap.card && timeStamp - this.#tap.at < DOUBLE_TAP_MS;
    this.#tap = { card: isDouble ? "" : card, at: timeStamp };
    // A card that needs a target, or can only be discarded, just stays up.
    if (isDouble && this.#moves.includes(`play ${card}`)) this.#make(`play ${card}`);
    else this.choose(card === this.#chosen && !isDouble ? null : card);
  }

  #draw() {
    const { board } = this;
    const scene = /** @type {HalloweenScene} */ (this.#scene);
    const moves = this.#moves;
    const decision = { game: board.game, scene, moves, make: this.#make.bind(this) };
    const phase = moves.length ? anyView(scene).phase : null;
    // What can be taken is public, so a thief takes without the device being hidden and passed.
    const covered = phase !== null && phase !== "take" && board.privacy.holder !== scene.actor;
    const playing = phase === "play" && !covered;
    const playable = moves.filter((move) => move.startsWith("play ")).map(cardOf);
    const chosen = this.#chosen;
    this.hand.mark(playing ? playable : null, chosen);
    this.targets.show(playing && chosen ? this.#targetsOf(decision, chosen) : []);
    board.classList.toggle("covered", covered);
    board.classList.toggle("asking", phase !== null);
    board.dataset.phase = phase ?? "";
    const showHand = () => this.#passTo(scene.actor);
    const putBack = () => this.choose(null);
    if (covered) return this.#showPrompt(prompts.passDevice(decision, showHand));
    if (phase === "answer") return this.#showWithAids(decision, prompts.answer(decision));
    if (phase === "take") return this.#showWithAids(decision, prompts.take(decision));
    if (chosen) return this.#showWithAids(decision, prompts.raisedCard(decision, chosen, putBack));
    if (playing) return this.#showWithAids(decision, prompts.yourTurn(decision));
    return this.#showPrompt(prompts.waiting(decision));
  }

  /**
   * Shows a prompt in the hint's words, or, with no hint, with the hint and cover buttons.
   * @param {prompts.Decision} decision
   * @param {prompts.Prompt} prompt
   */
  #showWithAids(decision, prompt) {
    const { game, scene, moves } = decision;
    const { privacy } = this.board;
    const hint = moves.length ? this.#hint : undefined;
    if (hint && this.#chosen === raisedFor(hint)) {
      const told = this.#showPrompt({ ...prompt, ...prompts.hintText(decision, hint) });
      const key = hint.move.startsWith("discard") ? "discard" : hint.move;
      const answer = find(this.prompt, `[data-key="${key}"]`);
      answer?.classList.add("hinted");
      answer?.closest(".actions")?.classList.add("hinting");
      return told;
    }
    const canCover = privacy.shared && privacy.holder !== null;
    const aids = [
      scene.hints && iconButton("bulb", game.t("hint"), this.#askHint, { "data-key": "hint" }),
      canCover && iconButton("cover", game.t("pass.cover"), () => this.#passTo(null)),
    ].filter(Boolean);
    return this.#showPrompt(prompt, moves.length && !this.#chosen ? aids : []);
  }

  /**
   * @param {prompts.Prompt} prompt
   * @param {Child[]} [aids]
   */
  #showPrompt(prompt, aids = []) {
    const { picture, title, detail, actions } = prompt;
    fill(
      this.prompt,
      picture,
      h("div", { class: "words" }, h("b", {}, title), detail && h("p", {}, detail)),
      (actions || aids.length > 0) &&
        h(
          "div",
          { class: "buttons" },
          aids.length > 0 && h("div", { class: "aids" }, aids),
          actions && buttonRow(actions),
        ),
    );
    return prompt;
  }

  /** @param {number | null} holder null covers the hand */
  #passTo(holder) {
    this.board.privacy.holder = holder;
    this.#hint = undefined;
    this.show(/** @type {HalloweenScene} */ (this.#scene));
    this.acceptMoves();
  }

  #askHint = attempt(async () => {
    const moves = this.#moves;
    const hint = await this.ask?.();
    // The table may have moved on meanwhile.
    if (!hint || String(moves) !== String(this.#moves)) return;
    this.#hint = hint;
    this.choose(raisedFor(hint));
  });

  /**
   * @param {prompts.Decision} decision
   * @param {string} card
   * @returns {import("./targets.js").Target[]}
   */
  #targetsOf(decision, card) {
    const { game, scene, moves } = decision;
    const { seats, centre } = this.board;
    const acting = prompts.actsAs(decision, card);
    const isForSlots = /^(candy|zombie)/.test(acting);
    // A card that has a use is discarded only by its button, so that no slip throws it away.
    const hasUse = !prompts.adviceOf(decision)?.useless[card];
    return moves
      .filter((move) => cardOf(move) === card && !(hasUse && move.startsWith("discard")))
      .map((move) => {
        const [verb, , target] = move.split(" ");
        if (target === undefined) {
          const toSlots = verb === "play" && isForSlots;
          const place = toSlots ? seats.panels[scene.actor ?? 0] : centre.pilePlace;
          const label = game.t(toSlots ? "do.on_slots" : `do.${verb}_on_pile`);
          return { place, label, choose: () => this.#make(move), takesAnyDrop: verb === "play" };
        }
        const seat = Number(target);
        const name = game.nameOf(scene.seats[seat]);
        const choose = async () => {
          const cards = anyView(scene).hand_sizes[seat];
          if (acting === "frankenstein" && !(await pickBlindly(game, name, cards))) return;
          const effect = effectOf(game, "apple", scene.options);
          if (seat === scene.actor && !(await warn(game, "apple", effect))) return;
          this.#make(move);
        };
        const label = game.t("do.target", { name });
        const hinted = move === this.#hint?.move;
        return { place: seats.panels[seat], label, choose, hinted, isAimed: true };
      });
  }

  /** @param {string} move */
  async #make(move) {
    const scene = /** @type {HalloweenScene} */ (this.#scene);
    const losing = scene.views[scene.actor ?? ""]?.advice?.losing.includes(move);
    // There is no warning if it is the only move.
    if (losing && this.#moves.length > 1 && !(await warn(this.board.game, "losing"))) return;
    // The table may have moved on while a dialog was open.
    if (!this.#moves.includes(move)) return;
    this.#chosen = null;
    this.#tap.card = ""; // Or the next player's first tap could count as a double tap.
    noteMove();
    this.pause();
    this.send(move);
  }
}

/** @param {string} move */
function cardOf(move) {
  return move.split(" ")[1];
}

/**
 * The card in the hand that a hint is about, if any.
 * @param {Hint} hint
 */
function raisedFor({ move }) {
  return /^(play|discard) /.test(move) ? cardOf(move) : null;
}
