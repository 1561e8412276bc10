// What needs the reader today, and what is new since they last looked.

/** @import {Child} from "../dom.js" */
/** @import {Entry, Home, View} from "../types.js" */
import { get } from "../api.js";
import { address, button, h, redraw } from "../dom.js";
import { ACTIONS, actionsOn } from "../forms/change.js";
import { newButton } from "../forms/new.js";
import { undoButton } from "../forms/undo.js";

import { state } from "../live.js";
import { complain } from "../notices.js";
import { prefer, preference } from "../preferences.js";
import { dueDate, recordLine, recordLink } from "../record.js";
import { say } from "../words/language.js";
import { reports } from "./reports.js";

const A_WEEK_SECONDS = 7 * 24 * 60 * 60;
const now = () => Math.floor(Date.now() / 1000);

/** A visit lasts as long as its tab, so that a reload does not empty the list of what is new. */
function lastVisit() {
  const since = sessionStorage.getItem("visit") ?? preference(`visit-${state.store}`) ?? String(now() - A_WEEK_SECONDS);
  sessionStorage.setItem("visit", since);
  return since;
}

/** @returns {View} */
export function homeView() {
  const [board, report] = [h("div", "board"), reports()];

  function markSeen() {
    sessionStorage.setItem("visit", String(now() + 1));
    refresh().catch(complain);
  }

  async function refresh() {
    const home = await get("home", { since: lastVisit() });
    prefer(`visit-${state.store}`, String(now() + 1));
    redraw(board, [home, state.waiting, state.conflicts, state.today], () => panels(home, markSeen));
    // The board does not wait for a report.
    report.refresh();
  }

  const starts = [
    newButton("decision", say("page-record-decision"), "primary"),
    newButton("meeting", say("page-add-meeting")),
  ];
  const heading = h("header", "heading", h("h1", {}, say("page-home")), h("div", "acts", starts, undoButton()));
  return { element: h("div", "sheet home", heading, board, report.element), refresh };
}

/**
 * @param {Home} home
 * @param {() => void} markSeen
 */
function panels({ waiting, changed, overdue, contested }, markSeen) {
  const item = (/** @type {Home["waiting"][number]} */ { id, worded }) =>
    h("li", {}, h("a", { class: "grow", href: address("queue", id) }, worded.title));
  const late = (/** @type {Entry} */ task) => {
    const terms = h("span", "muted reason", task.owner, " ", dueDate(task));
    return h("li", {}, h("span", "grow", recordLink(task), terms), actionsOn(task, [ACTIONS.finish]));
  };
  const pairs = h("a", { class: "grow", href: address("conflicts") }, say("page-pairs", { count: state.conflicts }));
  const disputes = [...contested.first.map(recordLine), ...(state.conflicts > 0 ? [h("li", {}, pairs)] : [])];
  const seen = changed.count > 0 && button(say("page-mark-seen"), markSeen, "small");
  return [
    panel("queue", "page-home-waiting", state.waiting, waiting.map(item)),
    panel("tasks", "page-home-overdue", overdue.count, overdue.first.map(late)),
    panel("history", "page-home-changed", changed.count, changed.first.map(recordLine), seen),
    panel("conflicts", "page-conflicts", contested.count + state.conflicts, disputes),
  ];
}

/**
 * @param {string} view Where all of them are.
 * @param {string} code
 * @param {number} count
 * @param {HTMLElement[]} lines
 * @param {Child} [action]
 */
function panel(view, code, count, lines, action) {
  const title = h("h2", {}, h("a", { href: address(view) }, say(code)), h("span", "count", count > 0 && count));
  const all = count > lines.length && h("a", { class: "link", href: address(view) }, say("page-see-all"));
  const body = count > 0 ? h("ul", "lines", lines) : h("p", "muted", say("page-none"));
  return h("section", { class: "panel", "data-of": view }, h("header", {}, title, action), body, all);
}
