// The crocodiles line up and are counted, piece by piece. Then the longest takes the stage.
// Everyone is cheered.

import { art } from "../../dom/art.js";
import { fill, h, set } from "../../dom/dom.js";
import { measure } from "../../dom/measure.js";
import { animate, pause, pop, scales } from "../../dom/motion.js";
import { anyView } from "../../play/game-loader.js";
import { aboutNames, sentences } from "../../text/text.js";
import { Crocodile } from "./crocodile.js";
import { dropWaitingLines, lineFinished, narrate } from "./narrator.js";
import { outfitAt } from "./outfits.js";
import { colourOf, portrait } from "./portraits.js";
import { praise } from "./praise.js";
import { riverSound } from "./sounds.js";

export { reward } from "./album/reward.js";

/** @type {GameEnding["ending"]} */
export function ending(game, scene) {
  const { scores, winners } = anyView(scene);
  const longest = Math.max(...scores);
  const rows = scene.seats.map((seat, index) => {
    const crocodile = new Crocodile(seat.avatar, scores[index], outfitAt(seat));
    crocodile.makeRoomFor(longest);
    const count = h("b", { class: "count" }, 0);
    const prize = h("span", { class: "prize" }, count);
    const words = h("small");
    const element = h(
      "li",
      { "data-colour": colourOf(seat.avatar) },
      prize,
      h("span", { class: "name" }, h("bdi", {}, game.nameOf(seat)), words),
      crocodile,
    );
    const look = { "data-colour": colourOf(seat.avatar), "data-seat-portrait": index };
    const face = h("div", look, portrait(seat.avatar, false, outfitAt(seat)));
    return { element, crocodile, count, prize, words, face };
  });
  const faces = h(
    "div",
    { class: "faces", "aria-hidden": true },
    rows.map((row) => row.face),
  );
  const lineUp = h(
    "ol",
    { class: "line-up" },
    rows.map((row) => row.element),
  );
  const element = h(
    "div",
    { class: "celebration", "--faces": rows.length },
    measure(faces, "stage"),
    lineUp,
  );

  /** The winners grow, step into the middle and get a rosette. */
  function cheerWinners() {
    for (const [seat, { face }] of rows.entries()) {
      const won = winners.includes(seat);
      const player = scene.seats[seat];
      fill(
        face,
        portrait(player.avatar, true, outfitAt(player)),
        won && art("rosette", "prize-rosette"),
      );
      face.classList.toggle("winner", won);
      if (won) animate(face, { transform: scales(0.5, 1.15, 1) }, 0.6);
    }
    const others = rows.filter((_, seat) => !winners.includes(seat)).map(({ face }) => face);
    others.splice(Math.ceil(others.length / 2), 0, ...winners.map((seat) => rows[seat].face));
    fill(set(faces, { class: "faces cheering", "--winners": winners.length }), others);
  }

  /**
   * The next line waits for this one, so that a slow voice is never a number behind.
   * @param {string} text
   * @param {number} seconds
   */
  async function say(text, seconds) {
    if (element.isConnected) narrate(text);
    await pause(seconds);
    await lineFinished(seconds);
    dropWaitingLines();
  }

  async function countPieces() {
    await pause(0.2);
    await say(game.t("ending.before"), 1.4);
    for (let number = 1; number <= longest && element.isConnected; number++) {
      for (const { crocodile, count } of rows.filter((_, seat) => scores[seat] >= number)) {
        crocodile.pieces[number - 1].classList.add("counted");
        pop(fill(count, number));
      }
      riverSound("count");
      await say(String(number), 0.65);
    }
    for (const [seat, { element: row, crocodile, prize, words }] of rows.entries()) {
      const won = winners.includes(seat);
      row.classList.toggle("longest", won);
      crocodile.feel("happy");
      crocodile.wiggle(won ? 2 : 1);
      fill(
        words,
        sentences(
          game.t(won ? "ending.longest" : "ending.well_played"),
          scene.praise && praise(game, scene.praise[seat]),
        ),
      );
      if (won) pop(prize.appendChild(art("rosette", "rosette")), 0.6);
    }
    cheerWinners();
    const names = winners.map((seat) => game.nameOf(scene.seats[seat]));
    const cheer = sentences(aboutNames("result.game", names), game.t("ending.everyone"));
    if (element.isConnected) narrate(cheer);
  }

  return { element, shown: countPieces() };
}
