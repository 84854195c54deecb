// A seat's name, portrait and helper, and which of this device's players that makes it.

import { players, playerWith, savePlayer } from "../device/players.js";
import { fill, h } from "../dom/dom.js";
import { sound } from "../sound/sound.js";
import { t } from "../text/text.js";
import { button, nameField, toggle } from "../widgets/controls.js";
import { watchGates } from "../widgets/grown-ups-gate.js";
import { portraitButton, portraitTiles } from "../widgets/portrait-picker.js";
import { unseated } from "./seat-choices.js";
import { seatFor, spareAvatar, whoIsMeant } from "./seating.js";

/**
 * @typedef {import("./table-setup.js").Seated} Seated
 * @typedef {{avatar?: number, by?: string, helper?: boolean, isSame?: boolean}} Choices
 *   `by` is the ID of the player who chose the portrait
 */

/** Its parts are for the caller to lay out. No player is changed until `keep` is called. */
export class PersonFields {
  portraits = h("div");
  /** Asks whether a typed name is another person's. */
  question = h("div", { class: "whose-name optional", "aria-live": "polite" });
  helper = h("div", { class: "optional" });
  /** @type {Choices} */
  #chosen = {};
  /** What each part shows, so that none is redrawn under a finger. */
  #drawn = new Map();
  #before;

  /**
   * @param {Game} game
   * @param {Seated} seat
   * @param {object} how
   * @param {string} how.nameLabel
   * @param {string} how.portraitLabel
   * @param {() => {avatar: number, profile?: string}[]} how.others the other seats
   * @param {boolean} [how.maySwap] whether another seat's portrait may be chosen
   * @param {boolean} [how.isCompact] with one button for all the portraits
   */
  constructor(game, seat, how) {
    watchGates();
    this.game = game;
    this.how = how;
    this.#before = seat;
    this.name = nameField(how.nameLabel, seat.name, () => this.draw(), {
      placeholder: how.nameLabel,
      enterkeyhint: "done",
      "data-key": "name",
    });
  }

  /** Starts again, with someone else. @param {Seated} seat */
  reset(seat) {
    this.#before = seat;
    this.#chosen = {};
    this.name.value = seat.name;
    this.draw();
  }

  #meant() {
    const sitting = playerWith(this.#before.profile);
    const free = unseated(this.how.others());
    return {
      sitting,
      ...whoIsMeant(this.game, free, sitting, this.name.value, this.#chosen.isSame),
    };
  }

  #taken() {
    return this.how.others().map(({ avatar }) => avatar);
  }

  /** @returns {Seated} */
  seat() {
    const { game } = this;
    const { sitting, player } = this.#meant();
    const taken = this.#taken();
    const spare = spareAvatar(game, players(), taken);
    const newcomer = player ? seatFor(game, player, taken) : { avatar: spare, helper: false };
    const usual = player?.id === sitting?.id ? this.#before : newcomer;
    const { avatar: chosen } = this.#chosen;
    // A portrait that has to be earned does not pass to someone else.
    const mayWear = (chosen ?? 0) < game.choosableAvatars || this.#chosen.by === player?.id;
    const wishes = [mayWear ? chosen : undefined, usual.avatar];
    const isFree = (/** @type {number | undefined} */ avatar) =>
      avatar !== undefined && (this.how.maySwap || !taken.includes(avatar));
    return {
      name: this.name.value.trim(),
      avatar: wishes.find(isFree) ?? spare,
      level: null,
      helper: game.has_helper && Boolean(this.#chosen.helper ?? usual.helper),
      ...(player ? { profile: player.id } : { isNew: true }),
    };
  }

  /** Remembers for the player what was chosen here, and returns her seat. */
  keep() {
    const seat = this.seat();
    const { sitting, player } = this.#meant();
    if (!player) return seat;
    const isRenamed = player.name && player.id === sitting?.id;
    const portrait = this.#chosen.avatar === seat.avatar && { [this.game.name]: seat.avatar };
    savePlayer(player, {
      // A first name is kept only once she plays, so that until then it can be typed again.
      name: isRenamed ? seat.name : player.name,
      avatars: { ...player.avatars, ...portrait },
      helper: this.#chosen.helper ?? player.helper,
    });
    return seat;
  }

  draw() {
    const { game, how } = this;
    const { avatar, helper = false } = this.seat();
    const { sitting, player, isInDoubt } = this.#meant();
    const taken = how.maySwap ? [] : this.#taken();
    const picker = how.isCompact ? portraitButton : portraitTiles;
    const choice = { group: "avatar", label: how.portraitLabel, current: avatar, taken, player };
    this.#fill(this.portraits, [avatar, taken, player?.id], () =>
      picker(game, choice, (chosen) => this.#choose({ avatar: chosen, by: player?.id })),
    );
    this.#fill(this.helper, helper, () => {
      const flip = (/** @type {boolean} */ on) => this.#choose({ helper: on });
      return game.has_helper && toggle(t("helper"), helper, flip);
    });
    /** @type {(key: string, isSame: boolean) => HTMLElement} */
    const answer = (key, isSame) =>
      button(null, t(key), () => this.#choose({ isSame }), {
        "aria-pressed": isSame === Boolean(player),
        "data-key": key,
        "data-gate": isSame && Boolean(sitting?.name),
      });
    this.#fill(
      this.question,
      [isInDoubt, player?.id],
      () =>
        isInDoubt && [
          h("div", { class: "actions" }, answer("seat.new", false), answer("seat.same", true)),
          h("p", { class: "aside" }, t(player ? "seat.same.means" : "seat.new.means")),
        ],
    );
  }

  /** @type {(part: HTMLElement, state: unknown, content: () => Child) => void} */
  #fill(part, state, content) {
    const drawn = JSON.stringify(state);
    if (this.#drawn.get(part) !== drawn) fill(part, content());
    this.#drawn.set(part, drawn);
  }

  /** @param {Choices} choice */
  #choose(choice) {
    Object.assign(this.#chosen, choice);
    sound("tap");
    this.draw();
  }
}
