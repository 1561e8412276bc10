// Pairs of valid decisions that seem to disagree or to repeat each other.

/** @import {Entry, Pair} from "../types.js" */
import { get, post } from "../api.js";
import { address, button, h } from "../dom.js";
import { openAct, report } from "../forms/send.js";
import { emptyState, listView, paged } from "../lists.js";

import { meaningOffer } from "../meaning.js";

import { recordCard, statusTag } from "../record.js";
import { say } from "../words/language.js";

export function conflictsView() {
  return listView({
    title: say("page-conflicts"),
    load: () => get("conflicts"),
    words: ({ records }) => records.map(({ title, topic }) => `${title} ${topic}`),
    draw: (pairs) => paged(h("div", "results"), pairs, pairCard, 20),
    empty: () => emptyState(say("page-no-conflicts"), say("page-no-conflicts-next"), meaningOffer()),
  });
}

/** @param {Pair} pair */
function pairCard({ records, bearing, pending }) {
  /**
   * @param {string} code
   * @param {Entry[]} pair If one replaces the other, the second is the one that holds.
   * @param {boolean} replaces
   */
  function choice(code, pair, replaces) {
    const ids = pair.map(({ id }) => id);
    const line = (/** @type {Entry} */ { title }, /** @type {number} */ place) =>
      h("li", {}, statusTag(replaces && place === 0 ? "superseded" : "valid"), h("span", "grow", title));
    const run = async () => report(await post("resolve", { ids, replaces }));
    return button(say(code), () => openAct(`resolve ${ids}`, say(code), h("ul", "lines", pair.map(line)), run));
  }
  const [earlier, later] = records;
  const choices = pending
    ? h("a", { href: address("queue", pending) }, say("page-waits-in-queue"))
    : [
        choice("page-later-holds", [earlier, later], true),
        choice("page-earlier-holds", [later, earlier], true),
        choice("page-both-hold", records, false),
      ];
  return h(
    "section",
    "pair",
    h("h2", {}, say(bearing === "repeats" ? "page-pair-repeats" : "page-pair-disagrees")),
    h(
      "div",
      "sides",
      records.map((record) => recordCard(record)),
    ),
    h("p", "tags", choices),
  );
}
