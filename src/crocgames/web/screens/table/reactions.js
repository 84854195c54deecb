// Picture reactions: the button that sends one, and each picture over its player's portrait.

import { isRefusal } from "../../base/refusals.js";
import { art, loadSprites, loadStyles } from "../../dom/art.js";
import { fill, find, h, set } from "../../dom/dom.js";
import { placeBubble } from "../../play/tutorial/placement.js";
import { sound } from "../../sound/sound.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { bareButton, iconButton } from "../../widgets/controls.js";
import { announce, explain, toast } from "../../widgets/notices.js";

/** @type {Reaction["reaction"][]} */
const PICTURES = ["laugh", "wow", "cry", "angry", "love", "clap"];
/** These are acted out by the sender's own portrait, with the paws and hearts drawn over it. */
const GESTURES = ["wave", "kiss", "hooray"];
/** By the clock and not by the game's speed, since nothing waits for it. The style sheet agrees. */
const SHOWN_MS = 2600;
/** What a player must see to make a move. */
const KEPT_CLEAR = ".prompt, [data-kept-clear]";
const GAP_PIXELS = 8;
/** Clear of the spot where a second tap on the button would fall. */
const TRAY_GAP_PIXELS = 28;

/** @type {Promise<unknown> | undefined} */
let files;

/**
 * @param {Game} game
 * @param {() => Snapshot} latest
 * @param {(seat: number) => Element | null | undefined} portraitOf
 */
export async function loadReactions(game, latest, portraitOf) {
  files ??= Promise.all([
    loadSprites("web/art/reactions.svg"),
    loadStyles("web/styles/reactions.css"),
  ]);
  files.catch(() => (files = undefined));
  await files;
  return new Reactions(game, latest, portraitOf);
}

