// The ladder: beat an opponent once, and the next will play you.

import { icon } from "../../../dom/art.js";
import { find, h } from "../../../dom/dom.js";
import { whenKept, withMissedGames } from "../../../play/keep-game.js";
import { usualOptions } from "../../../play/table-rules.js";
import { toolbar } from "../../../play/toolbar.js";
import { t } from "../../../text/text.js";
import { button, iconButton } from "../../../widgets/controls.js";
import { attempt } from "../../../widgets/notices.js";
import { character } from "../characters.js";
import { challenge, isBeaten, RUNGS } from "./rungs.js";

const start = attempt(challenge);

/**
 * @param {Game} game
 * @returns {Promise<Page>}
 */
export default async function ladder(game) {
  await whenKept();
  const next = RUNGS.find((rung) => !isBeaten(rung));
  const items = RUNGS.map((rung) =>
    rungItem(game, rung, isBeaten(rung) ? "beaten" : rung === next ? "next" : "locked"),
  );
  const page = h(
    "div",
    { class: "page ladder" },
    toolbar([game.title, h("small", {}, game.t("page.ladder"))], {
      game,
      options: () => usualOptions(game),
    }),
    h("p", { class: "panel" }, game.t(next ? "ladder.explained" : "ladder.done")),
    h("ol", {}, items),
  );
  const showNext = () => find(page, "[data-state=next]")?.scrollIntoView({ block: "nearest" });
  return Object.assign(withMissedGames(page), { followHash: showNext });
}

/**
 * @param {Game} game
 * @param {Rung} rung
 * @param {"beaten" | "next" | "locked"} state
 */
function rungItem(game, rung, state) {
  const { level, avatar } = rung;
  const name = game.nameOf({ name: "", avatar });
  const mood = /** @type {const} */ ({ beaten: "sulk", next: "gloat", locked: "calm" })[state];
  const named = { "aria-label": game.t("ladder.play", { name }), "data-key": `rung-${level}` };
  const play = () => start(game, rung);
  const mark = (/** @type {string} */ picture) =>
    h(
      "span",
      { class: "rung-mark", role: "img", "aria-label": game.t(`ladder.${state}`) },
      icon(picture),
    );
  return h(
    "li",
    { class: "panel rung", "data-state": state, "data-level": level },
    character(avatar, mood),
    state === "beaten" && mark("check"),
    h(
      "div",
      {},
      h("h2", {}, name, " ", h("small", {}, game.t(`ladder.${level}`))),
      h("p", {}, game.t(`ladder.${level}.style`)),
      state === "next" && h("q", {}, game.t(`ladder.${level}.hello`)),
    ),
    state === "next" && button("play", t("play"), play, { class: "primary large", ...named }),
    state === "beaten" && iconButton("again", named["aria-label"], play, named),
    state === "locked" && mark("lock"),
  );
}
