import { fetchFile, loaded } from "../base/files.js";
import { fill, h, part, set } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {Set<string>} */
const loadedSprites = new Set();

/**
 * Puts a file of symbols into the page, where every browser draws them without a flicker.
 * @param {string} url
 */
export async function loadSprites(url) {
  if (loadedSprites.has(url)) return;
  const sprites = await fetchFile(url, (source) => {
    if (!source.trimEnd().endsWith("</svg>")) throw new SyntaxError("It is no picture.");
    return new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  });
  if (!loadedSprites.has(url)) part("sprites").append(sprites);
  loadedSprites.add(url);
}

/** @type {Set<string>} */
const loadedStyles = new Set();

/** @param {string} href */
export async function loadStyles(href) {
  if (loadedStyles.has(href)) return;
  const loading = new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  await loaded(loading);
  loadedStyles.add(href);
}

/**
 * A picture. It is hidden from screen readers, so what holds it needs a label.
 * @param {string} symbol
 * @param {string} [className]
 */
export function art(symbol, className = "") {
  const use = shape("use", { href: `#${symbol}` });
  return shape("svg", { class: `art ${className}`, "aria-hidden": true }, use);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, any>} attributes
 * @param {SVGElement[]} children
 * @returns {SVGElement}
 */
export function shape(tag, attributes, ...children) {
  return fill(set(document.createElementNS(SVG, tag), attributes), children);
}

/** @param {string} name */
export function icon(name) {
  return art(`icon-${name}`, "icon");
}
