// Making elements. Strings always become text, never markup.

/** @type {(() => void)[]} */
const rewordings = [];

/** Text or an attribute of an element that lasts as long as the page, in whatever language it has. */
export class Wording {
  /** @param {() => string} read */
  constructor(read) {
    this.read = read;
  }

  /** @param {(text: string) => void} show called now, and after each change of language */
  follow(show) {
    rewordings.push(() => show(this.read()));
    show(this.read());
  }

  toNode() {
    const node = new Text();
    this.follow((text) => node.replaceData(0, node.length, text));
    return node;
  }
}

export function reword() {
  for (const again of rewordings) again();
}

/** @typedef {Node | string | Wording | false | null | undefined} Child */
/** @typedef {Record<string, Wording | string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Sets attributes and `on…` listeners. False and null remove. @param {Element} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value instanceof Wording) value.follow((text) => element.setAttribute(name, text));
    else if (value === false || value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const nodes = children.map((child) => (child instanceof Wording ? child.toNode() : child));
  element.replaceChildren(.../** @type {(Node | string)[]} */ (nodes.filter(Boolean)));
}

/** Leaves unchanged text alone, so that it is not announced again. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** @param {HTMLElement} element @param {import("./types.js").Box} box */
export function position({ style }, { x, y, width, height }) {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** One of the symbols in art/symbols.svg. @param {string} name */
export const icon = (name, className = "icon") =>
  svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${name}` }));

/** @param {string | Wording} label @param {(event: Event) => unknown} onclick @param {Attributes} attributes */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", class: "button", onclick, ...attributes }, label);

/** @param {string | Wording} label @param {() => void} onclick */
export const closeButton = (label, onclick) =>
  h("button", { type: "button", class: "close", "aria-label": label, onclick }, icon("close"));

/** One entry of a `dl`. @param {Child} name @param {Child[]} value */
export const term = (name, ...value) => h("div", {}, h("dt", {}, name), h("dd", {}, ...value));
