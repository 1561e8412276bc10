// One topic: what replaced what and why, the latest first.

/** @import {Entry, Lineage, View} from "../types.js" */
import { get } from "../api.js";
import { address, grouped, h, redraw } from "../dom.js";
import { topicActions } from "../forms/topic.js";
import { emptyState } from "../lists.js";
import { recordCard, taskLines } from "../record.js";
import { moreButton, rowsWanted } from "../served.js";
import { day, say } from "../words/language.js";

const STEPS = 30;

/**
 * @param {string} name
 * @returns {View}
 */
export function timelineView(name) {
  const element = h("div", "sheet");
  async function refresh() {
    const lineage = await get("topic", { name, limit: String(rowsWanted(STEPS)) });
    redraw(element, lineage, () => [
      h("a", { class: "back", href: address("topics") }, say("page-topics")),
      h("header", "heading", h("h1", {}, lineage.name), lineage.decisions.length > 0 && topicActions(lineage.name)),
      lineage.decisions.length > 0
        ? timeline(lineage)
        : emptyState(say("page-nothing-decided", { text: name }), say("page-no-topics-next")),
      moreButton(lineage.earlier, STEPS, refresh, () => element.querySelectorAll(".timeline > li")),
    ]);
  }
  return { element, refresh };
}

/** @param {Lineage} lineage */
function timeline({ decisions, tasks, retractions }) {
  const byId = new Map([...decisions, ...retractions].map((record) => [record.id, record]));
  const tasksOf = grouped(tasks, (task) => task.decision ?? "");
  const named = (/** @type {string[]} */ ids = []) => ids.flatMap((id) => byId.get(id) ?? []);
  const step = (/** @type {Entry} */ decision) => {
    const replaced = named(decision.supersedes).map(({ title }) =>
      h("p", "note", h("b", {}, say("page-replaces")), " ", h("s", {}, title)),
    );
    const withdrawn = named(decision.retracted_by).map(({ date, why }) =>
      h("p", "note", h("b", {}, say("page-withdrawn-on", { date: day(date) })), " ", why),
    );
    const card = recordCard(decision, replaced, withdrawn, taskLines(tasksOf.get(decision.id) ?? []));
    return h("li", { "data-status": decision.status }, card);
  };
  return h("ol", "timeline", decisions.toReversed().map(step));
}
