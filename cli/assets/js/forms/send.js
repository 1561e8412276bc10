// Sends what a form asks for. Where the policy lets this person approve, that is done in the same step.

/** @import {Child} from "../dom.js" */
/** @import {Outcome} from "../types.js" */
import { post } from "../api.js";
import { openDialog } from "../dialog.js";
import { address } from "../dom.js";
import { state, sync } from "../live.js";
import { complain, tell } from "../notices.js";
import { say } from "../words/language.js";

/** @param {string} label What the button says to someone who may approve. */
export function sendLabel(label) {
  return state.may_give_verdicts ? label : say("page-propose");
}

/**
 * Says what became of it, and resolves to the id of the record that was added, if one was.
 * @param {Outcome} outcome
 */
export async function report({ added, held, waits, worded }) {
  await sync();
  if (held) location.hash = address("queue", held);
  worded?.problems.forEach(complain);
  tell(say(held ? "page-held" : waits ? "page-proposed" : "page-recorded"));
  return added.at(0);
}

/**
 * @param {object} wish
 * @param {string[]} [seen] The decisions that the form listed.
 */
export async function act(wish, seen = []) {
  return report(await post("act", { wish, seen }));
}

/**
 * A form whose title is also on its button.
 * @param {string} keptAs Which form it is, and on which record.
 * @param {string} title
 * @param {Child} content
 * @param {(values: FormData) => Promise<unknown>} run
 */
export function openAct(keptAs, title, content, run) {
  return openDialog(title, content, { label: sendLabel(title), run, keptAs });
}
