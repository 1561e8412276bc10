// The parts from which records and proposed changes are drawn.

/** @import {Attribution, Content, Entry, Side, Source} from "./types.js" */
import { address, h } from "./dom.js";
import { actionsOn } from "./forms/change.js";
import { state } from "./live.js";
import { recall } from "./route.js";
import { caveatOf, fieldName, kindName, statusName, wayName } from "./words/labels.js";
import { day, say } from "./words/language.js";

/** Shown in a place of their own. Every other field is listed, even one that this page has no word for. */
const PLACED = new Set(
  `id kind title topic date status becomes source why_source body other supersedes superseded_by concerns retracted_by
  corrected_by proposal proposed approved also_approved relevant matched history tasks upcoming later sequels related sent sides owner_names`.split(
    /\s+/,
  ),
);
const DATES = ["due", "review_by"];
const ID = /^[DTGPQV]-\d{4}-\d\d-\d\d-[0-9a-f]{8,}$/;
const NAME_LISTS = ["aliases", "avoid", "misheard", "decided_by"];

/**
 * @param {Content} content
 * @param {string[]} [without] The fields that the caller shows itself.
 */
export function facts(content, without = []) {
  const own = Object.entries(content).filter(([key]) => !PLACED.has(key));
  const listed = [...own, ...(content.other ?? [])].filter(([key]) => key !== "body-marks" && !without.includes(key));
  const rows = listed.map(([key, value]) => {
    const values = [value].flat().filter(Boolean).map(asText);
    const lines = NAME_LISTS.includes(key) ? [values.join(", ")] : DATES.includes(key) ? values.map(day) : values;
    const label = fieldName(key);
    return (
      values.length > 0 &&
      h(
        "div",
        {},
        h("dt", {}, label),
        lines.map((line) => h("dd", {}, ID.test(line) ? idLink(line) : line)),
      )
    );
  });
  return h("dl", "facts", rows);
}

/** @param {unknown} value */
function asText(value) {
  if (value === true) return say("page-yes");
  return typeof value === "string" ? value : JSON.stringify(value);
}

/**
 * @param {Source | null | undefined} source
 * @param {boolean} [linked] Whether its place leads to the meeting, whose minutes are named after the source.
 */
export function quotation(source, linked = false) {
  if (!source) return null;
  const place = `${source.path.replace(/^sources\//, "")}:${[...new Set(source.lines)].join("–")}`;
  const stem = /^sources\/(.+?)(?:\.[^.]*)?$/.exec(source.path)?.[1];
  const passage = { lines: source.lines.join("-"), quote: source.quote };
  const where = linked && stem ? h("a", { href: address("minutes", `minutes/${stem}.md`, passage) }, place) : place;
  const caption = h("figcaption", {}, source.said_by && `${source.said_by} · `, where);
  return h("figure", "quotation", h("blockquote", {}, source.quote), caption);
}

/**
 * The quote, and that of the reason where it says more.
 * @param {Content} content
 */
export function quotations({ source, why_source }) {
  const repeats = why_source && source?.quote.includes(why_source.quote);
  return [quotation(source), !repeats && quotation(why_source)];
}

/**
 * @param {Content} content
 * @param {boolean} [open]
 */
export function fullText({ body }, open = false) {
  return (
    body && h("details", { class: "full-text", open }, h("summary", {}, say("page-full-text")), h("pre", {}, body))
  );
}

/** @param {string} kind */
export function kindTag(kind) {
  return h("span", { class: "tag kind", "data-kind": kind }, kindName(kind));
}

/** @param {string} status */
export function statusTag(status) {
  return h("span", { class: "tag", "data-status": status }, statusName(status));
}

/**
 * Its status or, for a rejection and a request, its verdict.
 * @param {Entry} record
 */
export function verdictTag({ kind, status, sent }) {
  if (status !== "recorded") return statusTag(status);
  if (kind === "rejection") return statusTag("rejected");
  return (
    kind === "request" &&
    h("span", { class: "tag", "data-status": "valid" }, say(sent ? "page-sent" : "page-may-go-out"))
  );
}

