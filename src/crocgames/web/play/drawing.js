// Pictures and words for paper. Lengths are in millimetres.

import { shape } from "../dom/art.js";
import { fill, part } from "../dom/dom.js";
import { unbroken } from "../text/line-breaks.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export const CARD = { width: 63, height: 88 };
/** A white edge hides a cut that is slightly off, and a back that is. */
export const INSIDE = { x: 3, y: 3, width: 57, height: 82 };
export const INK = "#3b2a20";

const LINE_HEIGHT = 1.18;
/** A dark dot up to this radius is an eye or a nostril, which a line drawing keeps. */
const EYE = 6;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * @param {string} symbol
 * @param {Box} box
 * @param {boolean} lowInk
 */
export function picture(symbol, box, lowInk) {
  if (!lowInk) return shape("use", { href: `#${symbol}`, ...box });
  const original = part(symbol);
  return shape("svg", { viewBox: original.getAttribute("viewBox"), ...box }, lineArt(original));
}

/**
 * A copy of a drawing with only its dark lines, and white between them. A part that has no lines
 * asks for them with `data-outline`.
 * @param {Element} element
 * @param {{fill: string, stroke: string, isOutlined?: boolean}} [inherited]
 * @returns {SVGElement}
 */
export function lineArt(element, inherited = { fill: "#000", stroke: "none" }) {
  const isOutlined = inherited.isOutlined || element.hasAttribute("data-outline");
  const paint = {
    fill: element.getAttribute("fill") ?? inherited.fill,
    stroke: isOutlined ? INK : (element.getAttribute("stroke") ?? inherited.stroke),
    isOutlined,
  };
  const number = (/** @type {string} */ name) => Number(element.getAttribute(name));
  // Shading and highlights are all see-through.
  if (number("opacity") > 0 && number("opacity") < 1) return shape("g", {});
  const target = element.localName === "use" && part(element.getAttribute("href")?.slice(1) ?? "");
  if (target || element.children.length) {
    const parts = target ? [target] : [...element.children];
    const drawn = parts.filter(({ localName }) => !["clipPath", "defs"].includes(localName));
    const kept = ["transform", "clip-path", "stroke-width", "stroke-linejoin", "stroke-linecap"];
    const moved = { transform: `translate(${number("x")} ${number("y")})` };
    return shape(
      "g",
      Object.fromEntries(kept.map((name) => [name, element.getAttribute(name)])),
      shape("g", moved, ...drawn.map((each) => lineArt(each, paint))),
    );
  }
  const copy = /** @type {SVGElement} */ (element.cloneNode());
  const radius = number("r") || number("rx");
  const isEye = copy.localName !== "rect" && radius > 0 && radius <= EYE && isDark(paint.fill);
  copy.removeAttribute("id");
  copy.setAttribute("fill", paint.fill === "none" ? "none" : isEye ? INK : "#fff");
  copy.setAttribute(
    "stroke",
    paint.stroke === "none" ? "none" : isDark(paint.stroke) ? INK : "#fff",
  );
  return copy;
}

/** @param {string} colour */
function isDark(colour) {
  return /^#([0-4].){3}$/.test(colour);
}

/**
 * Words broken into lines, as large as fit the box, in its middle.
 * @param {string} text
 * @param {Box} box
 * @param {{size: number, bold?: boolean, align?: "middle" | "start" | "left"}} look
 * @returns {SVGElement}
 */
export function paragraph(text, box, { size, bold = false, align = "middle" }) {
  const weight = bold ? 600 : 400;
  ruler.font = `${weight} 100px ${getComputedStyle(document.body).fontFamily}`;
  const widthOf = (/** @type {string} */ line) =>
    (ruler.measureText(line.trim()).width * size) / 100;
  /** @type {string[]} */
  const lines = [];
  for (const word of unbroken(text)) {
    const longer = `${lines.at(-1)}${word}`;
    if (lines.length && widthOf(longer) <= box.width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const step = size * LINE_HEIGHT;
  if (lines.length * step > box.height || lines.some((line) => widthOf(line) > box.width)) {
    return paragraph(text, box, { size: size * 0.95, bold, align });
  }
  const top = box.y + (box.height - lines.length * step) / 2;
  const isMirrored = document.dir === "rtl";
  const x = box.x + box.width * { middle: 0.5, start: Number(isMirrored), left: 0 }[align];
  const anchor = align === "left" ? (isMirrored ? "end" : "start") : align;
  const font = { "font-size": size, "font-weight": weight, fill: INK, direction: document.dir };
  return shape(
    "g",
    { ...font, "text-anchor": anchor },
    ...lines.map((line, row) =>
      fill(shape("text", { x, y: top + (row + 0.78) * step }), line.trim()),
    ),
  );
}

/**
 * A card's coloured edge.
 * @param {string} colour
 * @param {boolean} lowInk
 */
export function frame(colour, lowInk, paper = "#fff6df") {
  const look = lowInk
    ? { fill: "none", "stroke-width": 0.5 }
    : { fill: paper, "stroke-width": 1.6 };
  return shape("rect", { ...INSIDE, rx: 3, stroke: colour, ...look });
}
