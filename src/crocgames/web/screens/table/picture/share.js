// Shows a result as a picture, to pass on.

import { set } from "../../../dom/dom.js";
import { download } from "../../../play/record-files.js";
import { dateAndTime, loadText, t, today } from "../../../text/text.js";
import { button, buttonRow } from "../../../widgets/controls.js";
import { dialog, unlessDismissed } from "../../../widgets/notices.js";
import { drawResult } from "./draw.js";

/** More names than this do not fit the headline. */
const MOST_NAMED = 3;
/** These mean that the player cancelled, or tapped again while the share sheet was opening. */
const UNHARMED = ["AbortError", "InvalidStateError"];

/**
 * The picture is shown first. A browser opens its share sheet only straight after a tap, and
 * loading and drawing may take longer than that.
 * @param {Game} game
 * @param {Snapshot} table
 * @param {{headline: string, scores: number[], winners: number[]}} result
 */
export async function sharePicture(game, table, result) {
  const made = await unlessDismissed(pictureOf(game, table, result));
  if (!made) return;
  const { canvas, file } = made;
  const files = [file];
  const save = () => download(file, game.name, "png");
  const share = () =>
    navigator.share({ files }).catch(({ name }) => UNHARMED.includes(name) || save());
  const look = { class: "primary", "data-key": "send-picture" };
  const send =
    "canShare" in navigator && navigator.canShare({ files })
      ? button("share", t("invite.share"), share, look)
      : button("download", t("picture.save"), save, look);
  dialog(t("picture"), () => [canvas, buttonRow(send)], "result-picture");
}

/** @type {(...given: Parameters<typeof sharePicture>) => Promise<{canvas: HTMLElement, file: File}>} */
async function pictureOf(game, { seats, tournament }, { headline, scores, winners }) {
  await loadText("shared", "-pages");
  const count = tournament?.scores.length ?? 0;
  const rounds = tournament?.over ? t("rules.rounds", { count }) : t("round", { number: count });
  const players = seats.map((seat, index) => ({
    name: game.nameOf(seat),
    face: game.portrait(seat.avatar, game.isForSmallChildren || winners.includes(index)),
    score: scores[index],
  }));
  const canvas = await drawResult({
    title: game.title,
    headline: winners.length > MOST_NAMED ? t("picture.tie") : headline,
    footer: [tournament && rounds, dateAndTime(Date.now())].filter(Boolean).join(" · "),
    players,
    winners,
  });
  /** @type {Blob} */
  const png = await new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture was made.")))),
  );
  return {
    canvas: set(canvas, { role: "img", "aria-label": headline }),
    file: new File([png], `${game.name}-${today()}.png`, { type: png.type }),
  };
}
