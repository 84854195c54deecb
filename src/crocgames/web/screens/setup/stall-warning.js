// Says when rounds under the chosen rules would run on to the turn limit, and offers a remedy.

import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { holdBriefly } from "../../input/tap-guard.js";
import { allOptions, isBuiltIn } from "../../play/rule-sets.js";
import { t } from "../../text/text.js";
import { api } from "../../transports/api.js";
import { button } from "../../widgets/controls.js";

/**
 * Nothing if the rounds end by themselves, or if that cannot be learnt: it is only advice.
 * @param {Game} game
 * @param {number} players
 * @param {Options} chosen
 * @param {AbortSignal} [stop]
 */
export async function remedyFor(game, players, chosen, stop) {
  const options = allOptions(game, chosen);
  if (isBuiltIn(game, options)) return null;
  const rules = { game: game.name, players: Math.max(players, game.players.least), options };
  return api.forecast(rules, stop).then(
    ({ remedy }) => remedy,
    () => null,
  );
}

/** So that a run of taps on a number asks only once. */
const PAUSE_MS = 300;

export class StallWarning extends HTMLElement {
  #asked = "";
  #asking = new AbortController();
  /** @type {Promise<void> | undefined} */
  #answered;

  /**
   * @param {Game} game
   * @param {(options: Options) => unknown} mend is given the options to change
   */
  constructor(game, mend) {
    super();
    this.game = game;
    this.mend = mend;
    this.setAttribute("role", "status");
  }

  /**
   * @param {number} players
   * @param {Options} options
   */
  check(players, options) {
    const asked = JSON.stringify([players, options]);
    if (asked === this.#asked) return;
    this.#asked = asked;
    this.#asking.abort();
    this.#asking = new AbortController();
    if (isBuiltIn(this.game, allOptions(this.game, options))) {
      this.#answered = undefined;
      fill(this);
    } else this.#answered = this.#ask(players, options, this.#asking.signal);
  }

  /** Resolves to whether a warning has only now come up, so that it is read before a game starts. */
  async isNews() {
    const wasShown = this.hasChildNodes();
    await this.#answered;
    return !wasShown && this.hasChildNodes();
  }

  /**
   * @param {number} players
   * @param {Options} options
   * @param {AbortSignal} stop
   */
  async #ask(players, options, stop) {
    // The remedy that is shown belongs to the options before.
    for (const stale of this.querySelectorAll("button")) stale.disabled = true;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const remedy = !stop.aborted && (await remedyFor(this.game, players, options, stop));
    if (stop.aborted) return;
    if (!remedy) return void fill(this);
    const mend = () => this.mend(remedy.options);
    fill(
      this,
      h("p", { class: "line" }, icon("warning"), h("span", {}, t("stall"))),
      button("check", this.#inWords(remedy), mend, { "data-key": "remedy" }),
    );
    holdBriefly(this);
  }

  /** @param {Api["Remedy"]} remedy */
  #inWords({ options, card }) {
    const [[name, value], ...others] = Object.entries(/** @type {Options} */ (options));
    if (card) return t("stall.count", { card: this.game.t(`card.${card}`), count: value[card] });
    if (others.length) return t("setup.reset");
    return t("stall.usual", { option: this.game.t(`option.${name}`) });
  }
}

customElements.define("stall-warning", StallWarning);
