// A row of links among the parts of one view.

import { address, h } from "./dom.js";
import { say } from "./words/language.js";

/**
 * @param {string} view
 * @param {Record<string, string>} parts Each argument in the address, with the code of its name.
 * @param {string} current
 */
export function switcher(view, parts, current) {
  const link = (/** @type {[string, string]} */ [part, code]) =>
    h("a", { href: address(view, part), "aria-current": part === current && "true" }, say(code));
  return h("p", "switcher", Object.entries(parts).map(link));
}
