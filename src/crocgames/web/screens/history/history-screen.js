// This device's finished games: tallies, the list, and the backup.

import { Refused } from "../../base/refusals.js";
import { deleteGames, isLastToCarryOver } from "../../device/history-store.js";
import { listGames } from "../../device/kept-games.js";
import { players, savePlayer } from "../../device/players.js";
import { deleteProgress, progress } from "../../device/progress.js";
import { fill, h } from "../../dom/dom.js";
import { keepEarnings } from "../../play/earnings.js";
import { gameFacts, loadGame, preparePage } from "../../play/game-loader.js";
import { keepMissedGames, whenKept } from "../../play/keep-game.js";
import { allFaces, playerChoice } from "../../play/player-choice.js";
import { filePicker, recordPicker } from "../../play/record-files.js";
import { toolbar } from "../../play/toolbar.js";
import { listed, sentences, t } from "../../text/text.js";
import { button, buttonRow, iconButton, toggle } from "../../widgets/controls.js";
import { watchGates } from "../../widgets/grown-ups-gate.js";
import { attempt, confirm } from "../../widgets/notices.js";
import { backUp, restore } from "./back-up.js";
import { gameItem } from "./game-item.js";
import { tallyPanel } from "./tally-panel.js";

watchGates();

const AT_FIRST = 10;
const MORE = 50;

export default async function historyScreen() {
  const names = Object.keys(await gameFacts());
  let [games, found] = await Promise.all([
    Promise.all(names.map(loadGame)),
    whenKept().then(() => listGames(names)),
  ]);
  await preparePage(games, "web/screens/history/history.css");
  const damage = h("div", { class: "panel line damage optional", role: "status" });
  const tallies = h("div", { class: "column tallies optional" });
  const list = h("section", {
    class: "column past-games",
    tabindex: -1,
    "data-focus-fallback": true,
  });
  const [whoPlays, tools] = [h("div", { class: "optional" }), buttonRow()];
  let shown = AT_FIRST;

  async function reload() {
    found = await listGames(names);
    fill(whoPlays, found.games.length > 0 && (await playerChoice(draw)));
    draw();
  }

  /** Only a backup reads every game's moves, and so it may find more damage than the list has. */
  const save = attempt(async () => {
    const damaged = await backUp();
    found = { damaged, games: found.games.filter(({ id }) => !damaged.includes(id)) };
    draw();
  });

  const deleteDamaged = attempt(async () => {
    const text = t("history.damaged", { count: found.damaged.length });
    if (!(await confirm({ title: t("history.delete"), text, yes: t("history.delete") }))) return;
    for (const id of found.damaged) await deleteGames(id);
    await reload();
  });

  const deleteAll = attempt(async () => {
    let withProgress = true;
    const option = toggle(t("history.delete_all.progress"), true, (on) => (withProgress = on));
    const everyone = players().length > 1 && players().map((await allFaces()).nameOf);
    const whose = everyone && t("history.delete_all.whose", { names: listed(everyone) });
    const text = sentences(t("history.delete_all.text"), whose || undefined);
    const words = { title: t("history.delete_all"), text };
    if (!(await confirm({ ...words, yes: t("history.delete") }, { option, forGrownUps: true })))
      return;
    if (!withProgress) await keepEarnings(names);
    await deleteGames();
    const sharedToo = await isLastToCarryOver();
    const forget = (/** @type {Player} */ player) =>
      [deleteProgress(player, sharedToo), savePlayer(player, { choices: {} })].every(Boolean);
    const isDone = !withProgress || players().map(forget).every(Boolean);
    await reload();
    if (!isDone) throw new Refused({ code: "no_storage" });
  });

  function showMore() {
    shown += MORE;
    draw();
  }

  function draw() {
    const { games: kept, damaged } = found;
    fill(
      damage,
      damaged.length > 0 && [
        h("p", {}, t("history.damaged", { count: damaged.length })),
        iconButton("trash", t("history.delete"), deleteDamaged, { "data-key": "damaged" }),
      ],
    );
    const playedOf = (/** @type {Game} */ { name }) => kept.filter(({ game }) => game === name);
    fill(
      tallies,
      games.map((game) => tallyPanel(game, playedOf(game))),
    );
    const items = kept
      .slice(0, shown)
      .map((each) => gameItem(games[names.indexOf(each.game)], each, reload));
    fill(
      list,
      kept.length
        ? [
            h("h2", {}, t("history.games", { count: kept.length })),
            h("ol", { class: "column" }, items),
          ]
        : h("p", { class: "panel" }, t("history.empty")),
      kept.length > shown && button("plus", t("history.more"), showMore, { "data-key": "more" }),
    );
    const hasEarned = (/** @type {Player} */ player) => Object.keys(progress(player)).length > 0;
    const hasAnything = kept.length + damaged.length > 0 || players().some(hasEarned);
    fill(
      tools,
      (hasAnything || players().length > 1) &&
        button("download", t("backup.save"), save, { "data-key": "back-up" }),
      pickers,
      hasAnything &&
        button("trash", t("history.delete_all"), deleteAll, { "data-key": "delete-all" }),
    );
  }

  const pickers = [
    filePicker("restore", t("backup.restore"), (file) => restore(file, reload)),
    recordPicker(),
  ];
  fill(whoPlays, found.games.length > 0 && (await playerChoice(draw)));
  draw();
  const page = h(
    "history-screen",
    { class: "page history", "data-title": t("history") },
    toolbar(t("history")),
    whoPlays,
    damage,
    h("div", { class: "column halves" }, tallies, list),
    tools,
    h("p", { class: "credit" }, t("history.private")),
  );
  return Object.assign(page, { onShown: async () => (await keepMissedGames()) && reload() });
}
