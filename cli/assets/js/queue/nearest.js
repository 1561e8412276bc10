// The decisions or tasks nearest to a proposal, and what a reviewer can say of each.

/** @import {Item, Neighbour} from "../types.js" */
import { post, shown } from "../api.js";
import { button, firstClick, h } from "../dom.js";
import { sync } from "../live.js";
import { meaningOffer } from "../meaning.js";
import { complain, tell } from "../notices.js";
import { statusTag, topicLink } from "../record.js";
import { say } from "../words/language.js";

/** @typedef {"replaces" | "same" | "beside"} Stance */

/** @type {[Stance, string, string][]} */
const STANCES = [
  ["replaces", "page-replaces-that", "P"],
  ["same", "page-same-as-that", "M"],
  ["beside", "page-beside-that", "B"],
];

/**
 * @param {Item} item
 * @param {Stance} stance
 * @param {Neighbour} [other] The keys speak of the nearest.
 */
export async function takeStance(item, stance, other = item.neighbours[0]) {
  if (!other || item.changes.length !== 1) return;
  try {
    await post("compare", { shown: shown(item), other: other.record, stance });
    await sync();
    if (stance === "same") tell(say("page-rejected", { title: item.worded.title }));
  } catch (error) {
    complain(error);
  }
}

/**
 * @param {Item} item
 * @param {() => boolean} allowsVerdict
 */
export function nearestList(item, allowsVerdict) {
  const [change] = item.changes;
  if (!["decision", "task"].includes(change.kind) || change.becomes) return null;
  const row = (/** @type {Neighbour} */ other, /** @type {number} */ place) => {
    const isBeside = change.other?.some(([key, id]) => key === "beside" && id === other.record);
    const taken = change.supersedes.includes(other.record) ? "replaces" : isBeside && "beside";
    const choice = (/** @type {typeof STANCES[number]} */ [stance, code, key]) => {
      const isVerdict = stance === "same";
      const take = () => (!isVerdict || allowsVerdict()) && takeStance(item, stance, other);
      const control = button(
        say(code),
        firstClick(take),
        isVerdict ? "small verdict" : "small",
        place === 0 ? key : "",
      );
      control.ariaPressed = String(stance === taken);
      return control;
    };
    const waits = other.id !== other.record && h("span", "tag", say("page-also-waiting"));
    return h(
      "li",
      {},
      h("p", {}, waits, other.scheduled && statusTag("scheduled"), " ", other.title, " ", topicLink(other.topic)),
      item.changes.length === 1 && h("p", "tags", STANCES.map(choice)),
    );
  };
  const list = item.neighbours.length > 0 && [
    h("h3", {}, say("page-compare-with")),
    h("ul", {}, item.neighbours.map(row)),
  ];
  return h("section", "aside nearest", list, change.kind === "decision" && meaningOffer());
}
