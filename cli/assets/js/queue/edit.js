// Editing a proposed change, which then waits for its verdict as before.

/** @import {Change, Entry, Item, Names} from "../types.js" */
import { get, post, shown } from "../api.js";
import { altered, field, openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { tell } from "../notices.js";
import { day, say } from "../words/language.js";
import { citedIds } from "./doubts.js";
import { FIELDS, fieldsOf, namesOf } from "./fields.js";
import { onLatest } from "./latest.js";
import { fixName } from "./names.js";

/**
 * A request's title follows from its body, and a policy's is a fixed word.
 * @param {Item} item
 */
export function isEditable({ changes }) {
  return changes.every(({ kind }) => kind !== "request" && kind !== "policy");
}

/**
 * @param {Item} item
 * @param {Change} change
 * @param {Names} [named] The meeting's speakers.
 */
export function openEditor(item, change, named = {}) {
  /**
   * @param {Item} latest
   * @param {FormData} values
   */
  async function save(latest, values) {
    const fields = altered(form, namesOf(change.kind));
    const ticked = values.getAll("supersedes").map(String).sort();
    const relinked = change.kind in FIELDS && ticked.join() !== [...change.supersedes].sort().join();
    const note = values.get("note") || null;
    if (!relinked && !note && Object.keys(fields).length === 0) return;
    // As on the command line, one empty id stands for none.
    const supersedes = relinked ? [...ticked, ""] : [];
    await post("edit", { shown: shown(latest), change: change.id, fields, supersedes, note });
    tell(say("page-saved"));
  }
  /** A field that was not typed into follows its default. */
  function follow(/** @type {Item} */ latest) {
    item = latest;
    const now = latest.changes.find(({ id }) => id === change.id) ?? change;
    const values = new Map(Object.entries({ ...now, text: now.title }));
    for (const name of namesOf(change.kind)) {
      /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).defaultValue = String(values.get(name) ?? "");
    }
  }
  const rename = () => {
    form.closest("dialog")?.close();
    fixName(item, named);
  };
  const content = [
    fieldsOf(change.kind, change),
    change.kind in FIELDS && replacementPicker(item, change),
    field(say("page-edit-note"), "note", ""),
  ];
  const form = openDialog(say("page-edit"), content, {
    label: say("page-save"),
    run: onLatest(item, save, follow),
    keptAs: `edit ${change.id}`,
  });
  form.querySelector("footer")?.prepend(button(say("page-fix-name"), rename, "quiet apart"));
}

/**
 * Tick boxes for what it replaces: what it names now, what its hesitations name, its topic, and whatever is searched for.
 * @param {Item} item
 * @param {Change} change
 */
function replacementPicker(item, change) {
  const list = h("ul", "choices");

  /**
   * @param {string} id
   * @param {Entry | undefined} record
   */
  function offer(id, record) {
    if ([...list.querySelectorAll("input")].some((box) => box.value === id)) return;
    const box = h("input", {
      type: "checkbox",
      name: "supersedes",
      value: id,
      checked: change.supersedes.includes(id),
    });
    const about = record && h("span", "muted", [record.topic, day(record.date)].filter(Boolean).join(" · "));
    list.append(h("li", {}, h("label", {}, box, h("span", {}, record?.title ?? id, " ", about))));
  }

  /** @param {string} text */
  async function candidates(text) {
    const answer = await get("query", { text, kind: change.kind }).catch(() => null);
    return answer?.results.filter((hit) => hit.relevant && ["valid", "open", "contested"].includes(hit.status)) ?? [];
  }

  async function oninput() {
    const text = search.value;
    const found = await candidates(text);
    if (text !== search.value) return;
    for (const box of list.querySelectorAll("input:not(:checked)")) box.closest("li")?.remove();
    for (const hit of found) offer(hit.id, hit);
  }

  for (const id of change.supersedes)
    offer(
      id,
      item.targets.find((target) => target.id === id),
    );
  const cited = item.changes.length === 1 ? item.doubts.flatMap(citedIds) : [];
  for (const text of new Set([...cited, change.topic ?? change.title])) {
    candidates(text).then((found) => found.forEach((hit) => offer(hit.id, hit)));
  }
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault();
  const search = h("input", {
    type: "search",
    placeholder: say("page-find-replaced"),
    "aria-label": say("page-find-replaced"),
    oninput,
    onkeydown,
  });
  return h("fieldset", "field", h("legend", {}, say("page-replaces")), list, search);
}
