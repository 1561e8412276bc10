// A meeting's source, with a quote highlighted in it. Lines can be selected to add what was missed.

/** @import {Meeting, Passage, Source} from "./types.js" */
import { get } from "./api.js";
import { button, fill, h } from "./dom.js";
import { addMissed } from "./queue/missed.js";
import { say } from "./words/language.js";

/** @typedef {{source?: Source | null, why_source?: Source}} Quoting */

/** How many passages are drawn on each side of the quote, and how many more at a click. */
const REACH = 80;

/**
 * The places of the passages that a quote comes from. A JSON export may have them all on one line.
 * @param {Passage[]} passages
 * @param {Source | null | undefined} source
 */
function locate(passages, source) {
  if (!source) return [];
  const [first, last] = source.lines;
  const near = passages.flatMap(({ lines }, place) => (lines[0] <= last && lines[1] >= first ? [place] : []));
  const holding = near.filter((place) => source.quote && passages[place].text.includes(source.quote));
  return holding.length > 0 ? holding.slice(0, 1) : near;
}

/**
 * @param {string} text
 * @param {string} quote
 * @param {string} style
 */
function highlighted(text, quote, style) {
  const at = quote ? text.indexOf(quote) : -1;
  if (at < 0) return h("mark", style, text);
  return [text.slice(0, at), h("mark", style, quote), text.slice(at + quote.length)];
}

export function sourcePane() {
  const heading = h("header");
  const scroller = h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": say("page-source") });
  const footer = h("footer");
  const element = h("aside", { class: "source", "aria-label": say("page-source") }, heading, scroller, footer);
  /** @type {{path: string, passages: Promise<Passage[] | null>} | undefined} */
  let loaded;
  let showing = "";

  /**
   * @param {Meeting | undefined} meeting
   * @param {Quoting} [quoting]
   */
  async function show(meeting, quoting) {
    const path = quoting?.source?.path ?? meeting?.source ?? "";
    const wanted = JSON.stringify([path, quoting?.source, quoting?.why_source]);
    if (wanted === showing) return;
    showing = wanted;
    fill(heading, h("h2", {}, say("page-source")), h("span", "clipped muted", path.replace(/^sources\//, "")));
    if (path && loaded?.path !== path) {
      loaded = { path, passages: get("source", { path }).catch(() => null) };
      fill(scroller);
      fill(footer);
    }
    const passages = path ? await loaded?.passages : null;
    if (wanted !== showing) return;
    if (passages) return draw(passages, meeting?.source === path ? meeting : undefined, quoting);
    fill(scroller, h("p", "empty", say(path ? "page-source-absent" : "page-no-source")));
    fill(footer);
  }

  /**
   * @param {Passage[]} passages
   * @param {Meeting | undefined} meeting Without one, nothing can be added.
   * @param {Quoting | undefined} quoting
   */
  function draw(passages, meeting, quoting) {
    const { source, why_source: reason } = quoting ?? {};
    const quoted = locate(passages, source);
    const reasons = reason?.path === source?.path ? locate(passages, reason) : [];
    const centre = quoted[0] ?? 0;
    let [from, to] = [Math.max(0, centre - REACH), centre + REACH];
    /** @type {[number, number] | null} */
    let selected = null;
    const isSelected = (/** @type {number} */ place) => !!selected && place >= selected[0] && place <= selected[1];

    /** @param {number} place */
    function row(place) {
      const { speaker, start, text: written } = passages[place];
      const text = speaker ? written : written.replace(/^(#+|[-*]) /, "");
      const isQuoted = source && quoted.includes(place);
      const words = isQuoted
        ? highlighted(text, source.quote, "")
        : reason && reasons.includes(place)
          ? highlighted(text, reason.quote, "reason")
          : text;
      const who = (speaker || start) && h("span", "who", h("b", {}, speaker), " ", start);
      const box = meeting && h("input", { type: "checkbox", value: place, onchange: () => toggle(place) });
      const style = isQuoted ? "quoted" : /^#+ /.test(written) ? "title" : "";
      return h("li", style, h("label", {}, box, h("span", {}, who, words)));
    }

    /**
     * A quote is one stretch, so a click outside the selection extends it, and one inside cuts it short.
     * @param {number} place
     */
    function toggle(place) {
      const [first, last] = selected ?? [place, place];
      if (!isSelected(place)) select([Math.min(first, place), Math.max(last, place)]);
      else if (first === last) select(null);
      else select(place === first ? [first + 1, last] : [first, place - 1]);
    }

    /** @param {[number, number] | null} range */
    function select(range) {
      selected = range;
      for (const box of scroller.querySelectorAll("input")) box.checked = isSelected(Number(box.value));
      if (!meeting || !range) return fill(footer, meeting && h("p", "muted", say("page-select-to-add")));
      const add = () => addMissed(meeting, range, passages.slice(range[0], range[1] + 1));
      fill(
        footer,
        button(say("page-add-missed"), add, "primary"),
        button(say("page-cancel"), () => select(null)),
      );
    }

    /** @param {number} anchor The passage to bring to the middle. */
    function drawRows(anchor) {
      const rows = passages.slice(from, to).map((_, offset) => row(from + offset));
      const earlier = () => {
        const anchor = from;
        from = Math.max(0, from - REACH);
        drawRows(anchor);
      };
      fill(
        scroller,
        from > 0 && button(say("page-show-more", { count: from }), earlier, "more"),
        h("ol", {}, rows),
        to < passages.length &&
          button(say("page-show-more", { count: passages.length - to }), () => drawRows((to += REACH) - REACH), "more"),
      );
      select(selected);
      const middle = rows[anchor - from];
      if (middle) scroller.scrollTop = middle.offsetTop - Math.max(0, scroller.clientHeight - middle.offsetHeight) / 2;
    }

    drawRows(centre);
  }

  /** Where the layout is one column, the source is far below. */
  function reveal() {
    element.scrollIntoView({ block: "nearest" });
    scroller.focus({ preventScroll: true });
  }

  return { element, show, reveal, jump: button(say("page-go-to-source"), reveal, "small to-source") };
}
