// The queue: what waits, the proposal in hand, and its source.

/** @import {Item, Queue, View} from "../types.js" */
import { get, post, shown } from "../api.js";
import { isDialogOpen } from "../dialog.js";
import { button, fill, grouped, h, redraw } from "../dom.js";
import { chooseFiles } from "../ingest.js";
import { emptyState } from "../lists.js";
import { state, sync } from "../live.js";
import { complain, tell } from "../notices.js";
import { remember } from "../route.js";
import { sourcePane } from "../source.js";
import { say } from "../words/language.js";
import { proposalCard } from "./card.js";
import { openEditor } from "./edit.js";
import { queueList } from "./list.js";
import { fixName } from "./names.js";
import { takeStance } from "./nearest.js";
import { answersTo, cameUpList } from "./tasks.js";
import { approveTogether, askWhyRejected, confirmApproval } from "./verdicts.js";

/** After the proposal in hand changes by itself, a key that was meant for the old one must not land on the new. */
const HOLD_MS = 1200;

/** Approvals on their way to the server. They leave the screen at once, and come back if they fail. */
const sending = new Set();

/**
 * @param {string} wanted The proposal to open.
 * @returns {View}
 */
export function queueView(wanted) {
  /** @type {Queue} */
  let queue = { pending: [], possibly: [], meetings: {}, likely_speakers: {}, came_up: [] };
  /** @type {Item[]} */
  let items = [];
  /** @type {Item | undefined} */
  let current;
  let [heldUntil, requests] = [0, 0];

  const meetingOf = (/** @type {Item} */ item) => queue.meetings[item.minutes ?? ""];
  const onCurrent = (/** @type {(item: Item) => void} */ act) => () => current && act(current);
  const asVerdict = (/** @type {(item: Item) => void} */ act) =>
    onCurrent((item) => {
      if (!state.may_give_verdicts) tell(say("page-no-verdicts"));
      else if (performance.now() < heldUntil) tell(say("page-changed-meanwhile"));
      else act(item);
    });
  const approve = asVerdict((item) => (item.ordinary ? sendApproval(item) : confirmApproval(item)));
  const reject = asVerdict(askWhyRejected);
  const together = asVerdict(() => approveTogether(items.filter((item) => item.routine)));
  const edit = onCurrent((item) =>
    item.changes.length === 1 ? openEditor(item, item.changes[0]) : tell(say("page-edit-one")),
  );
  const rename = onCurrent((item) => fixName(item));
  const [next, previous] = [1, -1].map((step) =>
    onCurrent((item) => pick(items[(items.indexOf(item) + step + items.length) % items.length])),
  );

  /** Once the queue is empty, a key speaks of the first task that came up. */
  const either = (/** @type {() => void} */ onItem, /** @type {"d" | "n" | "o" | "s"} */ key) => () =>
    current || queue.came_up.length === 0 ? onItem() : answersTo(queue.came_up[0])[key]();

  const list = queueList(pick, together);
  const source = sourcePane();
  const card = h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": say("page-proposal") });
  const position = h("span", "position");
  const announcement = h("p", { class: "unseen", "aria-live": "polite" });
  const verdictButtons = [
    button(say("page-approve"), approve, "primary", "A"),
    button(say("page-reject"), reject, "", "R"),
  ];
  const [editButton, skipButton] = [
    button(say("page-edit"), edit, "", "E"),
    button(say("page-skip"), next, "quiet", "S"),
  ];
  const actions = h("footer", "actions", verdictButtons[0], editButton, verdictButtons[1], skipButton, position);
  const desk = h("div", "desk", list.element, h("section", "proposal", card, actions), source.element);
  const cleared = emptyState(
    say("page-queue-empty"),
    say("page-queue-empty-next"),
    button(say("page-add-meeting"), chooseFiles, "primary"),
  );
  const stage = h("div", "stage");

  /** @param {Item | undefined} item */
  function pick(item) {
    current = item;
    const rest = () => (queue.came_up.length > 0 ? cameUpList(queue.came_up) : cleared);
    if (redraw(stage, item ? true : queue.came_up, () => (item ? desk : rest())) && !item)
      fill(announcement, say(queue.came_up.length > 0 ? "page-came-up" : "page-queue-empty"));
    if (!item) return;
    if (stage.isConnected) remember({}, item.id);
    list.show(queue, items, item);
    fill(position, `${items.indexOf(item) + 1} / ${items.length}`);
    for (const verdict of verdictButtons) verdict.disabled = !state.may_give_verdicts;
    const likely = queue.likely_speakers[item.minutes ?? ""] ?? {};
    if (redraw(card, [item, state.meaning, likely], () => proposalCard(item, likely))) {
      card.scrollTo(0, 0);
      stage.closest("main")?.scrollTo(0, 0);
      fill(
        announcement,
        `${say(item.hesitations.length ? "page-to-check" : "page-nothing-to-check", { count: item.hesitations.length })}: ${item.worded.title}`,
      );
    }
    source.show(meetingOf(item), item.changes.length === 1 ? item.changes[0] : undefined);
  }

  /** Keeps the proposal in hand if it still waits, and otherwise takes the one after it. */
  function arrange() {
    const ahead = current ? items.slice(items.indexOf(current)).map(({ id }) => id) : [wanted];
    const waiting = queue.pending.filter(({ id }) => !sending.has(id));
    items = [...grouped(waiting, (item) => meetingOf(item)?.path ?? "").values()].flat();
    const byId = new Map(items.map((item) => [item.id, item]));
    pick(ahead.map((id) => byId.get(id)).find(Boolean) ?? items[0]);
  }

  /** @param {Item} item */
  async function sendApproval(item) {
    sending.add(item.id);
    arrange();
    try {
      await post("approve", { shown: [shown(item)] });
      queue.pending = queue.pending.filter(({ id }) => id !== item.id);
      // An answer that is still on its way may list it as waiting.
      requests += 1;
      tell(say("page-approved", { title: item.worded.title }));
    } catch (error) {
      complain(error);
    }
    sending.delete(item.id);
    if (sending.size > 0) return;
    await sync();
    await refresh().catch(() => settle());
  }

  function settle() {
    const before = current;
    arrange();
    // A dialog names the content it opened with, and needs no hold.
    if (!before || !current || isDialogOpen()) return;
    if (current.digest === before.digest && current.hesitations.every((doubt) => before.hesitations.includes(doubt)))
      return;
    heldUntil = performance.now() + HOLD_MS;
    tell(say("page-changed-meanwhile"));
  }

  async function refresh() {
    const request = ++requests;
    const latest = await get("queue");
    if (request !== requests) return;
    queue = latest;
    settle();
  }

  return {
    element: h("div", "queue", h("h1", "unseen", say("page-queue")), announcement, stage),
    refresh,
    keys: {
      ...{ a: approve, e: edit, r: reject, s: either(next, "s"), t: together, n: either(rename, "n") },
      ...{ d: either(() => {}, "d"), o: either(() => {}, "o") },
      p: onCurrent((item) => takeStance(item, "replaces")),
      m: asVerdict((item) => takeStance(item, "same")),
      b: onCurrent((item) => takeStance(item, "beside")),
      ...{ 1: approve, 2: edit, 3: reject, 4: next },
      ...{ j: next, ArrowDown: next, k: previous, ArrowUp: previous },
    },
  };
}
