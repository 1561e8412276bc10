// The only way that the page builds elements. A string always becomes a text node, so no text can be markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

const INVISIBLE = /(?:\p{Default_Ignorable_Code_Point}|[\ufff9-\ufffb]|(?![\s\x85])\p{Cc})+/gu;
const PICTURE = String.raw`[©®‼⁉〰〽㊗㊙\u2100-\u2bff\u{1f000}-\u{1faff}]`;
/** The runs that emoji and some scripts are written with. `text/src/unseen.rs` has the same rules. */
const SPELLING = new RegExp(
  [
    String.raw`(?<=${PICTURE})\ufe0f?\u200d(?=${PICTURE})`,
    String.raw`(?<=${PICTURE})(?:\ufe0e|\ufe0f)|(?:\ufe0e|\ufe0f)(?=\u20e3)|^\ufeff`,
    String.raw`(?<=[\u0600-\u109f\u1780-\u18af])(?:\u200c|\u200d|[\u180b-\u180f])`,
    String.raw`(?<=[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff])\u200b`,
    String.raw`(?<=[\u0590-\u08ff])[\u200e\u200f\u061c]|[\u200e\u200f\u061c](?=[\u0590-\u08ff])`,
    String.raw`(?<=\p{Script=Han})(?:[\ufe00-\ufe02]|[\u{e0100}-\u{e01ef}])`,
    String.raw`(?<=[\u1100-\u11ff])[\u115f\u1160]|[\u115f\u1160](?=[\u1100-\u11ff])`,
    String.raw`(?<=\u{1f3f4})\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}`,
  ].join("|"),
  "uy",
);

/**
 * Puts a sign for what is invisible, so that no text reads differently from what is approved.
 * @param {string} text
 */
function visible(text) {
  return text.replace(INVISIBLE, (run, at) => {
    SPELLING.lastIndex = at;
    if (SPELLING.exec(text)?.[0] === run) return run;
    const [first, rest] = [run.codePointAt(0) ?? 0, [...run].length - 1];
    return `⟨U+${first.toString(16).toUpperCase().padStart(4, "0")}${rest > 0 ? `+${rest}` : ""}⟩`;
  });
}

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
    else if (value || value === 0 || name === "alt") element.setAttribute(name, value === true ? "" : String(value));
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
    else if (child || child === 0) content.append(visible(String(child)));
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
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} [style]
 * @param {string} [key] The shortcut to show on it.
 */
export function button(label, onclick, style = "", key = "") {
  const shortcut = key && h("kbd", { "aria-hidden": "true" }, key);
  return h("button", { type: "button", class: style, onclick, "aria-keyshortcuts": key }, label, shortcut);
}

/**
 * Ignores the second click of a double click, which may land on something that the first put there.
 * @param {() => unknown} act
 */
export function firstClick(act) {
  return (/** @type {MouseEvent} */ event) => (event.detail > 1 ? event.preventDefault() : act());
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
