// Approval by one key. The proposal stays on the screen until the server has said that it is recorded.

/** @import {Item} from "../types.js" */
import { Refusal, post, shown } from "../api.js";
import { messageOf } from "../live.js";
import { complain, tell } from "../notices.js";
import { say } from "../words/language.js";

const PATIENCE_MS = 1000;

/** @type {Item | undefined} */
let onItsWay;

/**
 * Resolves to whether it was recorded. While one has no answer, no other is sent.
 * @param {Item} item
 */
export async function sendApproval(item) {
  const sayWaiting = () => onItsWay && tell(say("page-no-answer-yet", { title: onItsWay.worded.title }), true);
  if (onItsWay) {
    sayWaiting();
    return false;
  }
  onItsWay = item;
  const [{ title }, timer] = [item.worded, setTimeout(sayWaiting, PATIENCE_MS)];
  try {
    await post("approve", { shown: [shown(item)] });
    tell(say("page-approved", { title }));
    return true;
  } catch (error) {
    tell("");
    complain(
      say(error instanceof Refusal ? "page-not-done" : "page-unconfirmed", { title, problem: messageOf(error) }),
    );
    return false;
  } finally {
    clearTimeout(timer);
    onItsWay = undefined;
  }
}
