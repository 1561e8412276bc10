// The form fields of each kind of record.

/** @import {Content} from "../types.js" */
import { get } from "../api.js";
import { field } from "../dialog.js";
import { fill, h } from "../dom.js";

import { fieldName } from "../words/labels.js";
import { say } from "../words/language.js";

/** @typedef {"topic" | "why" | "owner" | "due" | "definition" | "role"} Name */

/** @type {Record<string, Name[] | undefined>} */
export const FIELDS = { decision: ["topic", "why"], task: ["owner", "due"], term: ["definition"], person: ["role"] };

const MOST_SUGGESTIONS = 500;
let lists = 0;

/** @param {string} kind */
export function namesOf(kind) {
  return ["text", ...(FIELDS[kind] ?? ["why"])];
}

/**
 * @param {string} kind
 * @param {Partial<Content>} content
 */
export function fieldsOf(kind, content) {
  return [wordingField(kind, content.title), ...(FIELDS[kind] ?? ["why"]).map((name) => fieldFor(name, content[name]))];
}

const isNamed = (/** @type {string} */ kind) => kind === "term" || kind === "person";

/** @param {string} kind */
export function wordingName(kind) {
  return say(isNamed(kind) ? "page-name" : "page-wording");
}

/**
 * @param {string} kind
 * @param {string | undefined} value
 */
export function wordingField(kind, value) {
  return field(wordingName(kind), "text", value, { rows: isNamed(kind) ? 0 : 2, required: true });
}

/**
 * @param {Name} name
 * @param {string | null | undefined} value
 */
export function fieldFor(name, value) {
  const make = (/** @type {import("../dom.js").Attributes} */ attributes) =>
    field(fieldName(name), name, value, attributes);
  if (name === "topic") return suggesting(make({ required: true }), recentTopics());
  if (name === "owner") return suggesting(make({}), knownNames("person"));
  return make(name === "due" ? { type: "date", max: "9999-12-31" } : name === "role" ? {} : { rows: 2 });
}

export async function recentTopics() {
  return (await get("topic-list", { limit: String(MOST_SUGGESTIONS) })).first.map(({ name }) => name);
}

/** @param {"person" | "term"} kind */
export async function knownNames(kind) {
  return (await get("records", { kind })).filter(({ status }) => status === "valid").map(({ title }) => title);
}

/**
 * Offers values for the input in `label`, once they arrive. The form works without them.
 * @param {HTMLLabelElement} label
 * @param {Promise<string[]>} values
 */
export function suggesting(label, values) {
  const list = h("datalist", { id: `suggestions-${++lists}` });
  label.querySelector("input")?.setAttribute("list", list.id);
  label.append(list);
  values.then(
    (all) =>
      fill(
        list,
        all.slice(0, MOST_SUGGESTIONS).map((value) => h("option", { value })),
      ),
    () => {},
  );
  return label;
}
