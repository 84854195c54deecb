// Draws a result in the table's own colours and scenery.
//
// Shapes and faces are an SVG. Words are written on the canvas, since an SVG that is used as an
// image cannot load the page's typeface.

import { fetchFile } from "../../../base/files.js";
import { shape } from "../../../dom/art.js";
import { h, isRightToLeft, part, plain, range, set } from "../../../dom/dom.js";
import { unbroken } from "../../../text/line-breaks.js";
import { arrange, MARGIN, WIDTH } from "./layout.js";

/**
 * @typedef {object} Outcome All that the picture shows.
 * @property {string} title
 * @property {string} headline
 * @property {string} footer
 * @property {{name: string, face: Element, score: number}[]} players
 * @property {number[]} winners
 *
 * @typedef {import("./layout.js").Box} Box
 */

const INK = "#3b2a20";
const PAPER = "#fffdf6";
const METALS = ["#ffd65a", "#d5dcea", "#eab282"];
const CONFETTI = ["#ffd65a", "#ef6a55", "#58b4ee", "#62b946", "#f58bc0"];
const BANNER = { x: MARGIN, y: 160, width: WIDTH - 2 * MARGIN, height: 140 };

/** @param {Outcome} outcome */
export async function drawResult({ title, headline, footer, players, winners }) {
  const theme = getComputedStyle(document.body);
  const [ink, ground] = ["--ink", "--ground"].map((name) => theme.getPropertyValue(name));
  const { fontFamily, backgroundImage } = theme;
  const scores = players.map(({ score }) => score);
  const isMirrored = document.dir === "rtl";
  const { height, podium, list } = arrange(scores, winners, isMirrored);
  const figures = shape(
    "svg",
    {},
    shape("defs", {}, .../** @type {any} */ (part("sprites").cloneNode(true)).children),
    ...podium.filter(({ place }) => place === 1).map(({ face }) => rays(face)),
    ...confetti(),
    plate(BANNER, PAPER),
    ...podium.map((spot) => plate(spot.plate, METALS[spot.place - 1] ?? PAPER)),
    ...list.map((spot) => plate(spot.plate, spot.place === 1 ? METALS[0] : PAPER)),
    ...[...podium, ...list].map(({ seat, face }) =>
      set(/** @type {SVGElement} */ (players[seat].face), {
        ...face,
        style: null,
        overflow: "visible",
      }),
    ),
  );
  const layers = [...(await scenery(backgroundImage)), figures];
  const [images] = await Promise.all([
    Promise.all(layers.map((layer) => imageOf(layer, height))),
    document.fonts.ready,
  ]);

  const canvas = h("canvas", { width: WIDTH, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = ground;
  pen.fillRect(0, 0, WIDTH, height);
  for (const image of images) pen.drawImage(image, 0, 0);

  /**
   * One line, which shrinks by up to a third to fit, and is then cut short.
   * @type {(text: string | number, x: number, y: number, size: number, room: number) => void}
   */
  function write(text, x, y, size, room) {
    const letters = [...plain(String(text))];
    let line = letters.join("");
    // A Latin name that stands alone keeps its own direction.
    pen.direction = isMirrored && isRightToLeft(line) ? "rtl" : "ltr";
    pen.font = `600 ${size}px ${fontFamily}`;
    const scale = Math.max(2 / 3, Math.min(1, room / pen.measureText(line).width));
    pen.font = `600 ${Math.floor(size * scale)}px ${fontFamily}`;
    while (pen.measureText(line).width > room && letters.pop()) line = `${letters.join("")}…`;
    if (pen.lineWidth > 1) pen.strokeText(line, x, y);
    pen.fillText(line, x, y);
  }

  const room = BANNER.width - 60;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: INK });
  pen.font = `600 54px ${fontFamily}`;
  const lines = pen.measureText(plain(headline)).width > room ? halves(headline) : [headline];
  // The second half may be only a name and a stop, and still runs the sentence's way.
  const mark = isMirrored ? "\u200f" : "";
  for (const [index, line] of lines.entries()) {
    const y = BANNER.y + BANNER.height / 2 + (index - (lines.length - 1) / 2) * 56;
    write(mark + line, WIDTH / 2, y, lines.length > 1 ? 48 : 72, room);
  }
  for (const {
    seat,
    plate: { x, y, width, height },
  } of podium) {
    write(players[seat].name, x + width / 2, y + 50, 50, width - 30);
    write(scores[seat], x + width / 2, y + 38 + height / 2, height * 0.46, width - 30);
  }
  for (const {
    seat,
    plate: { x, y, width, height },
  } of list) {
    const fromStart = (/** @type {number} */ along) => x + (isMirrored ? width - along : along);
    pen.textAlign = isMirrored ? "right" : "left";
    write(players[seat].name, fromStart(114), y + height / 2, 42, width - 230);
    pen.textAlign = isMirrored ? "left" : "right";
    write(scores[seat], fromStart(width - 22), y + height / 2, 54, 86);
  }
  // These two stand on the scenery, so they get an outline.
  Object.assign(pen, { textAlign: "center", fillStyle: ink, strokeStyle: ground });
  Object.assign(pen, { lineWidth: 14, lineJoin: "round" });
  write(title, WIDTH / 2, 88, 96, room);
  write(footer, WIDTH / 2, height - 56, 38, room);
  return canvas;
}

/** Breaks a sentence as near to its middle as it may be. @param {string} text */
function halves(text) {
  const words = unbroken(plain(text));
  const parted = range(words.length).map((at) =>
    [words.slice(0, at), words.slice(at)].map((half) => half.join("").trim()),
  );
  const off = (/** @type {string[]} */ [first, second]) => Math.abs(first.length - second.length);
  return parted.sort((a, b) => off(a) - off(b))[0].filter(Boolean);
}

/** @type {(box: Box, fill: string) => SVGElement} */
function plate(box, fill) {
  return shape("rect", { ...box, rx: 28, fill, stroke: INK, "stroke-width": 5 });
}

/** Sunlight behind a winner. @param {Box} face */
function rays({ x, y, width }) {
  const transform = `translate(${x + width / 2} ${y + width / 2}) scale(${width / 130})`;
  const ray = (/** @type {number} */ index) =>
    shape("path", { d: "M0 0L-12-96Q0-104 12-96Z", transform: `rotate(${index * 30})` });
  return shape("g", { transform, fill: METALS[0], opacity: 0.4 }, ...range(12).map(ray));
}

/** The strides share no factor with the area, which scatters it evenly. */
function confetti() {
  return range(44).map((index) => {
    const transform = `translate(${(index * 397) % WIDTH} ${150 + ((index * 173) % 520)}) rotate(${index * 47})`;
    const fill = CONFETTI[index % CONFETTI.length];
    return shape("rect", { width: 14, height: 24, rx: 4, fill, transform });
  });
}

/** The drawing behind the table, if the game has one. @param {string} backgroundImage */
async function scenery(backgroundImage) {
  const url = /url\("?([^")]+\.svg)/.exec(backgroundImage)?.[1];
  const parse = (/** @type {string} */ source) =>
    new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  return url ? [await fetchFile(url, parse)] : [];
}

/** @type {(svg: HTMLElement | SVGElement, height: number) => Promise<HTMLImageElement>} */
async function imageOf(svg, height) {
  const source = new XMLSerializer().serializeToString(set(svg, { width: WIDTH, height }));
  const src = URL.createObjectURL(new Blob([source], { type: "image/svg+xml" }));
  const image = h("img", { src });
  await image.decode().finally(() => URL.revokeObjectURL(src));
  return image;
}
