// Lists that can be too long to send: the server narrows them, and gives as many rows as are asked for.

/** @import {Child} from "./dom.js" */
/** @import {Some, View} from "./types.js" */
import { button, h, redraw } from "./dom.js";
import { emptyState, filterBox } from "./lists.js";
import { complain } from "./notices.js";
import { recall, remember } from "./route.js";
import { say } from "./words/language.js";

const ROWS = 60;

/** @param {number} size How many rows are shown at first. */
export function rowsWanted(size) {
  return Math.max(size, Math.trunc(Number(recall("shown"))) || 0);
}

/**
 * Asks for more rows, and puts the keyboard on the first of them.
 * @param {number} left
 * @param {number} size
 * @param {() => Promise<void>} refresh
 * @param {() => NodeListOf<HTMLElement>} rows
 */
export function moreButton(left, size, refresh, rows) {
  async function showMore() {
    const before = rows().length;
    remember({ shown: before + size });
    await refresh().catch(complain);
    rows()[before]?.setAttribute("tabindex", "-1");
    rows()[before]?.focus();
  }
  return left > 0 && button(say("page-show-more", { count: left }), showMore, "more");
}

/**
 * @template Value
 * @param {object} parts
 * @param {string} parts.title
 * @param {(asked: {words: string, limit: string}) => Promise<Some<Value>>} parts.load
 * @param {(value: Value) => HTMLElement} parts.row
 * @param {string} parts.style Of the list.
 * @param {() => Child} parts.empty
 * @param {Child} [parts.tools]
 * @returns {View}
 */
export function servedList({ title, load, row, style, empty, tools }) {
  let requests = 0;
  const content = h("div");
  const filter = filterBox(() => {
    remember({ shown: "" });
    refresh().catch(complain);
  });

  async function refresh() {
    const [request, words] = [++requests, filter.value];
    const { count, first } = await load({ words, limit: String(rowsWanted(ROWS)) });
    if (request !== requests) return;
    redraw(content, [count, first, !words], () => {
      if (count === 0) return words ? emptyState(say("page-no-match"), say("page-no-match-next")) : empty();
      const list = h("ul", style, first.map(row));
      return [
        list,
        moreButton(count - first.length, ROWS, refresh, () => content.querySelectorAll(":scope > ul > li")),
      ];
    });
  }

  return { element: h("div", "sheet", h("header", "heading", h("h1", {}, title), filter), tools, content), refresh };
}
