// What can be done to a record that is shown.

/** @import {Entry} from "../types.js" */
import { get } from "../api.js";
import { field } from "../dialog.js";
import { address, button, h } from "../dom.js";
import { complain } from "../notices.js";
import { wordingField } from "../queue/fields.js";
import { route } from "../route.js";
import { say } from "../words/language.js";
import { A_DAY, FURTHER, USUAL, fieldOf, folded, valuesOf } from "./fields.js";
import { nearestPicker } from "./nearest.js";
import { act, openAct } from "./send.js";

/** @typedef {[string, (record: Entry, title: string) => unknown]} Action The code of its name, and its form. */

/** @type {Record<string, Action>} */
export const ACTIONS = {
  replace: ["page-replace", (record, title) => replace(record, title).catch(complain)],
  correct: ["page-correct", (record, title) => reword("correct", record, title)],
  withdraw: ["page-withdraw", withdraw],
  keep: ["page-keep-this", keepThis],
  finish: ["page-finish", (record, title) => close(record, title, false)],
  move: ["page-move", (record, title) => reword("change", record, title, ["due", "owner", "text"])],
  cancel: ["page-call-off", (record, title) => close(record, title, true)],
  edit: ["page-edit", (record, title) => reword("change", record, title)],
};

/** @param {Entry} record */
function offered({ kind, status }) {
  const { replace, correct, withdraw, keep, finish, move, cancel, edit } = ACTIONS;
  if (!(kind in USUAL)) return [];
  if (status === "contested") return kind === "decision" ? [keep, replace] : [keep];
  if (status === "open") return [finish, move, cancel];
  if (status !== "valid" && status !== "scheduled") return [];
  return kind === "decision" ? [replace, correct, withdraw] : [edit, withdraw];
}

/**
 * @param {Entry} record
 * @param {Action[]} [actions] By default, all that its kind and status allow.
 */
export function actionsOn(record, actions = offered(record)) {
  const control = (/** @type {Action} */ [code, open]) => button(say(code), () => open(record, say(code)), "small");
  const group = { class: "acts", role: "group", "aria-label": record.title };
  return actions.length > 0 && h("div", group, actions.map(control));
}

/**
 * A record's own view moves on to the one that has taken its place.
 * @param {string | undefined} id
 */
function follow(id) {
  if (id && route().name === "record") location.hash = address("record", id);
}

/**
 * @param {Entry} record
 * @param {string} title
 */
async function replace(record, title) {
  const rivals = await Promise.all((record.contested_with ?? []).map((id) => get("record", { id })));
  const nearest = nearestPicker([record, ...rivals.flatMap(({ first }) => first)]);
  // It governs the same files, unless told otherwise.
  const { paths, pinned } = record;
  const content = [
    field(say("page-holds-now"), "text", "", { rows: 2, required: true }),
    fieldOf("why"),
    fieldOf("topic", record),
    nearest.element,
    folded([field(say("page-decided-on"), "date", "", A_DAY), FURTHER.map((name) => fieldOf(name, { paths, pinned }))]),
  ];
  const form = openAct(`replace ${record.id}`, title, content, (values) => {
    const fields = valuesOf(form, ["text", ...USUAL.decision, ...FURTHER], "filled");
    const wish = { to: "decide", fields, supersedes: values.getAll("supersedes"), date: values.get("date") || null };
    return act(wish, nearest.seen()).then(follow);
  });
  nearest.follow(form);
}

/**
 * Only what was altered is sent, so that a change which someone else made meanwhile stays.
 * @param {"correct" | "change"} to
 * @param {Entry} record
 * @param {string} title
 */
function reword(to, record, title, names = ["text", ...USUAL[record.kind]]) {
  const further = to === "correct" ? FURTHER : [];
  const make = (/** @type {string} */ name) =>
    name === "text" ? wordingField(record.kind, record.title) : fieldOf(name, record);
  const content = [
    to === "correct" && h("p", "muted", say("page-correct-note")),
    names.map(make),
    further.length > 0 && folded(further.map(make)),
  ];
  const form = openAct(`${to} ${record.id}`, title, content, async () => {
    const added = await act({ to, id: record.id, fields: valuesOf(form, [...names, ...further], "altered") });
    if (to === "change") follow(added);
  });
}

/**
 * @param {Entry} record
 * @param {string} title
 */
function withdraw({ id, title: subject }, title) {
  const why = field(say("page-field-why"), "why", "", { rows: 2, required: true });
  const content = [h("p", "subject", subject), h("p", "muted", say("page-withdraw-note")), why];
  openAct(`withdraw ${id}`, title, content, (values) => act({ to: "withdraw", id, why: values.get("why") }));
}

/**
 * @param {Entry} record
 * @param {string} title
 */
function keepThis({ id, title: subject }, title) {
  const content = [h("p", "subject", subject), h("p", "muted", say("page-keep-note"))];
  openAct(`keep ${id}`, title, content, () => act({ to: "keep", id }).then(follow));
}

/**
 * @param {Entry} task
 * @param {string} title
 * @param {boolean} cancelled
 */
function close({ id, title: subject }, title, cancelled) {
  const content = [h("p", "subject", subject), field(say("page-note"), "why", "")];
  openAct(`close ${id}`, title, content, (values) =>
    act({ to: "close", id, cancelled, why: values.get("why") || null }).then(follow),
  );
}
