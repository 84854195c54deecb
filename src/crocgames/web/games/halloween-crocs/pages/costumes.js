// The costumes that stars unlock, and putting one on.

import { playerWith, savePlayer } from "../../../device/players.js";
import { icon } from "../../../dom/art.js";
import { fill, find, h } from "../../../dom/dom.js";
import { pop } from "../../../dom/motion.js";
import { sound } from "../../../sound/sound.js";
import { t } from "../../../text/text.js";
import { bareButton } from "../../../widgets/controls.js";
import { toast } from "../../../widgets/notices.js";
import { character } from "../characters.js";
import { UNLOCKS } from "../stars.js";

/**
 * A button for each. A locked one tells what unlocks it.
 * @param {Game} game
 * @param {LadderStanding} standing
 * @param {{shown?: typeof UNLOCKS, onWorn?: () => void}} [how]
 */
export function costumeButtons(game, { player, stars: held }, { shown = UNLOCKS, onWorn } = {}) {
  const row = h("div", { class: "costumes", role: "group", "aria-label": game.t("costume.all") });
  const avatars = () => (playerWith(player.id) ?? player).avatars;

  /** @param {number} avatar */
  function wear(avatar) {
    savePlayer(player, { avatars: { ...avatars(), [game.name]: avatar } });
    sound("tap");
    const chosen = find(draw(), `[data-key=costume-${avatar}]`);
    chosen?.focus();
    pop(chosen);
    onWorn?.();
  }

  /** @param {(typeof UNLOCKS)[number]} unlock */
  function costume({ avatar, stars }) {
    const name = game.nameOf({ name: "", avatar });
    const [isLocked, isWorn] = [held < stars, avatars()[game.name] === avatar];
    const lock = game.t("costume.locked", { count: stars });
    const state = isLocked ? lock : game.t(isWorn ? "costume.worn" : "costume.wear");
    return bareButton(
      {
        class: "button costume",
        "data-key": `costume-${avatar}`,
        "data-locked": isLocked,
        "aria-label": t("labelled", { label: name, value: state }),
        "aria-pressed": isLocked ? undefined : isWorn,
        onclick: () => (isLocked ? toast(lock, "news") : wear(avatar)),
      },
      character(avatar, isWorn ? "cheer" : "calm"),
      h("small", {}, isLocked ? [icon("lock"), stars, icon("star")] : state),
    );
  }

  const draw = () => fill(row, shown.map(costume));
  return draw();
}

/**
 * @param {Game} game
 * @param {number} held stars
 */
export function nextCostume(game, held) {
  const next = UNLOCKS.find(({ stars }) => stars > held);
  return next && game.t("costume.next", { count: next.stars - held });
}
