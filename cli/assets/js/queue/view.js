// The queue: what waits, the proposal in hand, and its source.

/** @import {Item, Queue, View} from "../types.js" */
import { get, hasJustWritten } from "../api.js";
import { button, fill, grouped, h, redraw } from "../dom.js";
import { state, sync } from "../live.js";
import { tell } from "../notices.js";
import { recall, remember } from "../route.js";
import { sourcePane } from "../source.js";
import { say } from "../words/language.js";
import { sendApproval } from "./approving.js";
import { proposalCard } from "./card.js";
import { isBlocked } from "./doubts.js";
import { isEditable, openEditor } from "./edit.js";
import { leftovers } from "./leftovers.js";
import { queueList } from "./list.js";
import { fixName } from "./names.js";
import { takeStance } from "./nearest.js";
import { readingTime } from "./reading.js";
import { answersTo } from "./tasks.js";
import { approveTogether, askWhyRejected, confirmApproval } from "./verdicts.js";

/**
 * @param {string} wanted The proposal to open.
 * @returns {View}
 */
export function queueView(wanted) {
  /** @type {Queue} */
  let queue = { pending: [], possibly: [], meetings: {}, likely_speakers: {}, named_speakers: {}, came_up: [] };
  /** @type {Item[]} */
  let items = [];
  /** @type {Item | undefined} */
  let current;
  let [requests, isLoaded, lastMeeting] = [0, false, recall("after")];

  const stage = h("div", "stage");
  const reading = readingTime(stage);
  const meetingOf = (/** @type {Item} */ item) => queue.meetings[item.minutes ?? ""];
  const speakersOf = (/** @type {Item} */ { minutes }) => ({
    likely: queue.likely_speakers[minutes ?? ""] ?? {},
    named: queue.named_speakers[minutes ?? ""] ?? {},
  });
  const onCurrent = (/** @type {(item: Item) => void} */ act) => () => current && act(current);
  /** For what opens a dialog, which names the proposal and so needs no time for reading. */
  const inDialog = (/** @type {(item: Item) => void} */ act) =>
    onCurrent((item) => (state.may_give_verdicts ? act(item) : tell(say("page-no-verdicts"))));
  const approve = onCurrent((item) => {
    if (isBlocked(item)) tell(say("page-blocked"));
    else if (reading.allowsVerdict()) (item.ordinary ? approveNow : confirmApproval)(item);
  });
  const reject = inDialog(askWhyRejected);
  const together = inDialog(() => approveTogether(items.filter((item) => item.routine)));
  const edit = onCurrent((item) => {
    if (!isEditable(item)) tell(say("page-not-editable"));
    else if (item.changes.length > 1) tell(say("page-edit-one"));
    else openEditor(item, item.changes[0], speakersOf(item).named);
  });
  const rename = onCurrent((item) => fixName(item, speakersOf(item).named));
  const [next, previous] = [1, -1].map((step) =>
    onCurrent((item) => pick(items[(items.indexOf(item) + step + items.length) % items.length])),
  );

  /** Once the queue is empty, a key speaks of the first task that came up. */
  const either = (/** @type {() => void} */ onItem, /** @type {"d" | "n" | "o" | "s"} */ key) => () =>
    current || queue.came_up.length === 0 ? onItem() : answersTo(queue.came_up[0], reading.allowsVerdict)[key]();

  const list = queueList(pick, together);
  const source = sourcePane();
  const card = h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": say("page-proposal") });
  const position = h("span", "position");
  const announcement = h("p", { class: "unseen", "aria-live": "polite" });
  const buttons = {
    approve: button(say("page-approve"), approve, "primary verdict", "A"),
    edit: button(say("page-edit"), edit, "", "E"),
    reject: button(say("page-reject"), reject, "", "R"),
    skip: button(say("page-skip"), next, "quiet", "S"),
  };
  const actions = h("footer", "actions", Object.values(buttons), position);
  const desk = h("div", "desk", list.element, h("section", "proposal", card, actions), source.element);

  /**
   * @param {Item | undefined} item
   * @param {boolean} [isSurprise] Whether the reader did nothing to bring it up.
   */
  function pick(item, isSurprise = false) {
    const before = current;
    current = item;
    lastMeeting = item?.minutes ?? lastMeeting;
    if (stage.isConnected) remember({ after: item ? "" : lastMeeting }, item?.id ?? "");
    if (!item) return showLeftovers(isSurprise);
    redraw(stage, true, () => desk);
    list.show(queue, items, item);
    fill(position, `${items.indexOf(item) + 1} / ${items.length}`);
    buttons.approve.disabled = !state.may_give_verdicts || isBlocked(item);
    buttons.reject.disabled = !state.may_give_verdicts;
    buttons.edit.hidden = !isEditable(item);
    const [speakers, jump] = [speakersOf(item), Boolean(meetingOf(item)) && source.jump];
    const allows = reading.allowsVerdict;
    redraw(card, [item, state.meaning, speakers], () => proposalCard(item, { speakers, jump, allows }));
    source.show(meetingOf(item), item.changes.length === 1 ? item.changes[0] : undefined);
    reading.mark();
    if (item.digest === before?.digest && item.hesitations.every((doubt) => before.hesitations.includes(doubt))) return;
    reading.start(isSurprise);
    if (before && isSurprise) tell(say("page-changed-meanwhile"));
    card.scrollTo(0, 0);
    stage.closest("main")?.scrollTo(0, 0);
    const count = item.hesitations.length;
    fill(announcement, `${say(count ? "page-to-check" : "page-nothing-to-check", { count })}: ${item.worded.title}`);
  }

  /** @param {boolean} isSurprise */
  function showLeftovers(isSurprise) {
    if (!redraw(stage, [queue.came_up, queue.possibly], () => leftovers(queue, reading.allowsVerdict))) return;
    reading.start(isSurprise);
    fill(announcement, say(queue.came_up.length > 0 ? "page-came-up" : "page-queue-empty"));
  }

  /**
   * Keeps the proposal in hand if it still waits, and otherwise takes the one after it.
   * @param {boolean} isSurprise
   */
  function arrange(isSurprise) {
    const ahead = current ? items.slice(items.indexOf(current)).map(({ id }) => id) : [wanted];
    items = [...grouped(queue.pending, (item) => meetingOf(item)?.path ?? "").values()].flat();
    const byId = new Map(items.map((item) => [item.id, item]));
    pick(ahead.map((id) => byId.get(id)).find(Boolean) ?? items[0], isSurprise);
  }

  /** @param {Item} item */
  async function approveNow(item) {
    if (await sendApproval(item)) {
      queue.pending = queue.pending.filter(({ id }) => id !== item.id);
      // An answer that is still on its way may list it as waiting.
      requests += 1;
      arrange(false);
    }
    await sync(true);
  }

  async function refresh() {
    const request = ++requests;
    const latest = await get("queue", { after: lastMeeting });
    if (request !== requests) return;
    queue = latest;
    arrange(isLoaded && !hasJustWritten());
    isLoaded = true;
  }

  return {
    element: h("div", "queue", h("h1", "unseen", say("page-queue")), announcement, stage),
    refresh,
    keys: {
      ...{ a: approve, e: edit, r: reject, s: either(next, "s"), t: together, n: either(rename, "n") },
      ...{ d: either(() => {}, "d"), o: either(() => {}, "o") },
      p: onCurrent((item) => takeStance(item, "replaces")),
      m: onCurrent((item) => reading.allowsVerdict() && takeStance(item, "same")),
      b: onCurrent((item) => takeStance(item, "beside")),
      ...{ 1: approve, 2: edit, 3: reject, 4: next },
      ...{ j: next, ArrowDown: next, k: previous, ArrowUp: previous },
    },
  };
}
