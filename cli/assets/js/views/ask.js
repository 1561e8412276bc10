// Search as you type, with the answers of `canon query`.

/** @import {Answer, Entry, Hit, View} from "../types.js" */
import { get } from "../api.js";
import { address, button, fill, h, redraw } from "../dom.js";
import { emptyState, latestFirst } from "../lists.js";
import { messageOf, state } from "../live.js";
import { kindTag, recordCard, statusTag, taskLines, topicLink } from "../record.js";
import { day, say } from "../words/language.js";

const PAUSE_MS = 80;
const USUAL_LIMIT = 5;
const RECENT_TOPICS = 12;

/**
 * @param {string} question
 * @returns {View}
 */
export function askView(question) {
  let [timer, requests, limit] = [0, 0, USUAL_LIMIT];
  const oninput = () => {
    clearTimeout(timer);
    limit = USUAL_LIMIT;
    timer = setTimeout(refresh, PAUSE_MS);
  };
  const box = h("input", {
    type: "search",
    value: question,
    placeholder: say("page-ask-prompt"),
    "aria-label": say("page-ask"),
    oninput,
  });
  box.setSelectionRange(question.length, question.length);
  const asOf = h("input", { type: "date", max: "9999-12-31", oninput });
  const summary = h("p", { class: "summary", role: "status" });
  const results = h("div", "results");

  /** @param {number} more */
  function showMore(more) {
    limit += Math.min(more, 50);
    refresh();
  }

  async function refresh() {
    const [request, text] = [++requests, box.value.trim()];
    if (box.isConnected) history.replaceState(null, "", address("ask", text));
    try {
      const answer = text ? await get("query", { text, as_of: asOf.value, limit: String(limit) }) : await get("topics");
      if (request !== requests) return;
      if (Array.isArray(answer)) {
        fill(summary);
        redraw(results, answer, () => starters(answer));
        return;
      }
      const count = answer.results.filter((hit) => hit.relevant).length;
      fill(
        summary,
        asOf.value && h("b", {}, say("page-as-it-stood", { date: day(asOf.value) }), " "),
        say("page-answers", { count }),
      );
      redraw(results, [answer, answer.found || text], () => drawAnswer(answer, text, showMore));
    } catch (error) {
      if (request === requests) redraw(results, messageOf(error), () => h("p", "empty", messageOf(error)));
    }
  }

  const form = h("div", { class: "search", role: "search" }, box, h("label", {}, say("page-as-of"), asOf));
  return {
    element: h("div", "sheet", h("h1", "unseen", say("page-ask")), form, summary, results),
    refresh,
    focus: box,
  };
}

/** @param {import("../types.js").Topic[]} topics */
function starters(topics) {
  if (topics.length === 0) return emptyState(say("page-no-topics"), say("page-no-topics-next"));
  const recent = latestFirst(topics).slice(0, RECENT_TOPICS);
  const links = recent.map(({ name }) => h("a", { class: "topic", href: address("ask", name) }, name));
  return emptyState(say("page-ask-title"), say("page-ask-next"), h("p", "tags", links));
}

/**
 * @param {Answer} answer
 * @param {string} text
 * @param {(more: number) => void} showMore
 */
function drawAnswer({ found, results, more }, text, showMore) {
  if (found) {
    const cards = results.filter((hit) => hit.relevant).map(hitCard);
    return [cards, more > 0 && button(say("page-show-more", { count: more }), () => showMore(more), "more")];
  }
  const line = (/** @type {Hit} */ { id, title, status, topic }) =>
    h("li", {}, statusTag(status), h("a", { class: "grow", href: address("ask", id) }, title), topicLink(topic));
  return [
    emptyState(
      say("page-nothing-decided", { text }),
      state.waiting ? say("page-not-searched", { count: state.waiting }) : say("page-no-match-next"),
    ),
    results.length > 0 &&
      h("section", "panel aside", h("h3", {}, say("page-nearest")), h("ul", "lines", results.map(line))),
  ];
}

/** @param {Hit} hit */
function hitCard(hit) {
  const { through, rejected, passage, missing } = hit.matched;
  const replaced = hit.history.find(({ id }) => id === through);
  const line = (/** @type {Entry} */ past) => {
    const tag = past.status === "recorded" ? kindTag(past.kind) : statusTag(past.status);
    const text = h("span", "grow", past.title, past.why && h("span", "muted reason", past.why));
    return h("li", {}, tag, text, h("time", "muted", day(past.date)));
  };
  return recordCard(
    hit,
    replaced && h("p", "caveat", say("page-matched-replaced", { title: replaced.title })),
    rejected && h("p", "caveat", say("page-matched-rejected", { text: rejected })),
    missing && h("p", "caveat", say("page-not-mentioned", { words: missing.join(", ") })),
    passage && h("figure", "quotation", h("blockquote", {}, passage)),
    hit.history.length > 0 &&
      h("section", "aside", h("h3", {}, say("page-history")), h("ul", "lines", hit.history.map(line))),
    taskLines(hit.tasks),
  );
}
