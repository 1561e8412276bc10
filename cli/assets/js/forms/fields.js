// The fields that each kind of record is typed into.

/** @import {Entry} from "../types.js" */
import { field } from "../dialog.js";
import { h } from "../dom.js";
import { fieldFor } from "../queue/fields.js";
import { fieldName } from "../words/labels.js";
import { say } from "../words/language.js";

/** @type {Record<string, string[]>} What is asked for after the wording or the name. */
export const USUAL = {
  decision: ["topic", "why"],
  task: ["owner", "due"],
  term: ["definition", "alias", "avoid"],
  person: ["role", "alias", "misheard"],
};
/** A decision's other fields, which are folded away. */
export const FURTHER = ["by", "rejected", "review_by", "rules_out", "paths", "pinned"];

/** @type {Record<string, string | undefined>} The fields that hold a list, each with its name in a record. */
const LISTS = {
  alias: "aliases",
  avoid: "avoid",
  misheard: "misheard",
  by: "decided_by",
  rejected: "rejected",
  rules_out: "rules_out",
  paths: "paths",
};

/** A year that is typed with two digits is refused, and not taken as the first century. */
export const A_DAY = { type: "date", min: "1900-01-01", max: "9999-12-31" };

/**
 * @param {string} name
 * @param {Partial<Entry>} [record] What it opens with.
 */
export function fieldOf(name, record = {}) {
  const key = LISTS[name] ?? name;
  const [label, value] = [fieldName(key), [/** @type {Record<string, unknown>} */ (record)[key]].flat().join("\n")];
  if (name === "pinned")
    return h("label", "tick", h("input", { type: "checkbox", name, checked: record.pinned }), label);
  if (LISTS[name]) return field(label, name, value, { rows: 2, placeholder: say("page-one-a-line"), onkeydown: null });
  if (name === "due" || name === "review_by") return field(label, name, value, A_DAY);
  return fieldFor(/** @type {import("../queue/fields.js").Name} */ (name), value);
}

/** @param {import("../dom.js").Child} fields */
export function folded(fields) {
  return h("details", "further", h("summary", {}, say("page-more-fields")), h("div", "fields", fields));
}

/**
 * The named fields, as the server takes them.
 * @param {HTMLFormElement} form
 * @param {string[]} names
 * @param {"filled" | "altered"} which
 */
export function valuesOf(form, names, which) {
  const controls = names.map((name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name)));
  const isWanted = (/** @type {HTMLInputElement} */ { type, value, defaultValue, checked, defaultChecked }) => {
    if (type === "checkbox") return which === "altered" ? checked !== defaultChecked : checked;
    return which === "altered" ? value !== defaultValue : value.trim();
  };
  const read = (/** @type {HTMLInputElement} */ { name, type, value, checked }) =>
    type === "checkbox" ? checked : LISTS[name] ? value.split("\n") : value;
  return Object.fromEntries(controls.filter(isWanted).map((control) => [control.name, read(control)]));
}
