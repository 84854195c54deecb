// The ladder: beat an opponent once, and the next will play you. Each has three stars to give.

import { currentPlayer } from "../../../device/players.js";
import { icon } from "../../../dom/art.js";
import { fill, find, h } from "../../../dom/dom.js";
import { withMissedGames } from "../../../play/keep-game.js";
import { usualOptions } from "../../../play/table-rules.js";
import { toolbar } from "../../../play/toolbar.js";
import { sentences, t } from "../../../text/text.js";
import { button, iconButton } from "../../../widgets/controls.js";
import { attempt } from "../../../widgets/notices.js";
import { character } from "../characters.js";
import { standingOf } from "../standing.js";
import { ALL_STARS, STAR_NAMES } from "../stars.js";
import { costumeButtons, nextCostume } from "./costumes.js";
import { playDuel } from "./duel.js";
import { starList } from "./star-list.js";
import { whose } from "./whose.js";

const start = attempt(playDuel);

/**
 * @param {Game} game
 * @returns {Promise<Page>}
 */
export default async function ladder(game) {
  const player = currentPlayer();
  const [standing, face] = await Promise.all([standingOf(player), whose(player)]);
  const { rungs, stars } = standing;
  const isClimbed = rungs.every(({ stars }) => stars.includes("win"));
  const told = stars === ALL_STARS ? "complete" : isClimbed ? "done" : "explained";
  const owner = h("span", {}, face());
  const total = game.t("ladder.stars_of", { number: stars, most: ALL_STARS });
  const page = h(
    "div",
    { class: "page ladder" },
    toolbar([game.title, h("small", {}, game.t("page.ladder"))], {
      game,
      options: () => usualOptions(game),
    }),
    h(
      "section",
      { class: "panel ladder-head" },
      h(
        "div",
        {},
        h("h2", { class: "line" }, owner, h("span", { class: "star-total" }, icon("star"), total)),
        h("p", {}, sentences(game.t(`ladder.${told}`), nextCostume(game, stars))),
      ),
      costumeButtons(game, standing, { onWorn: () => fill(owner, face()) }),
    ),
    h(
      "ol",
      {},
      rungs.map((each) => rungItem(game, each, player)),
    ),
  );
  const showNext = () => find(page, "[data-state=next]")?.scrollIntoView({ block: "nearest" });
  return Object.assign(withMissedGames(page), { followHash: showNext });
}

/**
 * @param {Game} game
 * @param {RungStanding} standing
 * @param {Player} player
 */
function rungItem(game, standing, player) {
  const { rung, isReached, stars } = standing;
  const { level, avatar } = rung;
  const state = stars.includes("win") ? "beaten" : isReached ? "next" : "locked";
  const name = game.nameOf({ name: "", avatar });
  const mood = /** @type {const} */ ({ beaten: "sulk", next: "gloat", locked: "calm" })[state];
  const named = { "aria-label": game.t("ladder.play", { name }), "data-key": `rung-${level}` };
  const play = () => start(game, rung, player);
  const missing = STAR_NAMES.filter((star) => !stars.includes(star));
  const row = STAR_NAMES.map((star) =>
    h("span", { class: "star", "data-earned": stars.includes(star) }, icon("star")),
  );
  const count = game.t("ladder.stars_of", { number: stars.length, most: STAR_NAMES.length });
  return h(
    "li",
    { class: "panel rung", "data-state": state, "data-level": level },
    h(
      "span",
      { class: "rung-figure" },
      character(avatar, mood),
      state === "beaten" && h("span", { class: "stars", role: "img", "aria-label": count }, row),
    ),
    h(
      "div",
      {},
      h("h2", {}, name, " ", h("small", {}, game.t(`ladder.${level}`))),
      state === "beaten" && missing.length
        ? starList(game, standing, missing)
        : h("p", {}, game.t(`ladder.${level}.style`)),
      state === "next" && [h("q", {}, game.t(`ladder.${level}.hello`)), starList(game, standing)],
    ),
    state === "next" && button("play", t("play"), play, { class: "primary large", ...named }),
    state === "beaten" && iconButton("again", named["aria-label"], play, named),
    state === "locked" &&
      h("span", { role: "img", "aria-label": game.t("ladder.locked") }, icon("lock")),
  );
}
