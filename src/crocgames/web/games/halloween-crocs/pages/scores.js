// A score pad for a tournament with real cards.

import { icon } from "../../../dom/art.js";
import { fill, find, h } from "../../../dom/dom.js";
import { confetti } from "../../../dom/motion.js";
import { editionsAt } from "../../../play/rules/editions.js";
import { scoreboard } from "../../../play/scoreboard.js";
import { toolbar } from "../../../play/toolbar.js";
import { sound } from "../../../sound/sound.js";
import { localValue } from "../../../storage/local-value.js";
import { aboutNames, t } from "../../../text/text.js";
import { bareButton, button, buttonRow } from "../../../widgets/controls.js";
import { announce, toast } from "../../../widgets/notices.js";
import { picture, score, slots } from "../cards.js";
import { addUp, changeOf, countUp, starter, undone, withNewTournament } from "./score-pad.js";
import { padSetup } from "./score-pad-setup.js";

const CARDS = ["candy1", "candy2", "candy3", "candy4", "apple"];

/**
 * It counts as the printed cards do.
 * @param {Game} game
 * @returns {Pad}
 */
function blankPad(game) {
  const { slots, apple_penalty } = editionsAt(game).edition.options;
  return {
    players: [0, 1].map((avatar) => ({ name: "", avatar })),
    plan: { rounds: 3 },
    options: { slots, apple_penalty },
    steps: [],
    isSetUp: false,
  };
}

/** @param {Game} game */
export default async function scoresPage(game) {
  const stored = localValue("crocgames.score-pad", blankPad(game));
  const panels = h("div", { class: "column pad" });
  const footer = buttonRow();
  const bar = toolbar(game.t("page.scores"), { game, options: () => stored.read().options });
  const page = h("halloween-scores", { class: "page with-footer" }, bar, panels, footer);
  const tally = (/** @type {Pad} */ pad) => addUp(pad, game.longest_tournament.rounds);
  let hasWarned = false;

  const save = (/** @type {Partial<Pad>} */ changes) => {
    if (stored.write({ ...stored.read(), ...changes }) || hasWarned) return;
    hasWarned = true;
    toast(game.t("pad.unsaved"));
  };

  /** @param {Partial<Pad>} changes */
  function change(changes) {
    save(changes);
    sound("tap");
    draw();
  }

  /** @param {Pad["steps"][number]} step */
  function add(step) {
    change({ steps: [...stored.read().steps, step] });
  }

  function draw() {
    const pad = stored.read();
    const [body, buttons] = pad.isSetUp ? scoring(pad) : settingUp();
    fill(panels, body);
    fill(footer, buttons);
    const hasBoth = find(page, ".scoreboard") && find(page, ".pad-round");
    panels.classList.toggle("with-standings", Boolean(hasBoth));
  }

  function settingUp() {
    const start = () => {
      const wrong = find(page, "input[aria-invalid=true]");
      if (wrong) return wrong.focus();
      change({ isSetUp: true });
      panels.scrollTop = 0;
    };
    const look = { class: "primary large", "data-key": "start" };
    return [padSetup(game, stored.read, save), button("check", game.t("pad.start"), start, look)];
  }

  /** @param {Pad} pad */
  function scoring(pad) {
    const { players, steps } = pad;
    const { standings, slots: held } = tally(pad);
    const played = standings.scores.length;
    const main = { class: "primary large", "data-key": "finish" };
    const newTournament = (look = {}) =>
      button("again", game.t("pad.new"), () => change(withNewTournament(pad)), {
        ...look,
        "data-key": "new",
      });
    const undo = () => {
      // An undone change of the set-up may not be visible, so it is announced.
      if (changeOf(steps.at(-1))) toast(game.t("pad.undone"), "news");
      change(undone(pad));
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
          players.map((player, seat) => row(pad, player, held[seat])),
        ),
      );
    const body = [
      played > 0 &&
        h(
          "section",
          { class: "panel" },
          h("h2", { tabindex: -1 }, headline(pad, standings)),
          scoreboard(game, players, standings, false),
        ),
      round,
      buttonRow(
        button("person", game.t("pad.change"), () => change({ isSetUp: false }), {
          "data-key": "change",
        }),
        played > 0 && !standings.over && newTournament(),
      ),
    ];
    const buttons = [
      button("undo", game.t("pad.undo"), undo, { "data-key": "undo", disabled: !steps.length }),
      standings.over
        ? newTournament(main)
        : button("check", game.t("pad.finish"), finishRound, { ...main, disabled: isBlank }),
    ];
    return [body, buttons];
  }

  /**
   * @param {Pad} pad
   * @param {Standings} standings
   */
  function headline({ players }, { winners, over }) {
    const names = winners.map((seat) => game.nameOf(players[seat]));
    return over ? aboutNames("result.tournament", names) : t("standings");
  }

  function finishRound() {
    add("end");
    // The button that had the focus is now disabled, or gone.
    find(panels, "h2")?.focus();
    panels.scrollTop = 0;
    const pad = stored.read();
    const { standings } = tally(pad);
    announce(headline(pad, standings));
    sound(standings.over ? "fanfare" : "good");
    if (standings.over) confetti();
  }

  /**
   * @param {Pad} pad
   * @param {Pad["players"][number]} player
   * @param {string[]} cards
   */
  function row({ options }, player, cards) {
    const name = game.nameOf(player);
    const { points, score: counted } = countUp(cards, options);
    /** @type {(card: string, label: string, isIdle: boolean, content: Child) => Element} */
    const key = (card, label, isIdle, content) =>
      bareButton(
        {
          class: "pad-key",
          "aria-label": label,
          "aria-disabled": isIdle,
          "data-key": `${player.avatar}-${card}`,
          onclick: () => isIdle || add([player.avatar, card]),
        },
        content,
      );
    const isFull = cards.length >= options.slots;
    return h(
      "li",
      { class: "column" },
      h(
        "div",
        { class: "line" },
        game.portrait(player.avatar),
        h("bdi", { class: "clipped pad-name" }, name),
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

  draw();
  const followOtherTab = (/** @type {StorageEvent} */ { key }) =>
    key?.endsWith("score-pad") && draw();
  /** @type {Page["onShown"]} */
  const onShown = (signal) => addEventListener("storage", followOtherTab, { signal });
  return Object.assign(page, { onShown });
}
