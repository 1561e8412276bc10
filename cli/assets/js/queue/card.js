// All that a reviewer approves: the hesitations first, then the change, then the words behind it.

/** @import {Change, Entry, Item, Message, Names} from "../types.js" */
import { button, h } from "../dom.js";
import { paged } from "../lists.js";
import { byline, facts, fullText, kindTag, quotations, statusTag, topicLink } from "../record.js";
import { statusName } from "../words/labels.js";
import { day, say } from "../words/language.js";
import { misheardName } from "./doubts.js";
import { openEditor } from "./edit.js";
import { fixName, likelySpeakers, namedSpeakers, speakerQuestion } from "./names.js";
import { nearestList } from "./nearest.js";

/**
 * @param {Item} item
 * @param {object} around
 * @param {{likely: Names, named: Names}} around.speakers As a model takes them, and as a person named them.
 * @param {HTMLElement | false} around.jump Leads to the source.
 * @param {() => boolean} around.allows Whether a verdict may be given now.
 */
export function proposalCard(item, { speakers: { likely, named }, jump, allows }) {
  const { stated_grounds: grounds } = item;

  return h(
    "article",
    {},
    hesitations(item, named),
    likelySpeakers(item, likely),
    item.labels.slice(0, 1).map((label) => speakerQuestion(item, label)),
    allChanges(item),
    jump,
    namedSpeakers(item, named),
    nearestList(item, allows),
    grounds && h("p", "note", h("b", {}, say("page-grounds")), " ", grounds),
    !item.ordinary && h("p", "note", h("b", {}, say("page-undoable")), " ", item.worded.can_be_undone),
    h("footer", {}, h("span", {}, byline("page-proposed-by", item.proposed)), h("code", {}, item.id)),
  );
}

/**
 * @param {Item} item
 * @param {Names} named
 */
function hesitations(item, named) {
  if (item.hesitations.length === 0) return h("p", "all-clear", say("page-nothing-to-check"));
  const line = (/** @type {Message} */ doubt, /** @type {number} */ place) => {
    const name = misheardName(doubt);
    const fix =
      name &&
      !item.labels.includes(name.wrong) &&
      button(say("page-fix-name"), () => fixName(item, named, name.wrong, name.right), "small");
    return h("li", {}, item.worded.hesitations[place], " ", fix);
  };
  const heading = h("h2", {}, say("page-to-check", { count: item.hesitations.length }));
  return h("section", "hesitations", heading, h("ul", {}, item.doubts.map(line)));
}

/**
 * @param {Item} item
 * @param {Change} change
 */
function changeInFull(item, change) {
  const { kind, becomes } = change;
  const named = [...change.supersedes, ...(change.concerns ?? [])];
  const wording = [h("h2", "statement", change.title), facts(change, ["undo"])];
  const before = named.map((id) => earlier(item.targets.find((target) => target.id === id) ?? id));
  const side = (/** @type {string} */ style, /** @type {string} */ title, /** @type {typeof before} */ parts) =>
    h("section", style, h("p", "side", title), parts);
  const after = kind === "retraction" ? "page-withdrawn" : kind === "redaction" ? "page-removed" : "page-after";
  return h(
    "div",
    "change",
    h(
      "p",
      "tags",
      kindTag(kind),
      becomes && statusTag(becomes),
      topicLink(change.topic),
      h("time", "muted", day(change.date)),
    ),
    named.length > 0
      ? h("div", "compare", side("before", say("page-before"), before), side("after", say(after), wording))
      : wording,
    fullText(change, !item.ordinary),
    quotations(change),
  );
}

/** @param {Entry | string} target Only an id, if it is not in the canon. */
function earlier(target) {
  if (typeof target === "string") return h("code", {}, target);
  const standing = ["valid", "open"].includes(target.status) ? "" : statusName(target.status);
  const about = h("p", "muted", [day(target.date), target.id.slice(-8), standing].filter(Boolean).join(" · "));
  return h(
    "div",
    {},
    h("p", "statement", target.title),
    facts(target, ["edits", "source_note", "rejected", "decided_by"]),
    about,
  );
}

/** @param {Item} item */
export function allChanges(item) {
  if (item.changes.length === 1) return changeInFull(item, item.changes[0]);
  const row = (/** @type {Change} */ change) => {
    const edit = button(say("page-edit"), () => openEditor(item, change), "small");
    const summary = h("summary", {}, kindTag(change.kind), " ", change.title);
    return h("li", {}, h("details", { open: item.changes.length <= 3 }, summary, changeInFull(item, change), edit));
  };
  return h(
    "div",
    "change",
    h("h2", "statement", say("page-batch", { count: item.changes.length })),
    paged(h("ul", "batch"), item.changes, row),
  );
}
