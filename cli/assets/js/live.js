// Follows the files: asks the server for their version, and tells the page when it moves.

/** @import {State} from "./types.js" */
import { get } from "./api.js";
import { say } from "./words/language.js";

const INTERVAL_MS = 1000;
const PATIENCE_MS = 5000;

/** @type {State} */
export let state = {
  version: "",
  store: "",
  project: "",
  language: "en",
  today: "",
  reviewer: "",
  may_give_verdicts: true,
  waiting: 0,
  conflicts: 0,
  meaning: false,
  working: null,
  worded: { warnings: [] },
};

/** @type {(changed: boolean, problem: string) => Promise<void>} */
let listener = async () => {};
let lastSync = Promise.resolve();

/**
 * Resolves once the page shows the files as they now stand.
 * @param {unknown} [afresh] If it is `true`, the view is read again even if no file seems to have changed.
 */
export function sync(afresh) {
  lastSync = lastSync.then(async () => {
    const [before, timer] = [state, setTimeout(() => listener(false, say("page-not-answering")), PATIENCE_MS)];
    try {
      state = await get("state").finally(() => clearTimeout(timer));
      await listener(afresh === true || state.version !== before.version || state.today !== before.today, "");
    } catch (error) {
      state = { ...state, version: "" };
      await listener(false, messageOf(error));
    }
  });
  return lastSync;
}

/** @param {typeof listener} onSync */
export async function follow(onSync) {
  listener = onSync;
  for (;;) {
    if (!document.hidden) await sync();
    await new Promise((resolve) => setTimeout(resolve, INTERVAL_MS));
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
