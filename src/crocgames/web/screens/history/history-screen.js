// This device's finished games: tallies, the list, and the backup.

import { Refused } from "../../base/refusals.js";
import { addGames, deleteGames, isLastToCarryOver } from "../../device/history-store.js";
import { listGames, wholeGames } from "../../device/kept-games.js";
import { addProgress, deleteProgress, progress } from "../../device/progress.js";
import { fill, h } from "../../dom/dom.js";
import { gameFacts, loadGame, preparePage } from "../../play/game-loader.js";
import { keepMissedGames, whenKept } from "../../play/keep-game.js";
import { filePicker } from "../../play/record-files.js";
import { toolbar } from "../../play/toolbar.js";
import { t } from "../../text/text.js";
import { button, iconButton, toggle } from "../../widgets/controls.js";
import { attempt, confirm, dialog, tell } from "../../widgets/notices.js";
import { go } from "../../widgets/router.js";
import { backUp } from "./back-up.js";
import { Damaged, readBackup } from "./backup-file.js";
import { gameItem } from "./game-item.js";
import { tallyPanel } from "./tally-panel.js";

const AT_FIRST = 10;
const MORE = 50;

export default async function historyScreen() {
  const names = Object.keys(await gameFacts());
  const [games, kept] = await Promise.all([
    Promise.all(names.map(loadGame)),
    whenKept().then(() => listGames(names)),
  ]);
  await preparePage(games, "web/screens/history/history.css");
  return new HistoryScreen(games, kept);
}

class HistoryScreen extends HTMLElement {
  #tallies = h("div", { class: "tallies" });
  #games = h("section", { class: "past-games", tabindex: -1, "data-focus-fallback": true });
  #damage = h("div", { class: "panel line damage", role: "status" });
  #footer = h("div", { class: "actions" });
  #shown = AT_FIRST;

  /**
   * @param {Game[]} games
   * @param {Awaited<ReturnType<typeof listGames>>} found
   */
  constructor(games, found) {
    super();
    this.games = new Map(games.map((game) => [game.name, game]));
    this.kept = found.games;
    this.damaged = found.damaged;
    this.className = "page history";
    this.dataset.title = t("history");
    fill(
      this,
      toolbar(t("history"), { leave: () => go("") }),
      h(
        "div",
        { class: "actions" },
        button("download", t("backup.save"), this.#backUp, { "data-key": "back-up" }),
        filePicker(t("backup.restore"), (file) => this.#restore(file)),
      ),
      this.#damage,
      h("div", { class: "columns" }, this.#tallies, this.#games),
      this.#footer,
      h("p", { class: "credit" }, t("history.private")),
    );
    this.#draw();
  }

  async connectedCallback() {
    if (await keepMissedGames()) await this.#reload();
  }

  #reload = async () => {
    const found = await listGames([...this.games.keys()]);
    this.kept = found.games;
    this.damaged = found.damaged;
    this.#draw();
  };

  /** Only a backup reads every game's moves, and so it may find more damage than the list has. */
  #backUp = attempt(async () => {
    this.damaged = await backUp();
    this.kept = this.kept.filter(({ id }) => !this.damaged.includes(id));
    this.#draw();
  });

  async #deleteDamaged() {
    const text = t("history.damaged", { count: this.damaged.length });
    const words = { title: t("history.delete"), text, yes: t("history.delete") };
    if (!(await confirm({ ...words, no: t("people.keep") }))) return;
    for (const id of this.damaged) await deleteGames(id);
    await this.#reload();
  }

  #draw() {
    const { games, kept, damaged } = this;
    fill(
      this.#damage,
      damaged.length > 0 && [
        h("p", {}, t("history.damaged", { count: damaged.length })),
        iconButton(
          "trash",
          t("history.delete"),
          attempt(() => this.#deleteDamaged()),
          { "data-key": "damaged" },
        ),
      ],
    );
    const showMore = () => {
      this.#shown += MORE;
      this.#draw();
    };
    const items = kept.slice(0, this.#shown).map((summary) => {
      const game = games.get(summary.game);
      return game && gameItem(game, summary, this.#reload);
    });
    fill(
      this.#tallies,
      [...games.values()].map((game) =>
        tallyPanel(
          game,
          kept.filter((summary) => summary.game === game.name),
        ),
      ),
    );
    fill(
      this.#games,
      kept.length
        ? [h("h2", {}, t("history.games", { count: kept.length })), h("ol", {}, items)]
        : h("p", { class: "panel" }, t("history.empty")),
      kept.length > items.length &&
        button("plus", t("history.more"), showMore, { "data-key": "more" }),
    );
    const deleteAll = attempt(() => this.#deleteAll());
    const hasAnything = kept.length + damaged.length + Object.keys(progress()).length > 0;
    fill(
      this.#footer,
      hasAnything &&
        button("trash", t("history.delete_all"), deleteAll, { "data-key": "delete-all" }),
    );
  }

  /** @param {File} file */
  async #restore(file) {
    try {
      const names = [...this.games.keys()];
      const backup = await readBackup(file, names);
      const count = await addGames(backup.games, (await wholeGames(names)).damaged);
      const isWhole = addProgress(backup.progress);
      await this.#reload();
      const known = backup.games.length - count;
      tell(t(isWhole ? "backup.restored" : "backup.no_room"), [
        !isWhole && h("p", {}, t("backup.no_room.text")),
        h("p", {}, t("backup.added", { count })),
        known > 0 && h("p", {}, t("backup.known", { count: known })),
      ]);
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      tell(t("backup.refused"), [h("p", {}, error.message), h("p", {}, t("backup.unchanged"))]);
    }
  }

  async #deleteAll() {
    let withProgress = true;
    const answer = await dialog(t("history.delete_all"), (close) => [
      h("p", {}, t("history.delete_all.text")),
      toggle(t("history.delete_all.progress"), withProgress, (on) => (withProgress = on)),
      h(
        "div",
        { class: "actions" },
        button(null, t("history.delete"), () => close("yes"), { "data-answer": "yes" }),
        button("back", t("people.keep"), () => close(), { class: "primary", autofocus: true }),
      ),
    ]);
    if (!answer) return;
    await deleteGames();
    const isDone = !withProgress || deleteProgress(await isLastToCarryOver());
    await this.#reload();
    if (!isDone) throw new Refused({ code: "no_storage" });
  }
}

customElements.define("history-screen", HistoryScreen);
