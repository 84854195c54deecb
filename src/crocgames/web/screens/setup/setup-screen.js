// Set-up: who plays, who starts, and with which options.

import { knownServer } from "../../base/site.js";
import { icon } from "../../dom/art.js";
import { fill, find, h, range } from "../../dom/dom.js";
import { loadGame } from "../../play/game-loader.js";
import { botNames } from "../../play/seats.js";
import { canInvite, latestSetup, openTable, saveSetup } from "../../play/table-setup.js";
import { toolbar } from "../../play/toolbar.js";
import { sound } from "../../sound/sound.js";
import { t } from "../../text/text.js";
import {
  button,
  buttonRow,
  iconButton,
  menu,
  nameField,
  reportValidity,
  tile,
} from "../../widgets/controls.js";
import { attempt } from "../../widgets/notices.js";
import { hasManyPortraits, portraitButton, portraitTiles } from "../../widgets/portrait-picker.js";
import { replaceAddress } from "../../widgets/router.js";
import { GameOptions } from "./game-options.js";
import { StallWarning } from "./stall-warning.js";

/** @typedef {import("../../play/table-setup.js").Seated} Player */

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
  #players = h("section", { class: "panel" });

  /**
   * @param {Game} game
   * @param {string} [linkedRules]
   */
  constructor(game, linkedRules) {
    super();
    this.linkedRules = linkedRules;
    this.game = game;
    this.setup = latestSetup(game);
    Object.assign(this.dataset, { game: game.name, title: game.title });
    this.className = "page with-footer";
    const gameOptions = new GameOptions(game, this.setup, () => this.#save());
    this.stallWarning = new StallWarning(game, (options) => gameOptions.change(options));
    this.ruleSets = gameOptions.ruleSets;
    const open = attempt(async (/** @type {boolean} */ withGuests) => {
      if (!reportValidity(gameOptions) || (await this.stallWarning.isNews())) return;
      if (this.isConnected) await openTable(game, this.setup, withGuests);
    });
    fill(
      this,
      toolbar(game.title, { game, options: () => this.setup.options }),
      h("div", { class: "column choices" }, this.#players, gameOptions),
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

  /** @param {() => void} change */
  #edit(change) {
    change();
    sound("tap");
    this.#save();
    this.#draw();
  }

  #save() {
    saveSetup(this.game, this.setup);
    this.stallWarning.check(this.setup.players.length, this.setup.options);
  }

  #draw() {
    const { players } = this.setup;
    fill(
      this.#players,
      h("h2", {}, t("setup.who")),
      h(
        "ol",
        { class: "players" },
        players.map((player, index) => this.#row(player, index)),
      ),
      players.length < this.game.players.most &&
        buttonRow(
          button("person", t("setup.add_person"), () => this.#add(null), {
            "data-key": "add-person",
          }),
          button("robot", t("setup.add_bot"), () => this.#add(this.game.defaultLevel), {
            "data-key": "add-bot",
          }),
        ),
      this.game.has_helper && h("p", { class: "line aside" }, icon("bulb"), t("helper.explained")),
    );
    if (document.activeElement === document.body)
      find(this, ".players li:last-child input")?.focus();
  }

  /** @param {string | null} level */
  #add(level) {
    const { players } = this.setup;
    const free = range(this.game.players.most).filter((n) => players.every((p) => p.avatar !== n));
    this.#edit(() => {
      // Whoever adds a bot wants the one that is there already, too.
      if (level) for (const player of players) delete player.unasked;
      players.push({ name: "", avatar: free[0], level });
    });
  }

  /** @param {number} index */
  #remove(index) {
    const { players, first } = this.setup;
    this.#edit(() => {
      players.splice(index, 1);
      this.setup.first = first === index ? 0 : first - Number(first > index);
    });
  }

  /**
   * @param {Player} player
   * @param {number} index
   */
  #row(player, index) {
    const { game, setup } = this;
    const number = index + 1;
    // Editing the default bot counts as choosing it, so it stays when guests are invited.
    const adopt = () => delete player.unasked;
    const rename = (/** @type {string} */ name) => {
      player.name = name;
      adopt();
      saveSetup(game, setup);
    };
    const first = {
      value: index,
      label: t("labelled", { label: t("setup.player", { number }), value: game.t("first") }),
      content: [icon(game.isForSmallChildren ? "baby" : "star"), game.t("first")],
    };
    return h(
      "li",
      { class: "player", oninput: adopt },
      h(
        "div",
        { class: "line" },
        !game.choosableAvatars && game.portrait(player.avatar),
        hasManyPortraits(game) && this.#avatars(player, index),
        nameField(t("setup.name", { number }), player.name, rename, {
          placeholder: game.nameOf({ name: "", avatar: player.avatar }),
        }),
        setup.players.length > game.players.least &&
          iconButton("close", t("setup.remove", { number }), () => this.#remove(index), {
            "data-key": `remove-${player.avatar}`,
          }),
      ),
      game.choosableAvatars > 0 && !hasManyPortraits(game) && this.#avatars(player, index),
      h(
        "div",
        { class: "line" },
        this.#kind(player, index),
        tile("first", first, setup.first === index, () => this.#edit(() => (setup.first = index))),
        game.has_helper && !player.level && this.#helper(player, number),
      ),
    );
  }

  /**
   * @param {Player} player
   * @param {number} number
   */
  #helper(player, number) {
    const label = t("labelled", { label: t("setup.player", { number }), value: t("helper") });
    const flip = () => this.#edit(() => (player.helper = !player.helper));
    return iconButton("bulb", label, flip, {
      "aria-pressed": Boolean(player.helper),
      "data-key": `helper-${number}`,
    });
  }

  /**
   * @param {Player} player
   * @param {number} index
   */
  #avatars(player, index) {
    const swap = (/** @type {number} */ avatar) => {
      const owner = this.setup.players.find((other) => other.avatar === avatar);
      if (owner) owner.avatar = player.avatar;
      player.avatar = avatar;
    };
    const label = t("setup.portrait", { number: index + 1 });
    const choose = (/** @type {number} */ avatar) => this.#edit(() => swap(avatar));
    const how = { group: `avatar-${index}`, label, current: player.avatar };
    if (!hasManyPortraits(this.game)) return portraitTiles(this.game, how, choose);
    const taken = this.setup.players
      .filter((other) => other !== player)
      .map(({ avatar }) => avatar);
    return portraitButton(this.game, { ...how, taken }, choose);
  }

  /**
   * @param {Player} player
   * @param {number} index
   */
  #kind(player, index) {
    const choices = { "": t("setup.person"), ...botNames(this.game) };
    const label = t("setup.kind", { number: index + 1 });
    const choose = (/** @type {string} */ level) =>
      this.#edit(() => (player.level = level || null));
    return h(
      "span",
      { class: "line kind" },
      icon(player.level ? "robot" : "person"),
      menu(label, choices, player.level ?? "", choose),
    );
  }
}

customElements.define("setup-screen", SetupScreen);
