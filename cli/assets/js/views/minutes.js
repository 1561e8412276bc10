// The list of meetings, and one meeting's minutes beside its source.

/** @import {Meeting, View} from "../types.js" */
import { get } from "../api.js";
import { address, h, redraw } from "../dom.js";
import { meetingActions } from "../forms/meeting.js";
import { newButton } from "../forms/new.js";

import { emptyState, listView, paged } from "../lists.js";
import { prose } from "../prose.js";
import { possiblyList } from "../queue/list.js";
import { rereading } from "../rereading.js";
import { recall } from "../route.js";
import { sourcePane } from "../source.js";
import { day, say } from "../words/language.js";

export function meetingsView() {
  const row = (/** @type {Meeting} */ { path, title, date }) =>
    h(
      "li",
      {},
      h("a", { href: address("minutes", path) }, h("b", "grow", title), date && h("time", "muted", day(date))),
    );
  return listView({
    title: say("page-minutes"),
    action: newButton("meeting", say("page-add-meeting")),
    load: () => get("meetings"),
    words: (meeting) => [meeting.title, meeting.path],
    draw: (meetings) => paged(h("ul", "panel rows"), meetings, row),
    empty: () => emptyState(say("page-no-minutes"), say("page-queue-empty-next")),
  });
}

/**
 * @param {string} path
 * @returns {View}
 */
export function minutesView(path) {
  const [sheet, source] = [h("div", "sheet"), sourcePane()];
  const scroller = h(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": say("page-minutes") },
    sheet,
  );
  const [first, last = first] = recall("lines").split("-").map(Number);
  const quote = recall("quote");
  let isRevealed = false;
  async function refresh() {
    const minutes = await get("minutes", { path });
    redraw(sheet, minutes, () => [
      h("a", { class: "back", href: address("minutes") }, say("page-minutes")),
      minutes.meeting.source && [rereading(path, meetingActions(minutes.meeting)), source.jump],
      h("article", "prose", prose(minutes.content)),
      possiblyList(minutes.possibly, true),
    ]);
    const { meeting } = minutes;
    await source.show(meeting, {
      source: first && meeting.source ? { path: meeting.source, lines: [first, last], quote } : null,
    });
    if (first && !isRevealed) source.reveal();
    isRevealed = true;
  }
  return { element: h("div", "minutes", scroller, source.element), refresh, scroller };
}
