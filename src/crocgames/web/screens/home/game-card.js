// One game on the home page, for whoever is playing.

import { loaded } from "../../base/files.js";
import { currentPlayer } from "../../device/players.js";
import { icon } from "../../dom/art.js";
import { fill, h } from "../../dom/dom.js";
import { earningsOf } from "../../play/earnings.js";
import { canInvite } from "../../play/table-setup.js";
import { isNewTo } from "../../storage/preferences.js";
import { loadText, spaced, t, translator } from "../../text/text.js";
import { button, buttonRow } from "../../widgets/controls.js";
import { go, link } from "../../widgets/router.js";
import { partyButton, quickStartOf } from "./quick-start.js";

/**
 * Its pages are among the `links`, which are folded away, until she has earned something there.
 * @param {string} name
 * @param {GameFacts} facts
 * @param {boolean} withParty whether hosting one is among its links
 */
export async function gameCard(name, facts, withParty) {
  const [{ default: pages }] = await Promise.all([
    /** @type {Promise<{default: HomeLink[]}>} */ (
      loaded(import(`../../games/${name}/home-links.js`))
    ),
    loadText(name),
  ]);
  const quickStart = quickStartOf(name, facts);
  const own = translator(name);
  const [picture, others, earned] = ["main-way", "other-ways", "game-links"].map((name) =>
    h("div", { class: name }),
  );
  const folded = buttonRow();
  const heading = h(
    "div",
    { class: "game-name" },
    h("h2", {}, facts.title),
    isNewTo({ name }) &&
      h("p", {}, spaced(own("tagline")), h("b", {}, t("home.players", { ...facts.players }))),
  );

  /** @param {Earnings} [earnings] */
  function drawLinks(earnings) {
    const all = pages.map(({ page, picture: sign, badge }) => {
      const shown = earnings && badge(earnings);
      const words = h("span", {}, own(`page.${page}`));
      const mark = shown && h("b", { class: "earned" }, shown);
      return { shown, element: link(`${page}/${name}`, {}, sign(), words, mark || null) };
    });
    fill(
      earned,
      all.map(({ shown, element }) => (shown ? element : null)),
    );
    fill(
      folded,
      all.map(({ shown, element }) => (shown ? null : element)),
      link(`rules/${name}`, {}, icon("rules"), t("rules")),
      withParty && canInvite() && partyButton(name),
    );
  }

  async function draw() {
    const player = currentPlayer();
    const setUp = button("settings", t("home.choose"), () => go(`new/${name}`), {
      "data-key": "set-up",
    });
    const { withBot, withOthers } = await quickStart();
    fill(picture, withBot);
    fill(others, withOthers, setUp, earned);
    drawLinks();
    // Not awaited, since a long history takes a while to read.
    earningsOf(player, name)
      .then((earnings) => player.id === currentPlayer().id && drawLinks(earnings))
      .catch(Boolean);
  }

  return {
    card: h("section", { class: "game-card", "data-game": name }, heading, picture, others),
    links: h("section", { "data-game": name }, h("h3", {}, facts.title), folded),
    draw,
  };
}
