// Typing a new decision, task, term or person, or pasting a meeting's notes.

import { field, openDialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { addNotes, chooseFiles } from "../ingest.js";
import { wordingName } from "../queue/fields.js";
import { kindName } from "../words/labels.js";
import { say } from "../words/language.js";

import { A_DAY, FURTHER, USUAL, fieldOf, folded, valuesOf } from "./fields.js";
import { nearestPicker } from "./nearest.js";
import { act, sendLabel } from "./send.js";

/** @param {string} [kind] One of the four kinds of record, or `meeting`. */
export function openNew(kind = "decision") {
  const nearest = nearestPicker();
  const text = field("", "text", "", { rows: 2, required: true });
  const facts = Object.keys(USUAL);
  const usual = [...new Set(["topic", "why", "owner", "due", "definition", "role", ...Object.values(USUAL).flat()])];
  const date = field(say("page-decided-on"), "date", "", A_DAY);

  /** @type {[HTMLFieldSetElement, string[]][]} Each part with the kinds that it is for. None is ever taken away. */
  const parts = [
    part(text, facts),
    ...usual.map((name) =>
      part(
        fieldOf(name),
        facts.filter((kind) => USUAL[kind].includes(name)),
      ),
    ),
    [nearest.element, ["decision"]],
    part(folded([date, FURTHER.map((name) => fieldOf(name))]), ["decision"]),
    part(
      meetingFields(() => form.closest("dialog")?.close()),
      ["meeting"],
    ),
  ];

  /** @param {string} chosen */
  function choose(chosen) {
    kind = chosen;
    for (const [element, kinds] of parts) element.hidden = element.disabled = !kinds.includes(kind);
    fill(text.children[0], wordingName(kind));
    const label = kind === "meeting" ? say("page-add-meeting") : sendLabel(say("page-record"));
    form.querySelector("footer .primary")?.replaceChildren(label);
  }

  /** @param {FormData} values */
  function run(values) {
    if (kind === "meeting") return addNotes(notesFile(values));
    const fields = valuesOf(form, ["text", ...USUAL[kind], ...(kind === "decision" ? FURTHER : [])], "filled");
    if (kind !== "decision") return act({ to: "add", kind, fields });
    const wish = { to: "decide", fields, supersedes: values.getAll("supersedes"), date: values.get("date") || null };
    return act(wish, nearest.seen());
  }

  const choice = (/** @type {string} */ value) => {
    const radio = h("input", { type: "radio", name: "kind", value, checked: value === kind });
    return h("label", {}, radio, value === "meeting" ? say("page-meeting") : kindName(value));
  };
  const group = { class: "kinds", role: "radiogroup", "aria-label": say("page-kind") };
  const content = [h("div", group, [...facts, "meeting"].map(choice)), parts.map(([element]) => element)];
  const form = openDialog(say("page-new"), content, { label: "", run, keptAs: kind === "meeting" ? "notes" : "new" });
  form.addEventListener("change", () => choose(String(new FormData(form).get("kind"))));
  choose(kind);
  nearest.follow(form);
  /** @type {HTMLElement | null} */ (form.querySelector("textarea:enabled"))?.focus();
}

/**
 * @param {import("../dom.js").Child} content
 * @param {string[]} kinds
 * @returns {[HTMLFieldSetElement, string[]]}
 */
function part(content, kinds) {
  return [h("fieldset", { class: "fields", role: "none" }, content), kinds];
}

/** @param {() => void} close */
function meetingFields(close) {
  const choose = () => {
    close();
    chooseFiles();
  };
  return [
    field(say("page-paste-notes"), "notes", "", { rows: 8, class: "tall", required: true, onkeydown: null }),
    field(say("page-meeting-name"), "meeting", "", { placeholder: say("page-meeting") }),
    field(say("page-meeting-day"), "held", "", A_DAY),
    h("p", {}, button(say("page-choose-files"), choose, "small")),
  ];
}

/**
 * A file's name gives a meeting its title and its day, where its text has none.
 * @param {FormData} values
 */
function notesFile(values) {
  const title = String(values.get("meeting")).replace(/[\\/]/g, " ").trim() || say("page-meeting");
  return new File([String(values.get("notes"))], `${values.get("held")} ${title}.md`.trim());
}

/** @param {string} kind */
export function newButton(kind, label = say("page-add"), style = "") {
  return button(label, () => openNew(kind), style);
}
