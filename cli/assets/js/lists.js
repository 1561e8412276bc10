// Lists that stay quick however long they are.

/** @import {Child} from "./dom.js" */
/** @import {View} from "./types.js" */
import { button, h, redraw } from "./dom.js";
import { recall, remember } from "./route.js";
import { say } from "./words/language.js";

/**
 * Draws a page of rows, and a button for the next.
 * @template Value
 * @param {HTMLElement} list
 * @param {Value[]} values
 * @param {(value: Value) => HTMLElement} row
 * @param {string} [name] Under which the address keeps how many are shown. A view's lists each need their own.
 */
export function paged(list, values, row, size = 60, name = "shown") {
  let drawn = 0;
  const more = button("", showMore, "more");
  function showMore() {
    const [first] = drawUpTo(drawn + size);
    first.tabIndex = -1;
    first.focus();
    remember({ [name]: drawn });
  }
  /** @param {number} end */
  function drawUpTo(end) {
    const rows = values.slice(drawn, (drawn = end)).map(row);
    list.append(...rows);
    more.hidden = drawn >= values.length;
    more.textContent = say("page-show-more", { count: values.length - drawn });
    return rows;
  }
  drawUpTo(Math.max(size, Number(recall(name)) || 0));
  return h("div", {}, list, more);
}

/**
 * Has the address keep whether it is unfolded.
 * @param {HTMLDetailsElement} details
 * @param {string} name
 */
export function folding(details, name) {
  details.open = Boolean(recall(name));
  details.addEventListener("toggle", () => details.isConnected && remember({ [name]: details.open ? "open" : "" }));
  return details;
}

/**
 * @param {string} title
 * @param {string} nextStep
 * @param {Child} [action]
 */
export function emptyState(title, nextStep, action) {
  return h("div", "empty", h("h2", {}, title), h("p", {}, nextStep), action);
}

/**
 * A box that narrows a list. The address keeps its words.
 * @param {() => void} changed
 */
export function filterBox(changed) {
  const box = h("input", {
    type: "search",
    placeholder: say("page-filter"),
    "aria-label": say("page-filter"),
    value: recall("filter"),
    oninput() {
      remember({ filter: box.value });
      changed();
    },
  });
  return box;
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFKC").toLowerCase().replaceAll("-", " ");
}

/**
 * A titled list with a box to narrow it.
 * @template Value
 * @param {object} parts
 * @param {string} parts.title
 * @param {() => Promise<Value[]>} parts.load
 * @param {(value: Value) => unknown[]} parts.words What the box searches.
 * @param {(values: Value[]) => Child} parts.draw
 * @param {() => Child} parts.empty
 * @param {Child} [parts.action] It stands beside the title.
 * @returns {View}
 */
export function listView({ title, load, words, draw, empty, action }) {
  /** @type {{value: Value, text: string}[]} */
  let all = [];
  const content = h("div");
  const filter = filterBox(update);

  function update() {
    const wanted = folded(filter.value).split(/\s+/);
    const kept = all.filter(({ text }) => wanted.every((word) => text.includes(word))).map(({ value }) => value);
    filter.hidden = all.length === 0;
    redraw(content, [all.length, kept], () => {
      if (all.length === 0) return empty();
      return kept.length > 0 ? draw(kept) : emptyState(say("page-no-match"), say("page-no-match-next"));
    });
  }

  return {
    element: h("div", "sheet", h("header", "heading", h("h1", {}, title), filter, action), content),
    async refresh() {
      all = (await load()).map((value) => ({ value, text: folded(words(value).flat().join(" ")) }));
      update();
    },
  };
}
