// Exactly what an id names, whatever has become of it.

/** @import {Entry, View, Whole} from "../types.js" */
import { get } from "../api.js";
import { address, h, redraw } from "../dom.js";
import { emptyState } from "../lists.js";
import { messageOf } from "../live.js";
import { recordCard, recordLine, taskLines } from "../record.js";
import { say } from "../words/language.js";

/**
 * @param {string} id
 * @returns {View}
 */
export function recordView(id) {
  const content = h("div", "results");
  async function refresh() {
    try {
      const { pending, count, first } = await get("record", { id });
      if (pending && content.isConnected) return location.replace(address("queue", pending));
      const rest = count > first.length && h("p", "muted", say("page-batch", { count }));
      redraw(content, first, () => [rest, first.map(card)]);
    } catch (error) {
      // What is shown stays while canon is stopped.
      if (content.querySelector(".record")) return;
      redraw(content, id, () => emptyState(say("page-no-record"), messageOf(error)));
    }
  }
  return { element: h("div", "sheet", h("h1", "unseen", id), content), refresh };
}

/** @param {Whole} record */
function card(record) {
  const section = (/** @type {string} */ code, /** @type {Entry[]} */ records) =>
    records.length > 0 && h("section", "aside", h("h3", {}, say(code)), h("ul", "lines", records.map(recordLine)));
  return recordCard(
    record,
    section("page-afterwards", record.sequels),
    section(record.status === "contested" ? "page-field-contested-with" : "page-concerns", record.related),
    section("page-history", record.history),
    taskLines(record.tasks),
  );
}
