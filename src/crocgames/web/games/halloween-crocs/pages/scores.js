// A score pad for a tournament with real cards.

import { icon } from "../../../dom/art.js";
import { fill, find, h } from "../../../dom/dom.js";
import { confetti } from "../../../dom/motion.js";
import { scoreboard } from "../../../play/scoreboard.js";
import { toolbar } from "../../../play/toolbar.js";
import { sound } from "../../../sound/sound.js";
import { localValue } from "../../../storage/local-value.js";
import { listed, t } from "../../../text/text.js";
import { button } from "../../../widgets/controls.js";
import { announce, toast } from "../../../widgets/notices.js";
import { go } from "../../../widgets/router.js";
import { picture, score, slots } from "../cards.js";
import { addUp, changeOf, countUp, starter, undone, withNewTournament } from "./score-pad.js";
import { padSetup } from "./score-pad-setup.js";

/** @typedef {import("./score-pad.js").Pad} Pad */

const CARDS = ["candy1", "candy2", "candy3", "candy4", "apple"];

/** @type {Pad} */
const BLANK = {
  players: [0, 1].map((avatar) => ({ name: "", avatar })),
  plan: { rounds: 3 },
  options: { slots: 5, apple_penalty: "all" },
  steps: [],
  isSetUp: false,
};
const stored = localValue("crocgames.score-pad", BLANK);

/** @param {Game} game */
export default async function scoresPage(game) {
  return new ScoresPage(game);
}

class ScoresPage extends HTMLElement {
  #body = h("div", { class: "pad" });
  #buttons = h("div", { class: "actions" });
  #hasWarned = false;

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    this.className = "page";
    const how = { leave: () => go(""), game, options: () => stored.read().options };
    fill(this, toolbar(game.t("page.scores"), how), this.#body, this.#buttons);
    this.#draw();
  }

  connectedCallback() {
    addEventListener("storage", this.#followOtherTab);
  }

  disconnectedCallback() {
    removeEventListener("storage", this.#followOtherTab);
  }

  #followOtherTab = (/** @type {StorageEvent} */ { key }) => {
    if (key?.endsWith("score-pad")) this.#draw();
  };

  #save = (/** @type {Partial<Pad>} */ changes) => {
    if (stored.write({ ...stored.read(), ...changes }) || this.#hasWarned) return;
    this.#hasWarned = true;
    toast(this.game.t("pad.unsaved"));
  };

  /** @param {Partial<Pad>} changes */
  #change(changes) {
    this.#save(changes);
    sound("tap");
    this.#draw();
  }

  /** @param {Pad["steps"][number]} step */
  #add(step) {
    this.#change({ steps: [...stored.read().steps, step] });
  }

  #draw() {
    const pad = stored.read();
    const [body, buttons] = pad.isSetUp ? this.#scoring(pad) : this.#settingUp();
    fill(this.#body, body);
    fill(this.#buttons, buttons);
    const hasBoth = find(this, ".scoreboard") && find(this, ".pad-round");
    this.#body.classList.toggle("with-standings", Boolean(hasBoth));
  }

  #settingUp() {
    const start = () => {
      const wrong = find(this, "input[aria-invalid=true]");
      if (wrong) return wrong.focus();
      this.#change({ isSetUp: true });
      this.#body.scrollTop = 0;
    };
    const look = { class: "primary large", "data-key": "start" };
    return [
      padSetup(this.game, stored.read, this.#save),
      button("check", this.game.t("pad.start"), start, look),
    ];
  }

  /** @param {Pad} pad */
  #scoring(pad) {
    const { game } = this;
    const { players, steps } = pad;
    const { standings, slots: held } = addUp(pad, this.game.longest_tournament.rounds);
    const played = standings.scores.length;
    const main = { class: "primary large", "data-key": "finish" };
    const startAfresh = () => this.#change(withNewTournament(pad));
    const undo = () => {
      // Unlike a card that goes, this may not show.
      if (changeOf(steps.at(-1))) toast(game.t("pad.undone"), "news");
      this.#change(undone(pad));
    };
    const isBlank = held.every((cards) => cards.length === 0);
    const round =
      !standings.over &&
      h(
        "section",
        { class: "panel pad-round" },
        h("h2", {}, t("round", { number: played + 1 })),
        h("p", { class: "aside" }, game.t("pad.how", { name: game.nameOf(players[starter(pad)]) })),
        h(
          "ol",
          {},
          players.map((player, seat) => this.#row(pad, player, held[seat])),
        ),
      );
    const body = [
      played > 0 &&
        h(
          "section",
          { class: "panel" },
          h("h2", { tabindex: -1 }, this.#headline(pad, standings)),
          scoreboard(game, players, standings, false),
        ),
      round,
      h(
        "div",
        { class: "actions" },
        button("person", game.t("pad.change"), () => this.#change({ isSetUp: false }), {
          "data-key": "change",
        }),
        played > 0 &&
          !standings.over &&
          button("again", game.t("pad.new"), startAfresh, { "data-key": "new" }),
      ),
    ];
    const buttons = [
      button("undo", game.t("pad.undo"), undo, { "data-key": "undo", disabled: !steps.length }),
      standings.over
        ? button("again", game.t("pad.new"), startAfresh, { ...main, "data-key": "new" })
        : button("check", game.t("pad.finish"), () => this.#finishRound(), {
            ...main,
            disabled: isBlank,
          }),
    ];
    return [body, buttons];
  }

  /**
   * @param {Pad} pad
   * @param {Standings} standings
   */
  #headline({ players }, { winners, over }) {
    if (!over) return t("standings");
    const names = listed(winners.map((seat) => this.game.nameOf(players[seat])));
    return t("result.tournament", { names, count: winners.length });
  }

  #finishRound() {
    this.#add("end");
    // The button that had the focus is now disabled, or gone.
    find(this.#body, "h2")?.focus();
    this.#body.scrollTop = 0;
    const pad = stored.read();
    const { standings } = addUp(pad, this.game.longest_tournament.rounds);
    announce(this.#headline(pad, standings));
    sound(standings.over ? "fanfare" : "good");
    if (standings.over) confetti();
  }

  /**
   * @param {Pad} pad
   * @param {Pad["players"][number]} player
   * @param {string[]} cards
   */
  #row({ options }, player, cards) {
    const { game } = this;
    const name = game.nameOf(player);
    const { points, score: counted } = countUp(cards, options);
    /** @type {(card: string, label: string, isIdle: boolean, content: Child) => Element} */
    const key = (card, label, isIdle, content) =>
      h(
        "button",
        {
          type: "button",
          class: "pad-key",
          "aria-label": label,
          "aria-disabled": isIdle,
          "data-key": `${player.avatar}-${card}`,
          onclick: () => isIdle || this.#add([player.avatar, card]),
        },
        content,
      );
    const isFull = cards.length >= options.slots;
    return h(
      "li",
      {},
      h(
        "div",
        { class: "line" },
        game.portrait(player.avatar),
        h("bdi", { class: "pad-name" }, name),
        slots(game, cards, Math.max(options.slots, cards.length)),
        score(game, { points: [points], scores: [counted], slots: [cards] }, 0),
      ),
      h(
        "div",
        { class: "pad-keys", role: "group", "aria-label": name },
        CARDS.map((card) => key(card, game.t(`card.${card}`), isFull, picture(card))),
        key("erase", game.t("pad.erase"), cards.length === 0, icon("erase")),
      ),
    );
  }
}

customElements.define("halloween-scores", ScoresPage);
