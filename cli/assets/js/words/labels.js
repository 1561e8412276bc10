// Which message names each of the format's own words.

import { say } from "./language.js";

/**
 * A word from a store that is newer than this page is shown as it stands.
 * @param {Record<string, string>} codes
 */
function naming(codes) {
  return (/** @type {string} */ word) => (Object.hasOwn(codes, word) ? say(codes[word]) : word);
}

export const kindName = naming({
  decision: "page-kind-decision",
  task: "page-kind-task",
  term: "page-kind-term",
  person: "page-kind-person",
  retraction: "page-kind-retraction",
  correction: "page-kind-correction",
  topic: "page-kind-topic",
  redaction: "page-kind-redaction",
  rejection: "page-kind-rejection",
  request: "page-kind-request",
  policy: "page-kind-policy",
});

export const statusName = naming({
  valid: "page-status-valid",
  open: "page-status-open",
  done: "page-status-done",
  cancelled: "page-status-cancelled",
  superseded: "page-status-superseded",
  retracted: "page-status-retracted",
  contested: "page-status-contested",
  altered: "page-status-altered",
  redacted: "page-status-redacted",
  proposed: "page-status-proposed",
  rejected: "page-status-rejected",
  recorded: "page-status-recorded",
  scheduled: "page-status-scheduled",
});

export const fieldName = naming({
  topic: "page-field-topic",
  why: "page-field-why",
  outcome: "page-field-outcome",
  rejected: "page-field-rejected",
  decided_by: "page-field-decided-by",
  review_by: "page-field-review-by",
  rules_out: "page-field-rules-out",
  paths: "page-field-paths",
  pinned: "page-field-pinned",
  owner: "page-field-owner",
  due: "page-field-due",
  decision: "page-field-decision",
  definition: "page-field-definition",
  role: "page-field-role",
  aliases: "page-field-aliases",
  avoid: "page-field-avoid",
  misheard: "page-field-misheard",
  number: "page-field-number",
  edits: "page-field-edits",
  source_note: "page-field-source-note",
  earlier_title: "page-field-earlier-title",
  contested_with: "page-field-contested-with",
  act: "page-field-act",
  to: "page-field-to",
  approver: "page-field-approver",
  grounds: "page-field-grounds",
  beside: "page-field-beside",
  "partly-superseded": "page-field-partly-superseded",
  "partly-superseded-by": "page-field-partly-superseded-by",
  undoes: "page-field-undoes",
  "undone-because": "page-field-undone-because",
});

export const wayName = naming({
  terminal: "page-via-terminal",
  page: "page-via-page",
  script: "page-via-script",
  agent: "page-via-agent",
  ingest: "page-via-ingest",
  import: "page-via-import",
});

/** @param {string} status */
export function caveatOf(status) {
  if (status === "scheduled") return say("page-caveat-scheduled");
  return status === "altered" ? say("page-caveat-altered") : status === "contested" && say("page-caveat-contested");
}
