// Search as you type, with the answers of `canon query`.

/** @import {Answer, Entry, Hit, Mention, View} from "../types.js" */
import { get, post } from "../api.js";
import { address, button, fill, h, redraw } from "../dom.js";
import { emptyState } from "../lists.js";
import { messageOf, state, sync } from "../live.js";
import { meaningOffer } from "../meaning.js";
import { complain } from "../notices.js";
import { kindTag, quotation, recordCard, recordLink, statusTag, taskLines, topicLink } from "../record.js";
import { recall, remember } from "../route.js";
import { day, say } from "../words/language.js";

const PAUSE_MS = 80;
const USUAL_LIMIT = 5;
const HIGHEST_LIMIT = 65535;
const RECENT_TOPICS = 12;

/**
 * @param {string} question
 * @returns {View}
 */
export function askView(question) {
  let [timer, requests, sent] = [0, 0, Boolean(recall("sent"))];
  let limit = Math.min(Number.parseInt(recall("shown")) || USUAL_LIMIT, HIGHEST_LIMIT);
  const oninput = () => {
    clearTimeout(timer);
    [limit, sent] = [USUAL_LIMIT, false];
    timer = setTimeout(refresh, PAUSE_MS);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    clearTimeout(timer);
    sent = true;
    refresh();
  };
  const box = h("input", {
    type: "search",
    value: question,
    placeholder: say("page-ask-prompt"),
    "aria-label": say("page-ask"),
    oninput,
    onkeydown,
  });
  box.setSelectionRange(question.length, question.length);
  const asOf = h("input", {
    type: "date",
    max: "9999-12-31",
    value: recall("as_of"),
    oninput,
  });
  // A date that is typed in part gives no other event.
  asOf.addEventListener("keyup", () => asOf.validity.badInput && oninput());
  const summary = h("p", { class: "summary", role: "status" });
  const results = h("div", "results");

  /** @param {number} more */
  function showMore(more) {
    limit += Math.min(more, 50);
    refresh();
  }

  async function refresh() {
    const [request, text] = [++requests, box.value.trim()];
    if (!box.isConnected) return;
    const asOfDay = asOf.value;
    remember({ as_of: asOfDay, shown: limit === USUAL_LIMIT ? "" : limit, sent: Number(sent) }, text);
    try {
      const asked = { text, as_of: asOfDay, limit: String(limit), sent: String(sent) };
      const answer = text
        ? await get("query", asked)
        : (await get("topic-list", { limit: String(RECENT_TOPICS) })).first;
      if (request !== requests) return;
      if (Array.isArray(answer)) {
        fill(summary);
        redraw(results, [answer, asOfDay], () => starters(answer));
        return;
      }
      const count = answer.results.filter((hit) => hit.relevant).length + answer.more;
      fill(
        summary,
        asOfDay && h("b", {}, say("page-as-it-stood", { date: day(asOfDay) }), " "),
        asOf.validity.badInput && h("b", {}, say("page-date-unfinished"), " "),
        say("page-answers", { count }),
      );
      redraw(results, [answer, answer.found || text, replacedRecord(answer, text), asOfDay, state.meaning], () => [
        ...drawAnswer(answer, text, showMore),
        mentions(answer),
      ]);
    } catch (error) {
      if (request !== requests) return;
      fill(summary);
      redraw(results, messageOf(error), () => h("p", "empty", messageOf(error)));
    }
  }

  const form = h("div", { class: "search", role: "search" }, box, h("label", {}, say("page-as-of"), asOf));
  return {
    element: h("div", "sheet", h("h1", "unseen", say("page-ask")), form, summary, results),
    refresh,
    focus: box,
  };
}

/** @param {string} text Another question, as of the same day. */
function askAgain(text) {
  return address("ask", text, { as_of: recall("as_of") });
}

/**
 * The replaced record that the question names by its id. The answer itself is what replaced it.
 * @param {Answer} answer
 * @param {string} text
 */
