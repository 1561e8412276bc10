// Every topic, the most recently decided first.

/** @import {Topic} from "../types.js" */
import { get } from "../api.js";
import { address, h } from "../dom.js";
import { emptyState, latestFirst, listView, paged } from "../lists.js";
import { day, say } from "../words/language.js";

export function topicsView() {
  return listView({
    title: say("page-topics"),
    load: async () => latestFirst(await get("topics")),
    words: (topic) => [topic.name, topic.aliases],
    draw: (topics) => paged(h("ul", "panel rows"), topics, row),
    empty: () => emptyState(say("page-no-topics"), say("page-no-topics-next")),
  });
}

/** @param {Topic} topic */
function row({ name, aliases, valid, decisions, latest }) {
  const former = aliases.length > 0 && h("span", "muted", " ", say("page-formerly", { names: aliases.join(", ") }));
  const tally = h("span", "muted", say("page-topic-tally", { valid, decisions }));
  return h(
    "li",
    {},
    h(
      "a",
      { href: address("topics", name) },
      h("span", "grow", h("b", {}, name), former),
      tally,
      h("time", "muted", day(latest)),
    ),
  );
}
