// Set-up: who plays, who starts, and with which options.

import { knownServer } from "../../base/site.js";
import { currentPlayer, players, rememberSeated } from "../../device/players.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { loadGame } from "../../play/game-loader.js";
import { askWhoSits, unseated } from "../../play/seat-choices.js";
import { seatFor, spareAvatar, withOwnPortraits } from "../../play/seating.js";
import { botNames, seatMark } from "../../play/seats.js";
import {
  canInvite,
  forFirstGame,
  latestSetup,
  openTable,
  saveSetup,
} from "../../play/table-setup.js";
import { toolbar } from "../../play/toolbar.js";
import { sound } from "../../sound/sound.js";
import { isNewTo } from "../../storage/preferences.js";
import { t } from "../../text/text.js";
import { button, reportValidity } from "../../widgets/controls.js";
import { announce, attempt } from "../../widgets/notices.js";
import { replaceAddress } from "../../widgets/router.js";
import { SeatingTable } from "../../widgets/seating-table.js";
import { GameOptions } from "./game-options.js";
import { editSeat } from "./seat-dialog.js";
import { StallWarning } from "./stall-warning.js";

/**
 * @param {string} name
 * @param {string} [rules] the end of a link that carries a set of house rules
 */
export default async function setupScreen(name, rules) {
  return new SetupScreen(await loadGame(name), rules);
}

/**
 * An app that was built with a server's address sends its guests there.
 * @param {Game} game
 * @param {() => void} invite
 */
function invitingButton(game, invite) {
  const attributes = { "data-key": "invite-others" };
  if (!knownServer && canInvite()) return button("link", t("setup.invite"), invite, attributes);
  const link = { class: "button", href: `${knownServer}new/${game.name}`, ...attributes };
  return knownServer && h("a", link, icon("link"), t("setup.invite"));
}

class SetupScreen extends HTMLElement {
  #table;

  /**
   * @param {Game} game
   * @param {string} [linkedRules]
   */
  constructor(game, linkedRules) {
    super();
    this.linkedRules = linkedRules;
    this.game = game;
    this.setup = isNewTo(game) ? forFirstGame(game, latestSetup(game)) : latestSetup(game);
    Object.assign(this.dataset, { game: game.name, title: game.title });
    this.className = "page with-footer";
    this.#table = new SeatingTable(game);
    const seating = h(
      "section",
      { class: "panel" },
      h("h2", {}, t("setup.who")),
      this.#table,
      h("p", { class: "aside" }, t("setup.tap_a_seat")),
    );
    const gameOptions = new GameOptions(game, this.setup, () => this.#save());
    this.stallWarning = new StallWarning(game, (options) => gameOptions.change(options));
    this.ruleSets = gameOptions.ruleSets;
    const open = attempt(async (/** @type {boolean} */ withGuests) => {
      if (!reportValidity(gameOptions) || (await this.stallWarning.isNews())) return;
      if (!this.isConnected) return;
      // So that the remembered seats follow the players who are made now.
      this.setup.players = rememberSeated(game, this.setup.players);
      this.#save();
      await openTable(game, this.setup, withGuests);
    });
    fill(
      this,
      toolbar(game.title, { game, options: () => this.setup.options }),
      h("div", { class: "column choices" }, seating, gameOptions),
      this.stallWarning,
      h(
        "div",
        { class: "actions start" },
        button("play", t("play"), () => open(false), {
          class: "primary large",
          "data-key": "start",
        }),
        invitingButton(game, () => open(true)),
      ),
    );
    this.#draw();
    this.stallWarning.check(this.setup.players.length, this.setup.options);
  }

  async connectedCallback() {
    if (!this.linkedRules) return;
    await this.ruleSets.offer(this.linkedRules);
    // Or a reload would ask again.
    if (this.isConnected) replaceAddress(`new/${this.game.name}`);
  }

  #save() {
    saveSetup(this.game, this.setup);
    this.stallWarning.check(this.setup.players.length, this.setup.options);
  }

  #draw() {
    const { game, setup } = this;
    const you = currentPlayer().id;
    const places = setup.players.map((seat, index) => ({
      id: seat.avatar,
      avatar: seat.avatar,
      name: game.nameOf(seat),
      mark: seatMark({ ...seat, player: index, kind: seat.level ? "bot" : "person" }),
      notes: [seat.level && botNames(game)[seat.level], seat.helper && t("seat.helper")],
      isYou: seat.profile === you,
      starts: index === setup.first,
      open: () => this.#tap(index),
    }));
    const hasRoom = places.length < game.players.most;
    this.#table.show(places, hasRoom ? () => this.#tap(places.length) : undefined);
  }

  #tap = attempt((/** @type {number} */ index) =>
    this.setup.players[index] ? this.#edit(index) : this.#give(index),
  );

  #changed() {
    this.#save();
    this.#draw();
  }

  /** Asks who sits in a seat, which may be the free one. @param {number} index */
  async #give(index) {
    const { game, setup } = this;
    const choice = await askWhoSits(game, unseated(setup.players), true);
    if (!choice) return;
    const { player, level = null } = choice;
    const taken = setup.players.filter((_, at) => at !== index).map(({ avatar }) => avatar);
    const avatar = spareAvatar(game, players(), taken);
    const isNew = !player && !level;
    const before = setup.players.map((seat) => ({ ...seat }));
    // Whoever adds a bot wants the one that is there already, too.
    if (level) for (const seat of setup.players) delete seat.unasked;
    setup.players[index] = player
      ? seatFor(game, player, taken)
      : { name: "", avatar, level, isNew };
    setup.players = withOwnPortraits(game, players(), setup.players);
    sound("pop");
    this.#draw();
    if (isNew) return this.#edit(index, before);
    this.#save();
    announce(t("waiting.arrived", { name: game.nameOf(setup.players[index]) }));
  }

  /**
   * @param {number} index
   * @param {TableSetup["players"]} [before] the seats before someone new took this one
   * @returns {Promise<void>}
   */
  async #edit(index, before) {
    const { setup } = this;
    const { seat, action, isUntouched } = await editSeat(this.game, setup, index, Boolean(before));
    const isAbandoned = action === "replace" || (!action && isUntouched);
    if (before && isAbandoned) setup.players = before;
    else this.#apply(index, seat, action);
    this.#changed();
    if (action === "replace") await this.#give(index);
  }

  /** @type {(index: number, seat: TableSetup["players"][0], action: string) => void} */
  #apply(index, seat, action) {
    const { setup } = this;
    const seats = setup.players;
    const owner = seats.find(({ avatar }) => avatar === seat.avatar);
    if (owner) owner.avatar = seats[index].avatar;
    seats[index] = seat;
    const starter = action === "first" ? seat : seats[setup.first];
    if (action === "first") delete seat.unasked;
    if (action === "earlier") seats.splice(index - 1, 0, ...seats.splice(index, 1));
    if (action === "remove") seats.splice(index, 1);
    setup.first = Math.max(seats.indexOf(starter), 0);
  }
}

customElements.define("setup-screen", SetupScreen);