function replacedRecord({ results }, text) {
  return results[0]?.history.find(({ id, status }) => id === text && status === "superseded");
}

/** @param {import("../types.js").Topic[]} topics */
function starters(topics) {
  if (topics.length === 0) return emptyState(say("page-no-topics"), say("page-no-topics-next"));

  const links = topics.map(({ name }) => h("a", { class: "topic", href: askAgain(name) }, name));
  return emptyState(say("page-ask-title"), say("page-ask-next"), h("p", "tags", links));
}

/**
 * @param {Answer} answer
 * @param {string} text
 * @param {(more: number) => void} showMore
 */
function drawAnswer(answer, text, showMore) {
  const { found, results, more } = answer;
  if (found) {
    const cards = results.filter((hit) => hit.relevant).map(hitCard);
    const named = replacedRecord(answer, text);
    return [
      named && recordCard(named, h("p", "caveat", say("page-caveat-replaced"))),
      cards,
      more > 0 && button(say("page-show-more", { count: more }), () => showMore(more), "more"),
    ];
  }
  const line = (/** @type {Hit} */ { id, title, status, topic }) =>
    h("li", {}, statusTag(status), h("a", { class: "grow", href: askAgain(id) }, title), topicLink(topic));
  return [
    emptyState(
      say("page-nothing-decided", { text }),
      state.waiting ? say("page-not-searched", { count: state.waiting }) : say("page-no-match-next"),
      meaningOffer(),
    ),
    results.length > 0 &&
      h("section", "panel aside", h("h3", {}, say("page-nearest")), h("ul", "lines", results.map(line))),
  ];
}

/** @param {Answer} answer */
function mentions({ found, mentions }) {
  const propose = (/** @type {string} */ place) =>
    post("said", { place })
      .then(({ id }) => sync().then(() => location.assign(address("queue", id))))
      .catch(complain);
  const said = (/** @type {Mention} */ mention) => {
    const { date, pending, place } = mention;
    const step = pending
      ? h("a", { href: address("queue", pending) }, say("page-waits-in-queue"))
      : button(say("page-propose-this"), () => propose(place), "small");
    return [quotation(mention, true), h("p", "tags", date && h("time", "muted", day(date)), step)];
  };
  const title = h("h3", {}, say(found ? "page-said-later" : "page-said"));
  return mentions.length > 0 && h("section", "panel aside mentions", title, mentions.flatMap(said));
}

/** @param {Hit} hit */
function hitCard(hit) {
  const { through, rejected, passage, missing } = hit.matched;
  const replaced = hit.history.find(({ id }) => id === through);
  const line = (/** @type {Entry} */ past) => {
    const tag = past.status === "recorded" ? kindTag(past.kind) : statusTag(past.status);
    const text = h("span", "grow", recordLink(past), past.why && h("span", "muted reason", past.why));
    return h("li", {}, tag, text, h("time", "muted", day(past.date)));
  };
  const sequel =
    (/** @type {string} */ code) =>
    (/** @type {Entry} */ { title, date }) =>
      h("p", "caveat", say(code, { title, date: day(date) }));
  return recordCard(
    hit,
    hit.upcoming?.map(sequel("page-upcoming")),
    hit.later?.map(sequel("page-later")),
    replaced && h("p", "caveat", say("page-matched-replaced", { title: replaced.title })),
    hit.matched.by_meaning && h("p", "caveat", say("page-by-meaning")),
    rejected && h("p", "caveat", say("page-matched-rejected", { text: rejected })),
    missing && h("p", "caveat", say("page-not-mentioned", { words: missing.join(", ") })),
    passage && h("figure", "quotation", h("blockquote", {}, passage)),
    hit.history.length > 0 &&
      h("section", "aside", h("h3", {}, say("page-history")), h("ul", "lines", hit.history.map(line))),
    taskLines(hit.tasks, recall("as_of") || state.today),
  );
}
