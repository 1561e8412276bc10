// What is left once nothing waits: open tasks that came up, and what recent meetings possibly held.

/** @import {Queue} from "../types.js" */
import { address, button, grouped, h } from "../dom.js";
import { chooseFiles } from "../ingest.js";
import { emptyState } from "../lists.js";
import { say } from "../words/language.js";
import { possiblyList } from "./list.js";
import { cameUpList } from "./tasks.js";

/**
 * @param {Queue} queue
 * @param {() => boolean} allowsVerdict
 */
export function leftovers({ came_up, possibly, meetings }, allowsVerdict) {
  const add = button(say("page-add-meeting"), chooseFiles, "primary");
  const doubtful = [...grouped(possibly, ({ minutes }) => minutes ?? "")].map(([path, proposals]) => {
    const name = h("a", { href: address("minutes", path) }, meetings[path]?.title ?? path);
    return h("section", "panel", h("h2", {}, name), possiblyList(proposals, true));
  });
  return h(
    "div",
    "leftovers",
    came_up.length > 0
      ? cameUpList(came_up, allowsVerdict)
      : emptyState(say("page-queue-empty"), say("page-queue-empty-next"), add),
    doubtful.length > 0 && h("div", "sheet results", doubtful),
  );
}
