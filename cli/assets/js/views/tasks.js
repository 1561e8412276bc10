// Tasks by owner: the open ones by due date, then the closed.

/** @import {Entry} from "../types.js" */
import { get } from "../api.js";
import { address, grouped, h } from "../dom.js";
import { emptyState, folding, listView, paged } from "../lists.js";
import { dueDate, holding, isOverdue, statusTag } from "../record.js";
import { statusName } from "../words/labels.js";
import { language, say } from "../words/language.js";

const isClosed = (/** @type {Entry} */ task) => ["done", "cancelled"].includes(task.status);

export function tasksView() {
  return listView({
    title: say("page-tasks"),
    load: async () =>
      (await get("records", { kind: "task" })).sort((a, b) => (a.due ?? "9").localeCompare(b.due ?? "9")),
    words: (task) => [
      task.title,
      task.owner,
      task.owner_names,
      task.due,
      statusName(task.status),
      isOverdue(task) ? say("page-overdue", { date: "" }) : "",
    ],
    draw(tasks) {
      const owners = [...grouped(tasks, (task) => task.owner ?? "")];
      owners.sort(([a], [b]) => Number(!a) - Number(!b) || a.localeCompare(b, language));
      return paged(h("div", "results"), owners, ownerPanel, 20);
    },
    empty: () => emptyState(say("page-no-tasks"), say("page-no-tasks-next")),
  });
}

/** @param {[string, Entry[]]} group */
function ownerPanel([owner, tasks]) {
  const [open, closed] = [tasks.filter((task) => !isClosed(task)), tasks.filter(isClosed).reverse()];
  const list = (/** @type {Entry[]} */ some, /** @type {string} */ name) =>
    paged(h("ul", "lines"), some, line, 20, `${name} ${owner}`);
  return h(
    "section",
    "panel owner",
    h("h2", {}, owner || say("page-no-owner"), h("span", "muted", say("page-open-count", { count: open.length }))),
    list(open, "open"),
    closed.length > 0 &&
      folding(
        h("details", {}, h("summary", {}, say("page-closed-count", { count: closed.length })), list(closed, "closed")),
        `done ${owner}`,
      ),
  );
}

/** @param {Entry} task */
function line(task) {
  const title = h("a", { class: "grow", href: address("ask", task.id) }, task.title);
  const origin =
    task.decision && h("a", { class: "topic", href: address("ask", task.decision) }, say("page-field-decision"));
  return h("li", {}, statusTag(task.status), title, origin, task.sides?.[0] ? holding(task.sides[0]) : dueDate(task));
}
