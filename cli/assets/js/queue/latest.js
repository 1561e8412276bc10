// A form on a proposal that someone else changes meanwhile.

/** @import {Item} from "../types.js" */
import { Refusal, get } from "../api.js";
import { say } from "../words/language.js";

/**
 * Gives a form's action that, once it has told of such a change, can be sent again on the proposal as it now is.
 * @param {Item} item
 * @param {(item: Item, values: FormData) => Promise<unknown>} send
 * @param {(latest: Item) => void} [onChanged]
 * @returns {(values: FormData) => Promise<unknown>}
 */
export function onLatest(item, send, onChanged) {
  return (values) =>
    send(item, values).catch(async (error) => {
      const latest = error instanceof Refusal && (await get("queue")).pending.find(({ id }) => id === item.id);
      if (!latest || latest.digest === item.digest) throw error;
      item = latest;
      onChanged?.(latest);
      throw new Error(say("page-changed-under-you", { title: latest.worded.title }));
    });
}
