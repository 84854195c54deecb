// After a game, a button for each of this device's players, which opens her album.

import { lazy } from "../../../base/lazy.js";
import { roster } from "../../../device/players.js";
import { earn } from "../../../device/progress.js";
import { whoSat } from "../../../device/roster.js";
import { art } from "../../../dom/art.js";
import { fill, h, set } from "../../../dom/dom.js";
import { pause, pop } from "../../../dom/motion.js";
import { quietMoment } from "../../../input/stray-touches.js";
import { api } from "../../../transports/api.js";
import { bareButton } from "../../../widgets/controls.js";
import { attempt, unlessDismissed } from "../../../widgets/notices.js";
import { outfitOf } from "../outfits.js";
import { colourOf, portrait } from "../portraits.js";
import { collectionOf } from "./collection.js";

/** So many animals fit into one text of a backup. */
const MOST_NOTED = 14;

/** @type {() => Promise<typeof import("./album.js")>} */
const album = lazy("games/kroko-loko/album/album.js");

/** @type {NonNullable<GameEnding["reward"]>} */
export function reward(game, table, shown) {
  const seats = table.seats.map((seat, at) => ({ ...seat, yours: table.yours.includes(at) }));
  const sat = whoSat(roster(), { players: /** @type {Json} */ (seats) });
  const buttons = table.yours.flatMap((at) => {
    const player = sat[at];
    return player && !player.removed ? playersButton(game, table, at, player) : [];
  });
  if (!buttons.length) return null;
  const row = h("div", { class: "rewards untold", "data-count": buttons.length }, buttons);
  // A child who is still tapping must not cover the winner.
  shown
    .then(() => pause(1.5))
    .then(quietMoment)
    .then(() => {
      row.classList.remove("untold");
      pop(row, 0.5);
    });
  return row;
}

/**
 * @param {Game} game
 * @param {Snapshot} table
 * @param {number} seat
 * @param {Player} player
 */
function playersButton(game, table, seat, player) {
  const { avatar } = table.seats[seat];
  let isOpen = false;
  const open = attempt(async () => {
    if (isOpen) return;
    isOpen = true;
    try {
      const ready = await unlessDismissed(Promise.all([album(), owed]));
      await ready?.[0].showAlbum(game, player, avatar);
    } finally {
      isOpen = false;
    }
    await look();
  });
  const button = bareButton({
    class: "button reward",
    "data-key": `stickers-${seat}`,
    "data-colour": colourOf(avatar),
    onclick: open,
  });

  /** @param {boolean} mayChoose */
  function draw(mayChoose) {
    const cover = h("img", { src: "web/games/kroko-loko/art/album.svg", alt: "" });
    fill(
      set(button, { "data-due": mayChoose }),
      portrait(avatar, mayChoose, outfitOf(player)),
      mayChoose ? art("present", "present") : cover,
      h("bdi", { class: "visually-hidden" }, game.nameOf(table.seats[seat])),
      h("span", {}, game.t(mayChoose ? "ending.choose" : "page.album")),
    );
  }

  const look = async () => draw(Boolean((await collectionOf(player, game)).offer()));
  // Without the table, she still has what her history owes her.
  const owed = oweIfUnkept(game, table, seat, player).catch(() => {});
  draw(true);
  attempt(() => owed.then(look))();
  return button;
}

/**
 * The history holds no tutorial, and no game if it is blocked. Those earn a sticker all the same,
 * though a tutorial only once.
 * @param {Game} game
 * @param {Snapshot} table
 * @param {number} seat
 * @param {Player} player
 */
async function oweIfUnkept(game, table, seat, player) {
  const { of, offer, played } = await collectionOf(player, game);
  if (offer() && !table.tutorial) return;
  const { id, players } = await api.finished(table.id);
  const name = table.tutorial ? "tutorial" : id;
  const known = [...of("stickers.owed"), ...played.map((each) => each.game.id)];
  if (known.some((item) => item.split(" ")[0] === name)) return;
  const found = players[seat].stickers?.slice(-MOST_NOTED) ?? [];
  earn(player, { "stickers.owed": [[name, ...found].join(" ")] });
}