export class Reactions extends HTMLElement {
  #button = iconButton("smile", t("react"), () => this.#setOpen(!this.#tray.isConnected), {
    "aria-expanded": false,
  });
  #tray = h("div", { class: "reaction-tray", role: "group", "aria-label": t("react") });
  #closing = new AbortController();

  /**
   * @param {Game} game
   * @param {() => Snapshot} latest
   * @param {(seat: number) => Element | null | undefined} portraitOf
   */
  constructor(game, latest, portraitOf) {
    super();
    this.game = game;
    this.latest = latest;
    this.portraitOf = portraitOf;
    this.classList.toggle("for-children", game.isForSmallChildren);
  }

  disconnectedCallback() {
    this.#closing.abort();
  }

  /** @param {Element | null | undefined} dock where the button belongs now, if anywhere */
  offerIn(dock) {
    if ((dock ?? null) === this.#button.parentElement) return;
    this.#setOpen(false);
    if (dock) dock.append(this.#button);
    else this.#button.remove();
  }

  /** @param {Reaction} reaction @returns {boolean} whether it is in sight */
  show({ reaction, player }) {
    const { seats } = this.latest();
    const seat = seats.findIndex((each) => each.player === player);
    const box = this.portraitOf(seat)?.getBoundingClientRect();
    if (!box?.width || document.hidden) return false;
    const picture = h(
      "div",
      { class: "reaction", "data-seat": seat },
      this.#draw(reaction, seats[seat]),
    );
    find(this, `[data-seat="${seat}"]`)?.remove();
    this.append(set(picture, { "--portrait": `${Math.min(box.width, box.height)}px` }));
    // The bubble's point is its lower left corner, and the face should still be seen.
    const x = box.left + (Math.min(box.width, box.height * 4) + picture.offsetWidth) / 2;
    // In the children's game it hangs down instead, away from the cards.
    const down = this.game.isForSmallChildren ? picture.offsetHeight : box.height * 0.35;
    const size = { width: picture.offsetWidth, height: picture.offsetHeight };
    const wanted = { ...size, left: x - size.width / 2, top: box.top + down - size.height };
    const avoided = [...document.querySelectorAll(KEPT_CLEAR)]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width, height }) => width && height);
    const { left, top } = placeBubble(size, screenBox(), avoided, wanted);
    Object.assign(picture.style, { left: `${left}px`, top: `${top}px` });
    setTimeout(() => picture.remove(), SHOWN_MS);
    sound("pop");
    announce(
      t("labelled", { label: this.game.nameOf(seats[seat]), value: t(`react.${reaction}`) }),
    );
    return true;
  }

  /**
   * @param {Reaction["reaction"]} picture
   * @param {Seat} sender
   */
  #draw(picture, { avatar }) {
    const drawn = art(`reaction-${picture}`);
    if (!GESTURES.includes(picture)) return drawn;
    const look = { class: "gesture", "data-gesture": picture, "--hue": this.game.colour(avatar) };
    return h("span", look, this.game.portrait(avatar, picture !== "wave"), drawn);
  }

  /** A device that is passed round is in the hands of whoever must move. */
  #sender() {
    const { seats, yours, actor } = this.latest();
    return seats[yours.find((seat) => seat === actor) ?? yours[0]];
  }

  /** @param {Reaction["reaction"]} picture */
  #offer(picture) {
    const label = t(`react.${picture}`);
    const named = { "aria-label": label, title: label, "data-key": `react-${picture}` };
    const onclick = () => this.#send(picture);
    return bareButton({ onclick, ...named }, this.#draw(picture, this.#sender()));
  }

  /** @param {boolean} open */
  #setOpen(open) {
    const tray = this.#tray;
    this.#closing.abort();
    set(this.#button, { "aria-expanded": open });
    if (tray.contains(document.activeElement)) this.#button.focus({ preventScroll: true });
    if (!open) return tray.remove();
    const pictures = this.game.reactions ?? PICTURES;
    this.append(fill(tray, pictures.map(this.#offer, this)));
    const { left, width, top, bottom } = this.#button.getBoundingClientRect();
    const height = tray.offsetHeight + TRAY_GAP_PIXELS;
    place(tray, left + width / 2, top > height ? top - TRAY_GAP_PIXELS : bottom + height);
    find(tray, "button")?.focus({ preventScroll: true });

    this.#closing = new AbortController();
    const options = { signal: this.#closing.signal, capture: true };
    const close = () => this.#setOpen(false);
    /** @param {Event} event */
    const closeIfElsewhere = ({ target }) => {
      if (![tray, this.#button].some((own) => target instanceof Node && own.contains(target)))
        close();
    };
    addEventListener("pointerdown", closeIfElsewhere, options);
    addEventListener("focusin", closeIfElsewhere, options);
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), options);
    addEventListener("resize", close, options);
  }

  /** @param {Reaction["reaction"]} picture */
  #send(picture) {
    this.#setOpen(false);
    // The board moves focus on to the next decision only from a place that nobody chose.
    if (!document.body.classList.contains("by-keyboard")) this.#button.blur();
    api
      .react(this.latest().id, { player: this.#sender().player, picture })
      .catch((error) => toast(isRefusal(error, "too_many") ? t("react.wait") : explain(error)));
  }
}

function screenBox() {
  const [width, height] = [innerWidth, innerHeight].map((side) => side - 2 * GAP_PIXELS);
  return { left: GAP_PIXELS, top: GAP_PIXELS, width, height };
}

/**
 * Puts the middle of an element's lower edge at a point, or as near as the screen allows.
 * @param {HTMLElement} element
 * @param {number} x
 * @param {number} y
 */
function place(element, x, y) {
  const { offsetWidth: width, offsetHeight: height } = element;
  /** @type {(start: number, room: number) => string} */
  const within = (start, room) => `${Math.max(GAP_PIXELS, Math.min(start, room - GAP_PIXELS))}px`;
  element.style.left = within(x - width / 2, innerWidth - width);
  element.style.top = within(y - height, innerHeight - height);
}

customElements.define("table-reactions", Reactions);
