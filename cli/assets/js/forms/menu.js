// A field with a few fixed choices.

import { h } from "../dom.js";

/**
 * @param {string} label
 * @param {string} name
 * @param {Record<string, string>} choices Each value with its words.
 * @param {string} [chosen]
 */
export function menu(label, name, choices, chosen) {
  const options = Object.entries(choices).map(([value, words]) =>
    Object.assign(h("option", { selected: value === chosen }, words), { value }),
  );
  return h("label", "field", h("span", {}, label), h("select", { name }, options));
}
