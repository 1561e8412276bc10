// Every topic, the most recently decided first.

/** @import {Topic} from "../types.js" */
import { get } from "../api.js";
import { address, h } from "../dom.js";
import { newButton } from "../forms/new.js";
import { emptyState } from "../lists.js";
import { servedList } from "../served.js";
import { day, say } from "../words/language.js";

export function topicsView() {
  return servedList({
    title: say("page-topics"),
    load: (asked) => get("topic-list", asked),
    style: "panel rows",
    row,
    empty: () =>
      emptyState(
        say("page-no-topics"),
        say("page-no-topics-next"),
        newButton("decision", say("page-record-decision"), "primary"),
      ),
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
