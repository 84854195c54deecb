// Brings reactions to a table once there is someone on another screen to share them with.

import { lazy } from "../../base/lazy.js";
import { find } from "../../dom/dom.js";
import { everyone } from "../../play/seats.js";

/** @type {() => Promise<typeof import("./reactions.js")>} */
const reactionsModule = lazy("screens/table/reactions.js");

export class ReactionLoader extends HTMLElement {
  /** @type {Promise<import("./reactions.js").Reactions | undefined> | undefined} */
  #reactions;

  /**
   * @param {Game} game
   * @param {() => Snapshot} latest
   * @param {() => Board | undefined} board
   */
  constructor(game, latest, board) {
    super();
    this.game = game;
    this.latest = latest;
    this.board = board;
  }

  /** @type {TablePart["show"]} */
  async show({ table }, was) {
    if (table === was.table) return;
    const reactions = await (this.#dock() ? this.#load() : this.#reactions);
    reactions?.offerIn(this.#dock());
  }

  /** @param {Reaction} reaction */
  async receive(reaction) {
    (await this.#load())?.show(reaction);
  }

  #dock() {
    const table = this.latest();
    const isSeen = table.big_screen || everyone(table).some((s) => s.kind === "person" && !s.yours);
    if (!isSeen || table.reactions_off || !table.yours.length) return;
    if (this.game.isForSmallChildren) return;
    const onResult = () =>
      find(document, "[data-seat-portrait]") && find(document, ".result > .actions");
    return table.status === "over" ? onResult() : this.board()?.dock;
  }

  /** If it fails, the game goes on without them until the next try. */
  #load() {
    const portraitOf = (/** @type {number} */ seat) =>
      this.board()?.portraitOf?.(seat) ?? find(document, `[data-seat-portrait="${seat}"]`);
    this.#reactions ??= reactionsModule()
      .then(({ loadReactions }) => loadReactions(this.game, this.latest, portraitOf))
      .then((reactions) => this.appendChild(reactions))
      .catch(() => (this.#reactions = undefined));
    return this.#reactions;
  }
}

customElements.define("reaction-loader", ReactionLoader);
