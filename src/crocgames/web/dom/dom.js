// Builds elements. Strings only ever become text nodes, so a name can never be markup.

const ISOLATED = /\u2068([^\u2068\u2069]*)\u2069/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f-\u202e\ufb1d-\ufdff]/;

/** @param {string} text */
export function isRightToLeft(text) {
  return RIGHT_TO_LEFT.test(text);
}

/**
 * Marks a name, or other text of a user's, with Unicode's isolates. Whatever sentence it is put in,
 * `fill` then keeps a browser from translating it, and it cannot turn that sentence round.
 * @param {string} name
 */
export function isolated(name) {
  return `\u2068${name.replace(/[\u2068\u2069]/g, "")}\u2069`;
}

/**
 * Removes the marks of `isolated`, for attributes and speech. They stay where any of the text runs
 * from right to left.
 * @param {string} text
 */
export function plain(text) {
  return isRightToLeft(text) ? text : text.replace(ISOLATED, "$1");
}

/**
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = fill(set(document.createElement(tag), attributes), children);
  return /** @type {(HTMLElementTagNameMap & Record<string, HTMLElement>)[Tag]} */ (element);
}

/**
 * Sets attributes. `on…` adds a listener, `--…` sets a CSS variable, and false or null removes.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Record<string, any>} attributes
 */
export function set(element, attributes) {
  for (const [name, given] of Object.entries(attributes)) {
    const value = typeof given === "string" ? plain(given) : given;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/**
 * Replaces an element's children. Focus passes to the new one with the same `data-key`.
 * @template {Element} E
 * @param {E} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(...flatten(children).map((child) => withNamesMarked(parent, child)));
  if (key) find(parent, `[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return parent;
}

/**
 * @param {Element} parent
 * @param {Node | string} child
 */
function withNamesMarked(parent, child) {
  if (typeof child !== "string" || !child.includes("\u2068")) return child;
  if (parent.matches("bdi, [dir], option") || parent instanceof SVGElement) {
    parent.setAttribute("translate", "no");
    return plain(child);
  }
  // One wrapper keeps the sentence a single flex item. No style sheet uses these two tags.
  const sentence = document.createElement("with-names");
  for (const [index, piece] of child.split(ISOLATED).entries()) {
    const named = { translate: "no", dir: "auto" };
    if (piece) sentence.append(index % 2 ? h("user-text", named, piece) : piece);
  }
  return sentence;
}

/**
 * @param {Child[]} children
 * @returns {(Node | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (child == null || child === false || child === "") return [];
    return [typeof child === "number" ? String(child) : child];
  });
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function find(parent, selector) {
  return parent.querySelector(selector);
}

/**
 * @param {EventTarget | null} target an event's
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * One of the page's fixed parts.
 * @param {string} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Focuses the next control, unless the player has moved the focus elsewhere.
 * @param {Element} region
 * @param {HTMLElement | null | undefined} next
 */
export function guideFocus(region, next) {
  const focused = document.activeElement;
  const spent = region.contains(focused) && focused?.getAttribute("aria-disabled") === "true";
  if (spent || !focused || focused.matches("body, main, [data-focus-fallback]"))
    next?.focus({ preventScroll: true });
}

/**
 * Scrolls so that an element stays where it is on the screen through a change above it.
 * @param {Element} element
 * @param {() => void} change
 */
export function keepInPlace(element, change) {
  const { top } = element.getBoundingClientRect();
  change();
  for (let holder = element.parentElement; holder; holder = holder.parentElement) {
    holder.scrollTop += element.getBoundingClientRect().top - top;
  }
}

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}
