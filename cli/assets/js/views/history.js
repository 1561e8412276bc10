// Every verdict, the latest first: what was approved, what was rejected and why, and what became of each request.

/** @import {Entry} from "../types.js" */
import { get } from "../api.js";
import { address, h } from "../dom.js";
import { undoButton } from "../forms/undo.js";
import { emptyState } from "../lists.js";
import { byline, kindTag, verdictTag } from "../record.js";
import { servedList } from "../served.js";
import { switcher } from "../switcher.js";
import { say } from "../words/language.js";

const SORTS = { "": "page-all", approvals: "page-approvals", rejections: "page-rejections", requests: "page-requests" };

/** @param {string} part */
export function historyView(part) {
  const sort = Object.hasOwn(SORTS, part) ? part : "";
  return servedList({
    title: say("page-verdicts"),
    tools: h("div", "toolbar", switcher("history", SORTS, sort), undoButton()),
    load: (asked) => get("history", { sort, ...asked }),
    style: "panel verdicts",
    row,
    empty: () => emptyState(say("page-no-history"), say("page-no-history-next")),
  });
}

/** @param {Entry} record */
function row(record) {
  const { id, kind, title, why, approved, other } = record;
  const isRejection = kind === "rejection";
  const field = (/** @type {string} */ name) => other?.filter(([key]) => key === name).map(([, value]) => value) ?? [];
  const [proposed] = isRejection ? field("change") : [kind];
  return h(
    "li",
    {},
    h("p", "tags", proposed && kindTag(proposed), verdictTag(record)),
    h("a", { class: "subject", href: address("record", id) }, title || id),
    why && h("p", "note", h("b", {}, say(isRejection ? "page-rejected-since" : "page-field-why")), why),
    approved && h("p", "muted", byline(isRejection ? "page-rejected-by" : "page-approved-by", approved)),
  );
}
