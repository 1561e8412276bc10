// Proposing what the extractor missed, from lines of the source.

/** @import {Meeting, Passage} from "../types.js" */
import { post } from "../api.js";
import { openDialog } from "../dialog.js";
import { address, fill, h } from "../dom.js";
import { tell } from "../notices.js";
import { kindName } from "../words/labels.js";
import { say } from "../words/language.js";
import { FIELDS, fieldFor, namesOf, wordingField, wordingName } from "./fields.js";

/**
 * @param {Meeting} meeting
 * @param {[number, number]} range
 * @param {Passage[]} passages
 */
export function addMissed(meeting, range, passages) {
  const said = passages.map(({ text }) => text).join(" ");
  const wording = wordingField("decision", said);
  const others = Object.values(FIELDS).flatMap((names = []) =>
    names.map((name) => fieldFor(name, name === "owner" ? passages[0].speaker : "")),
  );

  /** Another kind's fields are only hidden, and keep their text. A reason goes with any kind. */
  function showKind() {
    const kind = String(new FormData(form).get("kind"));
    fill(wording.children[0], wordingName(kind));
    for (const label of others) {
      const control = /** @type {HTMLInputElement} */ (label.control);
      const isShown = namesOf(kind).includes(control.name) || (control.name === "why" && control.value !== "");
      label.hidden = control.disabled = !isShown;
    }
  }

  /** @param {FormData} values */
  async function run(values) {
    const { kind, ...fields } = Object.fromEntries(values);
    const { id } = await post("add", { minutes: meeting.path, passages: range, kind, fields });
    location.hash = address("queue", id);
    tell(say("page-queued"));
  }
  const choice = (/** @type {string} */ kind) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "kind", value: kind, checked: kind === "decision" }),
      kindName(kind),
    );
  const kinds = h(
    "div",
    { class: "kinds", role: "radiogroup", "aria-label": say("page-kind") },
    Object.keys(FIELDS).map(choice),
  );
  const content = [h("figure", "quotation", h("blockquote", {}, said)), kinds, wording, others];
  const keptAs = `add ${meeting.path} ${range}`;
  const form = openDialog(say("page-add-missed"), content, { label: say("page-promote"), run, keptAs });
  form.addEventListener("change", showKind);
  showKind();
}
