// Proposing what the extractor missed, from lines of the source.

/** @import {Meeting, Passage} from "../types.js" */
import { post } from "../api.js";
import { openDialog } from "../dialog.js";
import { address, fill, h } from "../dom.js";
import { tell } from "../notices.js";
import { kindName } from "../words/labels.js";
import { say } from "../words/language.js";
import { FIELDS, fieldsOf, namesOf } from "./fields.js";

/**
 * @param {Meeting} meeting
 * @param {[number, number]} range
 * @param {Passage[]} passages
 */
export function addMissed(meeting, range, passages) {
  const said = passages.map(({ text }) => text).join(" ");
  const fields = h("div", "fields", fieldsOf("decision", { title: said }));
  const choice = (/** @type {string} */ kind) => {
    const onchange = () => {
      const title = String(new FormData(form).get("text"));
      fill(fields, fieldsOf(kind, { title, owner: passages[0].speaker ?? "" }));
    };
    const radio = h("input", { type: "radio", name: "kind", value: kind, checked: kind === "decision", onchange });
    return h("label", {}, radio, kindName(kind));
  };
  /** @param {FormData} values */
  async function run(values) {
    const kind = String(values.get("kind"));
    const fields = Object.fromEntries(namesOf(kind).map((name) => [name, values.get(name)]));
    const { id } = await post("add", { minutes: meeting.path, passages: range, kind, fields });
    location.hash = address("queue", id);
    tell(say("page-queued"));
  }
  const kinds = h(
    "div",
    { class: "kinds", role: "radiogroup", "aria-label": say("page-kind") },
    Object.keys(FIELDS).map(choice),
  );
  const content = [h("figure", "quotation", h("blockquote", {}, said)), kinds, fields];
  const form = openDialog(say("page-add-missed"), content, { label: say("page-promote"), run });
}
