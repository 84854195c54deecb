// One finished game in the list, and what can be done with it.

import { deleteGames, roundsOf } from "../../device/history-store.js";
import { icon } from "../../dom/art.js";
import { find, h, set } from "../../dom/dom.js";
import { keepEarnings } from "../../play/earnings.js";
import { download, recordFile } from "../../play/record-files.js";
import { canInvite, openTable } from "../../play/table-setup.js";
import { aboutNames, dateAndTime, sentences, t } from "../../text/text.js";
import { button, buttonRow, iconButton, LONGEST_NAME } from "../../widgets/controls.js";
import { attempt, confirm, unlessDismissed } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";

/**
 * @param {Game} game
 * @param {Summary} summary
 * @param {() => Promise<void>} onDeleted
 */
export function gameItem(game, summary, onDeleted) {
  const { id, players, tournament, rounds, ended } = summary;
  const length = tournament && t("rules.rounds", { count: rounds });
  const about = [game.title, length, dateAndTime(ended)].filter(Boolean).join(" · ");
  const remove = attempt(async () => {
    const text = sentences(headline(game, summary), about);
    const words = { title: t("history.delete_one"), text, yes: t("history.delete") };
    if (!(await confirm(words))) return;
    await keepEarnings([game.name]);
    await deleteGames(id).then(onDeleted);
  });
  const key = (/** @type {string} */ name) => ({ "data-key": `${name}-${id}` });
  const tools = buttonRow(
    button("again", t("history.again"), () => playAgain(game, summary), key("again")),
    game.costliestMove &&
      button(
        "bulb",
        t("history.costliest"),
        () => showCostliestMove(game, summary),
        key("costliest"),
      ),
    button("download", t("result.save"), () => save(game, id), key("save")),
    button("trash", t("history.delete_one"), remove, key("delete")),
  );
  const more = iconButton(
    "next",
    t("history.tools"),
    () => unfold(Boolean(tools.hidden)),
    key("tools"),
  );
  /** @param {boolean} isOpen */
  function unfold(isOpen) {
    tools.hidden = !isOpen;
    set(more, { "aria-expanded": isOpen });
  }
  // It stays open when the list is drawn again.
  unfold(Boolean(find(document, `[data-key="tools-${CSS.escape(id)}"][aria-expanded=true]`)));
  const ranked = [...players].sort((a, b) => b.score - a.score);
  return h(
    "li",
    { class: "panel past-game" },
    h(
      "ol",
      { class: "finishers" },
      ranked.map((player) => finisher(game, player)),
    ),
    h(
      "div",
      { class: "line" },
      h("div", {}, h("h3", {}, headline(game, summary)), h("small", {}, about)),
      iconButton("film", t("result.replay"), () => go(`history/${id}/replay`), key("replay")),
      more,
    ),
    tools,
  );
}

/**
 * @param {Game} game
 * @param {Summary["players"][number]} player
 */
function finisher(game, player) {
  return h(
    "li",
    { "data-won": player.won },
    game.portrait(player.avatar, player.won),
    h("bdi", { class: "clipped" }, game.nameOf(player)),
    h(
      "span",
      { class: "line" },
      player.won && icon("trophy"),
      h("b", {}, player.score),
      player.level && h("span", { role: "img", "aria-label": t("seat.bot") }, icon("robot")),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Summary} summary
 */
function headline(game, { players, tournament }) {
  const names = players.filter(({ won }) => won).map((player) => game.nameOf(player));
  if (!names.length) return t("history.unfinished");
  return aboutNames(tournament ? "result.tournament" : "result.game", names);
}

/** Those who played on their own devices are invited again, and the rest are seated. */
const playAgain = attempt(async (/** @type {Game} */ game, /** @type {Summary} */ summary) => {
  const rounds = await roundsOf(summary.id);
  const offered = [...game.levels, ...game.styles, ...game.own_levels];
  const seated = summary.players.filter(({ level, yours }) => level || yours || !canInvite());
  const guests = summary.players.filter((player) => !seated.includes(player));
  // An older entry has no helpers, clock or switches, and a numbered name in it may be too long.
  const players = seated.map(({ name, avatar, level, helper, profile }) => ({
    name: [...name].slice(0, LONGEST_NAME).join(""),
    avatar,
    level: level && !offered.includes(level) ? game.defaultLevel : level,
    helper,
    profile,
  }));
  const { tournament, clock, hints, reactions } = summary;
  const setup = {
    players,
    first: Math.max(seated.indexOf(summary.players[rounds[0].options.first]), 0),
    options: rounds.at(-1).options,
    tournament,
    clock,
    hints,
    reactions,
    helpedGuests: guests.filter(({ helper }) => helper).map(({ name }) => name),
  };
  const withGuests = guests.length > 0;
  const isDuel = !withGuests && (await (await game.opponent?.())?.openDuel(game, setup));
  if (!isDuel) await openTable(game, setup, withGuests);
});

const save = attempt(async (/** @type {Game} */ game, /** @type {string} */ id) =>
  download(recordFile(await roundsOf(id)), game.name),
);

const showCostliestMove = attempt(
  async (/** @type {Game} */ game, /** @type {Summary} */ { id, players }) => {
    const fetched = await unlessDismissed(Promise.all([game.costliestMove?.(), roundsOf(id)]));
    if (!fetched) return;
    const [parts, rounds] = fetched;
    const yours = [...players.keys()].filter((seat) => players[seat].yours);
    await parts?.showCostliestMove(game, { rounds, seats: players, yours });
  },
);