/** @param {string} id */
export function idLink(id) {
  return h("a", { href: address("record", id) }, h("code", {}, id));
}

/** @param {{id: string, title: string}} record */
export function recordLink({ id, title }) {
  return h("a", { href: address("record", id) }, title || id);
}

/** @param {Entry} record */
export function recordLine(record) {
  const isEvent = record.status === "recorded";
  const why = record.kind === "retraction" && h("span", "muted reason", record.why);
  return h(
    "li",
    {},
    isEvent ? kindTag(record.kind) : statusTag(record.status),
    h("span", "grow", recordLink(record), why),
    h("time", "muted", day(record.date)),
  );
}

/** @param {string | null} topic */
export function topicLink(topic) {
  return topic && h("a", { class: "topic", href: address("topics", topic) }, topic);
}

/**
 * @param {"page-approved-by" | "page-rejected-by" | "page-proposed-by"} code
 * @param {Attribution} act
 */
export function byline(code, { by, at, via }) {
  return say(code, { name: by, date: day(at.slice(0, 10)), via: wayName(via) });
}

/** @param {Entry} task */
export function isOverdue({ due, status }, today = state.today) {
  return status === "open" && due !== undefined && due < today;
}

/** @param {Entry} task */
export function dueDate(task, today = state.today) {
  const [{ due }, overdue] = [task, isOverdue(task, today)];
  if (!due) return null;
  return h(
    "time",
    { class: overdue ? "overdue" : "muted", datetime: due },
    say(overdue ? "page-overdue" : "page-due-on", { date: day(due) }),
  );
}

/**
 * What one side of a contested task holds.
 * @param {Side} side
 */
export function holding({ status, owner, due, approved_by }) {
  const terms = [
    statusName(status),
    owner && say("page-side-owner", { name: owner }),
    due && say("page-due-on", { date: day(due) }),
    approved_by && say("page-side-approver", { name: approved_by }),
  ];
  return h("span", "muted", terms.filter(Boolean).join(" · "));
}

/** @param {Entry} task */
function sideLines({ sides }) {
  const line = (/** @type {Side} */ side) =>
    h("li", {}, h("a", { class: "grow", href: address("ask", side.id) }, side.title), holding(side));
  return sides && h("ul", "lines", sides.map(line));
}

/** @param {Entry[]} tasks */
export function taskLines(tasks, today = state.today) {
  const line = (/** @type {Entry} */ task) =>
    h(
      "li",
      {},
      statusTag(task.status),
      h("span", "grow", recordLink(task)),
      h("span", "muted", task.owner),
      dueDate(task, today),
    );
  return tasks.length > 0 && h("section", "aside", h("h3", {}, say("page-tasks")), h("ul", "lines", tasks.map(line)));
}

/**
 * A record in full. One that does not bind says so above its text.
 * @param {Entry} record
 * @param {import("./dom.js").Child[]} more
 */
export function recordCard(record, ...more) {
  const { kind, status, approved } = record;
  const isRejection = kind === "rejection";
  const isNarrowed = status === "valid" && record.other?.some(([key]) => key?.startsWith("partly-superseded"));
  const standing = isNarrowed ? say("page-caveat-partly-superseded") : caveatOf(status);
  const caveat = isRejection ? say("page-caveat-rejection") : standing;
  return h(
    "article",
    { class: "panel record", "data-status": status },
    h(
      "p",
      "tags",
      verdictTag(record),
      kind !== "decision" && !isRejection && kindTag(kind),
      topicLink(record.topic),
      h("time", "muted", day(record.date)),
    ),
    caveat && h("p", "caveat", caveat),
    h("h2", {}, record.title || record.id),
    sideLines(record),
    facts(isRejection ? { ...record, other: [] } : record, ["edits"]),
    quotation(record.source, true),
    fullText(record, kind === "request"),
    ...more,
    // An answer as of an earlier day does not show what holds now.
    !recall("as_of") && actionsOn(record),
    h(
      "footer",
      {},
      h("span", {}, approved && byline(isRejection ? "page-rejected-by" : "page-approved-by", approved)),
      idLink(record.id),
    ),
  );
}
