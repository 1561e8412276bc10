// No verdict lands on something that has only just appeared: it was meant for what stood there before.

import { state } from "../live.js";
import { tell } from "../notices.js";
import { say } from "../words/language.js";

/** Longer than the slowest double click. */
const AFTER_A_MOVE_MS = 700;
/** The reader has first to notice a change that they did not make. */
const AFTER_A_SURPRISE_MS = 1200;

/** @param {HTMLElement} stage While verdicts are held, its `.verdict` buttons say so. */
export function readingTime(stage) {
  let timer = 0;

  function mark() {
    for (const control of stage.querySelectorAll(".verdict")) control.ariaDisabled = timer ? "true" : null;
  }

  /** @param {boolean} [isSurprise] */
  function start(isSurprise) {
    clearTimeout(timer);
    timer = setTimeout(end, isSurprise ? AFTER_A_SURPRISE_MS : AFTER_A_MOVE_MS);
    mark();
  }

  function end() {
    timer = 0;
    mark();
  }

  /** Says why not, if not. A refused press starts the time again, so that drumming on a key gets nowhere. */
  function allowsVerdict() {
    if (!state.may_give_verdicts) tell(say("page-no-verdicts"));
    else if (!timer) return true;
    else {
      tell(say("page-read-first"));
      start(true);
    }
    return false;
  }

  return { start, mark, allowsVerdict };
}
