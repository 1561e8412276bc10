// Tasks by owner: the open ones by due date, then the closed.

/** @import {Entry} from "../types.js" */
import { get } from "../api.js";
import { address, grouped, h } from "../dom.js";
import { ACTIONS, actionsOn } from "../forms/change.js";
import { newButton } from "../forms/new.js";
import { emptyState, folding, listView, paged } from "../lists.js";
import { dueDate, holding, isOverdue, recordLink, statusTag } from "../record.js";
import { statusName } from "../words/labels.js";
import { language, say } from "../words/language.js";

const isClosed = (/** @type {Entry} */ task) => ["done", "cancelled"].includes(task.status);

export function tasksView() {
  return listView({
    title: say("page-tasks"),
    action: newButton("task"),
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
  const origin =
    task.decision && h("a", { class: "topic", href: address("record", task.decision) }, say("page-field-decision"));
  const words = h(
    "span",
    "grow",
    recordLink(task),
    h("span", "terms", task.sides?.[0] ? holding(task.sides[0]) : dueDate(task), origin),
  );
  return h(
    "li",
    {},
    statusTag(task.status),
    words,
    task.status === "open" && actionsOn(task, [ACTIONS.finish, ACTIONS.move]),
  );
}
