// The buttons and form fields that every screen is made of.

import { icon } from "../dom/art.js";
import { fill, find, h, plain, set } from "../dom/dom.js";
import { t } from "../text/text.js";

export const LONGEST_NAME = 40;

/**
 * A button with no look of its own.
 * @param {Record<string, any>} attributes
 * @param {Child[]} content
 */
export function bareButton(attributes, ...content) {
  return h("button", { type: "button", ...attributes }, content);
}

/** @param {Child[]} buttons */
export function buttonRow(...buttons) {
  return h("div", { class: "actions" }, buttons);
}

/**
 * @param {string | null} picture
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export function button(picture, label, onclick, { class: extra = "", ...attributes } = {}) {
  const look = { class: `button ${extra}`, onclick, ...attributes };
  return bareButton(look, picture && icon(picture), h("span", {}, label));
}

/**
 * @param {string} picture
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export function iconButton(picture, label, onclick, attributes = {}) {
  const named = { "aria-label": label, title: label, "data-key": picture };
  return bareButton({ class: "button round", onclick, ...named, ...attributes }, icon(picture));
}

/**
 * Radio buttons that look like tiles.
 * @template T
 * @param {string} group unique on the page
 * @param {string} label
 * @param {{value: T, label: string, content?: Child, disabled?: boolean}[]} choices
 * @param {T} current
 * @param {(value: T) => void} choose
 */
export function tiles(group, label, choices, current, choose) {
  return h(
    "div",
    { class: "tiles", role: "radiogroup", "aria-label": label },
    choices.map((choice) => tile(group, choice, choice.value === current, choose)),
  );
}

/**
 * @template T
 * @param {string} group
 * @param {{value: T, label: string, content?: Child, disabled?: boolean}} choice
 * @param {boolean} checked
 * @param {(value: T) => void} choose
 */
export function tile(group, { value, label, content, disabled }, checked, choose) {
  return h(
    "label",
    { class: "tile", title: label },
    h("input", {
      type: "radio",
      name: group,
      checked,
      disabled,
      "aria-label": label,
      "data-key": `${group}-${value}`,
      onchange: () => choose(value),
    }),
    h("span", {}, content ?? label),
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
export function toggle(label, checked, choose) {
  const input = h("input", { type: "checkbox", role: "switch", checked, "data-key": label });
  input.addEventListener("change", () => choose(input.checked));
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/**
 * @param {string} label
 * @param {Record<string, string>} choices labels by value
 * @param {string} current
 * @param {(value: string) => void} choose
 * * @param {string} [key]
 */
export function menu(label, choices, current, choose, key = label) {
  const select = h(
    "select",
    { "aria-label": label, "data-key": key },
    Object.entries(choices).map(([value, text]) =>
      h("option", { value, selected: value === current }, text),
    ),
  );
  select.addEventListener("change", () => choose(select.value));
  return select;
}

/** A menu with its label in sight. @type {(...given: Parameters<typeof menu>) => HTMLElement} */
export function menuField(label, ...others) {
  return h("label", { class: "field" }, h("span", {}, label), menu(label, ...others));
}

/**
 * @param {string} label
 * @param {number} value
 * @param {{least: number, most: number}} bounds
 * @param {(value: number) => void} choose
 * @param {Child} [picture]
 */
export function stepper(label, value, { least, most }, choose, picture) {
  const limits = { min: least, max: most, required: true };
  const input = h("input", { type: "number", value, "aria-label": label, ...limits });
  const complaint = h("p", { class: "not-allowed optional", role: "alert" });
  // A number out of bounds stays as typed. Correcting it would start a game that nobody chose.
  const check = () => {
    const { valid } = input.validity;
    set(input, { "aria-invalid": !valid });
    fill(complaint, !valid && t("allowed", { least, most }));
    // Go back to the last settled value, or typing a refused 15 would leave its 1 chosen.
    choose(valid ? input.valueAsNumber : value);
  };
  const settle = () => {
    if (input.validity.valid) value = input.valueAsNumber;
  };
  /** @param {number} change */
  const step = (change) => {
    const typed = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    input.value = String(Math.min(most, Math.max(least, typed + change)));
    check();
    settle();
  };
  input.addEventListener("input", check);
  input.addEventListener("change", settle);
  const field = h(
    "div",
    { class: "field stepper" },
    picture,
    h("span", {}, label),
    iconButton("minus", t("fewer", { what: label }), () => step(-1)),
    input,
    iconButton("plus", t("more", { what: label }), () => step(1)),
  );
  return h("div", {}, field, complaint);
}

/**
 * Whether every stepper in a form shows a number that is allowed. If not, it shows the first.
 * @param {ParentNode} form
 */
export function reportValidity(form) {
  const wrong = find(form, "input[aria-invalid=true]");
  wrong?.closest("details")?.setAttribute("open", "");
  wrong?.focus();
  wrong?.scrollIntoView({ block: "center" });
  return !wrong;
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} type
 * @param {Record<string, any>} [attributes]
 */
export function nameField(label, value, type, attributes = {}) {
  const input = h("input", {
    type: "text",
    value,
    maxlength: LONGEST_NAME,
    dir: "auto",
    autocomplete: "off",
    "aria-label": label,
    ...attributes,
  });
  input.addEventListener("input", () => type(input.value));
  return input;
}

/**
 * A name in a narrow place. It breaks only between words, and shrinks to fit the longest of them.
 * @param {string} name
 */
export function wrappedName(name) {
  const words = plain(name).split(/[\s-]/);
  const letters = Math.max(...words.map(({ length }) => length), 1);
  return h("b", { class: "name wrapped", dir: "auto", title: name, "--letters": letters }, name);
}
