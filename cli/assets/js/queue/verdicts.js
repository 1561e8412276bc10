// The verdicts that take more than one key.

/** @import {Item} from "../types.js" */
import { post, shown } from "../api.js";
import { field, openDialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { tell } from "../notices.js";
import { say } from "../words/language.js";
import { allChanges } from "./card.js";

const USUAL_REASONS = ["page-not-decided", "page-already-recorded", "page-too-minor"];

/** @param {Item} item */
export function askWhyRejected(item) {
  /** @param {FormData} values */
  async function run(values) {
    await post("reject", { shown: [shown(item)], why: values.get("why") });
    tell(say("page-rejected", { title: item.worded.title }));
  }
  const reason = field(say("page-why-rejected"), "why", "", { required: true });
  const give = (/** @type {string} */ why) => () => {
    reason.querySelector("input")?.setAttribute("value", why);
    form.reset();
    form.requestSubmit();
  };
  const usual = h(
    "p",
    "tags",
    USUAL_REASONS.map((code) => button(say(code), give(say(code)), "small")),
  );
  const form = openDialog(say("page-reject"), [h("p", "subject", item.worded.title), reason, usual], {
    label: say("page-reject"),
    style: "danger",
    run,
  });
}

/**
 * For what a later record cannot simply undo. A request with errors also takes a reason.
 * @param {Item} item
 */
export function confirmApproval(item) {
  const reason = h("div");
  /** @param {FormData} values */
  async function run(values) {
    const { worded } = await post("approve", { shown: [shown(item)], why: values.get("why") });
    if (!worded) return tell(say("page-approved", { title: item.worded.title }));
    fill(reason, field(say("page-why-all-the-same"), "why", "", { required: true }));
    reason.querySelector("input")?.focus();
    throw new Error(worded.objection);
  }
  const undoable = h("p", "note", h("b", {}, say("page-undoable")), " ", item.worded.can_be_undone);
  openDialog(say("page-approve"), [h("p", "subject", item.worded.title), undoable, reason], {
    label: say("page-approve"),
    run,
  });
}

/**
 * Shows each in full, since each is approved as shown.
 * @param {Item[]} items
 */
export function approveTogether(items) {
  if (items.length === 0) return tell(say("page-none-routine"));
  /** @param {FormData} values */
  async function run(values) {
    const ticked = items.filter(({ id }) => values.has(id));
    await post("approve", { shown: ticked.map(shown) });
    tell(say("page-approved-count", { count: ticked.length }));
  }
  const row = (/** @type {Item} */ item) => {
    const box = h("input", { type: "checkbox", name: item.id, checked: true, "aria-label": item.worded.title });
    return h("li", {}, box, allChanges(item));
  };
  const content = [h("p", "muted", say("page-together-note")), h("ul", "together", items.map(row))];
  const form = openDialog(say("page-together"), content, { label: say("page-approve-ticked"), run });
  /** @type {HTMLElement | null} */ (form.querySelector("footer .primary"))?.focus();
}
