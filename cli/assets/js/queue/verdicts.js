// The verdicts that take more than one key.

/** @import {Item} from "../types.js" */
import { post, shown } from "../api.js";
import { field, openDialog } from "../dialog.js";
import { button, fill, firstClick, h } from "../dom.js";
import { tell } from "../notices.js";
import { say } from "../words/language.js";
import { allChanges } from "./card.js";
import { errorsOf } from "./doubts.js";
import { onLatest } from "./latest.js";

const USUAL_REASONS = ["page-not-decided", "page-already-recorded", "page-too-minor"];

/** @param {Item} item */
export function askWhyRejected(item) {
  let usualReason = "";
  const run = onLatest(item, async (latest, values) => {
    const words = String(values.get("why")).trim();
    const why =
      usualReason && words ? say("page-reason-with-words", { reason: usualReason, words }) : usualReason || words;
    usualReason = "";
    await post("reject", { shown: [shown(latest)], why });
    tell(say("page-rejected", { title: latest.worded.title }));
  });
  const give = (/** @type {string} */ why) => () => {
    [usualReason, form.noValidate] = [why, true];
    form.requestSubmit();
    form.noValidate = false;
  };
  const content = [
    h("p", "subject", item.worded.title),
    field(say("page-why-rejected"), "why", "", { required: true }),
    h(
      "p",
      "tags",
      USUAL_REASONS.map((code) => button(say(code), firstClick(give(say(code))), "small")),
    ),
  ];
  const action = { label: say("page-reject"), style: "danger", run, keptAs: `reject ${item.id}` };
  const form = openDialog(say("page-reject"), content, action);
}

/**
 * For what a later record cannot simply undo. A request with errors also takes a reason.
 * @param {Item} item
 */
export function confirmApproval(item) {
  const errors = errorsOf(item).map((error) => h("li", {}, error));
  const askWhy = () => field(say("page-why-all-the-same"), "why", "", { required: true });
  const reason = h("div", "fields", errors.length > 0 && [h("ul", "hesitations", errors), askWhy()]);
  /** @param {FormData} values */
  async function run(values) {
    const { worded } = await post("approve", { shown: [shown(item)], why: values.get("why") });
    if (!worded) return tell(say("page-approved", { title: item.worded.title }));
    // An error has come about since it was shown.
    if (!values.has("why")) fill(reason, askWhy());
    reason.querySelector("input")?.focus();
    throw new Error(worded.objection);
  }
  const undoable = h("p", "note", h("b", {}, say("page-undoable")), " ", item.worded.can_be_undone);
  openDialog(say("page-approve"), [h("p", "subject", item.worded.title), undoable, reason], {
    label: say("page-approve"),
    run,
    keptAs: `approve ${item.id}`,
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
