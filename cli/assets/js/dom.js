// The only way that the page builds elements. A string always becomes a text node, so no text can be markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/** These would let a text read differently from what is approved. */
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] A string is the class. `onclick` and the like take a function.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const content = document.createDocumentFragment();
  for (const child of children.flat(3)) {
    if (child instanceof Node) content.append(child);
    else if (child || child === 0) content.append(String(child).replace(REORDERING, "\ufffd"));
  }
  element.replaceChildren(content);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Draws only if the data differs from last time, so that a live update keeps focus, selection and typed text.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child} draw
 */
export function redraw(element, data, draw) {
  const json = JSON.stringify(data);
  if (drawnFrom.get(element) === json) return false;
  drawnFrom.set(element, json);
  fill(element, draw());
  return true;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [style]
 * @param {string} [key] The shortcut to show on it.
 */
export function button(label, onclick, style = "", key = "") {
  const shortcut = key && h("kbd", { "aria-hidden": "true" }, key);
  return h("button", { type: "button", class: style, onclick, "aria-keyshortcuts": key }, label, shortcut);
}

/**
 * @param {string} view
 * @param {string} [argument]
 * @param {Record<string, string | number>} [options]
 */
export function address(view, argument, options = {}) {
  const given = Object.entries(options).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  const query = given.length > 0 ? `?${new URLSearchParams(given)}` : "";
  return `#/${view}${argument ? `/${encodeURIComponent(argument)}` : ""}${query}`;
}

/**
 * @template Value
 * @param {Value[]} values
 * @param {(value: Value) => string} keyOf
 */
export function grouped(values, keyOf) {
  /** @type {Map<string, Value[]>} */
  const groups = new Map();
  for (const value of values) {
    const group = groups.get(keyOf(value));
    if (group) group.push(value);
    else groups.set(keyOf(value), [value]);
  }
  return groups;
}
