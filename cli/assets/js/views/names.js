// The glossary, and the people.

/** @import {Entry, Ties} from "../types.js" */
import { get } from "../api.js";
import { address, h } from "../dom.js";
import { actionsOn } from "../forms/change.js";
import { newButton } from "../forms/new.js";
import { emptyState, listView, paged } from "../lists.js";
import { dueDate, facts, recordLink, statusTag } from "../record.js";
import { language, say } from "../words/language.js";

const MOST_TASKS = 5;

/** @param {"term" | "person"} kind */
export function namesView(kind) {
  const isTerm = kind === "term";
  return listView({
    title: say(isTerm ? "page-glossary" : "page-people"),
    action: newButton(kind),
    load: async () => (await get("records", { kind })).sort((a, b) => a.title.localeCompare(b.title, language)),
    words: (/** @type {Entry & {aliases?: string[], misheard?: string[], avoid?: string[]}} */ entry) => [
      entry.title,
      entry.definition,
      entry.role,
      entry.aliases,
      entry.misheard,
      entry.avoid,
    ],
    draw: (entries) => paged(h("ul", "tiles"), entries, tile),
    empty: () =>
      emptyState(
        say(isTerm ? "page-no-terms" : "page-no-people"),
        say(isTerm ? "page-no-terms-next" : "page-no-people-next"),
      ),
  });
}

/** @param {Entry & Ties} entry */
function tile(entry) {
  const name = h("a", { href: address("ask", entry.id) }, entry.title);
  return h(
    "li",
    "panel",
    h("h2", {}, name, " ", entry.status !== "valid" && statusTag(entry.status)),
    h("p", {}, entry.definition ?? entry.role),
    facts(entry, ["definition", "role", "edits", "source_note"]),
    openTasks(entry),
    actionsOn(entry),
  );
}

/** @param {Entry & Ties} person */
function openTasks({ title, tasks = [] }) {
  const lines = tasks.slice(0, MOST_TASKS).map((task) => h("li", {}, recordLink(task), dueDate(task)));
  const count = tasks.length - lines.length;
  const more = h(
    "a",
    { class: "topic", href: address("tasks", "", { filter: title }) },
    say("page-show-more", { count }),
  );
  return (
    lines.length > 0 &&
    h("section", "aside own-tasks", h("h3", {}, say("page-tasks")), h("ul", {}, lines), count > 0 && more)
  );
}
