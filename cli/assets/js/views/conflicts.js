// Pairs of valid decisions that seem to disagree or to repeat each other.

/** @import {Pair} from "../types.js" */
import { get, post } from "../api.js";
import { address, button, h } from "../dom.js";
import { emptyState, listView, paged } from "../lists.js";
import { sync } from "../live.js";
import { meaningOffer } from "../meaning.js";
import { complain } from "../notices.js";
import { recordCard } from "../record.js";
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
function pairCard({ ids: [earlier, later], records, bearing, pending }) {
  const propose = (/** @type {string[]} */ ids, /** @type {boolean} */ replaces) => () =>
    post("settle", { ids, replaces })
      .then(({ id }) => sync().then(() => location.assign(address("queue", id))))
      .catch(complain);
  const choices = pending
    ? h("a", { href: address("queue", pending) }, say("page-waits-in-queue"))
    : [
        button(say("page-later-holds"), propose([earlier, later], true)),
        button(say("page-earlier-holds"), propose([later, earlier], true)),
        button(say("page-both-hold"), propose([earlier, later], false)),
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
