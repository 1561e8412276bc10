// The verdicts that take more than one key.

/** @import {Item} from "../types.js" */
import { post, shown } from "../api.js";
import { field, openDialog } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { tell } from "../notices.js";
import { translated } from "../words/hesitations.js";
import { say } from "../words/language.js";
import { allChanges } from "./card.js";

const USUAL_REASONS = /** @type {const} */ (["notDecided", "alreadyRecorded", "tooMinor"]);

/** @param {Item} item */
export function askWhyRejected(item) {
  /** @param {FormData} values */
  async function run(values) {
    await post("reject", { shown: [shown(item)], why: values.get("why") });
    tell(say("rejected", item.title));
  }
  const reason = field(say("whyRejected"), "why", "", { required: true });
  const give = (/** @type {string} */ why) => () => {
    reason.querySelector("input")?.setAttribute("value", why);
    form.reset();
    form.requestSubmit();
  };
  const usual = h(
    "p",
    "tags",
    USUAL_REASONS.map((phrase) => button(say(phrase), give(say(phrase)), "small")),
  );
  const form = openDialog(say("reject"), [h("p", "subject", item.title), reason, usual], {
    label: say("reject"),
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
    const { objection } = await post("approve", { shown: [shown(item)], why: values.get("why") });
    if (!objection) return tell(say("approved", item.title));
    fill(reason, field(say("whyAllTheSame"), "why", "", { required: true }));
    reason.querySelector("input")?.focus();
    throw new Error(objection);
  }
  const undoable = h("p", "note", h("b", {}, say("undoable")), " ", translated(item.can_be_undone));
  openDialog(say("approve"), [h("p", "subject", item.title), undoable, reason], { label: say("approve"), run });
}

/**
 * Shows each in full, since each is approved as shown.
 * @param {Item[]} items
 */
export function approveTogether(items) {
  if (items.length === 0) return tell(say("noneRoutine"));
  /** @param {FormData} values */
  async function run(values) {
    const ticked = items.filter(({ id }) => values.has(id));
    await post("approve", { shown: ticked.map(shown) });
    tell(say("approvedCount", ticked.length));
  }
  const row = (/** @type {Item} */ item) => {
    const box = h("input", { type: "checkbox", name: item.id, checked: true, "aria-label": item.title });
    return h("li", {}, box, allChanges(item));
  };
  const content = [h("p", "muted", say("togetherNote")), h("ul", "together", items.map(row))];
  const form = openDialog(say("together"), content, { label: say("approveTicked"), run });
  /** @type {HTMLElement | null} */ (form.querySelector("footer .primary"))?.focus();
}
