// What waits, by meeting.

/** @import {Item, Proposal, Queue} from "../types.js" */
import { post } from "../api.js";
import { address, button, firstClick, grouped, h, redraw } from "../dom.js";
import { folding } from "../lists.js";
import { sync } from "../live.js";
import { complain } from "../notices.js";
import { kindTag, quotation } from "../record.js";
import { kindName } from "../words/labels.js";
import { day, say } from "../words/language.js";

/** @param {Item} item */
const stampOf = ({ digest, hesitations }) => `${digest} ${hesitations.length}`;

/**
 * @param {(item: Item | undefined) => void} pick
 * @param {() => void} together
 */
export function queueList(pick, together) {
  const groups = h("div", "scroller");
  const footer = h("footer");
  const toggle = button("", () => setOpen(toggle.ariaExpanded !== "true"), "list-toggle");
  const setOpen = (/** @type {boolean} */ open) => (toggle.ariaExpanded = String(open));
  setOpen(false);
  /** @type {Item[]} */
  let listed = [];
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  let [additions, lastPicked] = [0, ""];

  /** @param {Item} item */
  function row(item) {
    const { id, worded, changes, hesitations } = item;
    const onclick = () => {
      setOpen(false);
      pick(listed.find((latest) => latest.id === id));
    };
    const { kind, owner, topic } = changes[0];
    const flag = hesitations.length > 0 && h("span", "flag", say("page-to-check", { count: hesitations.length }));
    const about = h("span", { class: "dot", "data-kind": kind }, kindName(kind));
    const detail = h("span", "detail", about, h("span", "clipped", changes.length === 1 && (owner ?? topic)), flag);
    const element = h(
      "button",
      { type: "button", class: "row", tabindex: -1, onclick },
      h("span", "text", worded.title),
      detail,
    );
    rows.set(stampOf(item), element);
    return h("li", {}, element);
  }

  /**
   * The current row is the list's one stop for Tab. The arrow keys move among the others.
   * @param {HTMLElement | undefined} row
   * @param {boolean} focus
   */
  function markCurrent(row, focus) {
    const earlier = groups.querySelector("[aria-current]");
    earlier?.removeAttribute("aria-current");
    earlier?.setAttribute("tabindex", "-1");
    row?.setAttribute("aria-current", "true");
    row?.setAttribute("tabindex", "0");
    if (focus) row?.focus({ preventScroll: true });
  }

  /**
   * @param {Queue} queue
   * @param {Item[]} items
   * @param {Item} current
   */
  function show({ meetings, possibly }, items, current) {
    listed = items;
    const section = (/** @type {[string, Item[]]} */ [path, members]) => {
      const meeting = meetings[path];
      const name = meeting
        ? h("a", { class: "clipped", href: address("minutes", path) }, meeting.title)
        : say("page-other-proposals");
      const heading = h("h2", {}, name, meeting?.date && h("time", {}, day(meeting.date)));
      return h(
        "section",
        {},
        heading,
        h("ul", {}, members.map(row)),
        possiblyList(possibly.filter((one) => one.minutes === path)),
      );
    };
    const hadFocus = Boolean(document.activeElement?.matches(".waiting .row"));
    // A verdict only takes its row away, which is far quicker than drawing hundreds afresh.
    const stamps = new Set(items.map(stampOf));
    for (const [stamp, row] of rows) {
      if (stamps.has(stamp)) continue;
      row.parentElement?.remove();
      rows.delete(stamp);
    }
    if (rows.size < stamps.size) additions += 1;
    const byMeeting = grouped(items, (item) => meetings[item.minutes ?? ""]?.path ?? "");
    for (const { minutes } of possibly) if (minutes && !byMeeting.has(minutes)) byMeeting.set(minutes, []);
    redraw(groups, [additions, [...byMeeting.keys()], possibly.map(({ id }) => id)], () => [...byMeeting].map(section));
    markCurrent(rows.get(stampOf(current)), hadFocus);
    if (lastPicked !== current.id) rows.get(stampOf(current))?.scrollIntoView({ block: "nearest" });
    lastPicked = current.id;
    const routine = items.filter((item) => item.routine).length;
    redraw(
      footer,
      routine,
      () => routine > 1 && button(say("page-approve-routine", { count: routine }), together, "", "T"),
    );
    toggle.textContent = say("page-all-waiting", { count: items.length });
  }

  return { element: h("nav", { class: "waiting", "aria-label": say("page-queue") }, toggle, groups, footer), show };
}

/**
 * The items that the extractor was unsure of, each with a button that queues it.
 * @param {Proposal[]} proposals
 * @param {boolean} [open]
 */
export function possiblyList(proposals, open = false) {
  /** @param {string} id */
  async function promote(id) {
    await post("promote", { id });
    await sync();
    location.hash = address("queue", id);
  }
  const row = (/** @type {Proposal} */ { id, title, changes: [change] }) => {
    const action = button(
      say("page-promote"),
      firstClick(() => promote(id).catch(complain)),
      "small",
    );
    return h(
      "li",
      {},
      h("p", {}, title),
      open && quotation(change.source, true),
      h("p", "tags", kindTag(change.kind), action),
    );
  };
  const summary = h("summary", {}, say("page-possibly", { count: proposals.length }));
  const details = h("details", { class: "possibly", open }, summary, h("ul", {}, proposals.map(row)));
  return proposals.length > 0 && (open ? details : folding(details, `possibly ${proposals[0].minutes}`));
}
