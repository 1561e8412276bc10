// Having a language model read a meeting again: the user's own, or one in a chat window.

import { get, post } from "./api.js";
import { field, openDialog } from "./dialog.js";
import { address, button, h } from "./dom.js";
import { sync } from "./live.js";
import { complain, tell } from "./notices.js";
import { say } from "./words/language.js";

/**
 * @param {string} minutes
 * @param {FormDataEntryValue | null} [reply]
 */
async function readAgain(minutes, reply) {
  const { queued, worded } = await post("again", { minutes, reply });
  worded.warnings.forEach(complain);
  await sync();
  if (queued.length) location.hash = address("queue", queued[0]);
  tell(say("page-read-again-done", { count: queued.length }));
}

/** @param {string} minutes */
async function throughChat(minutes) {
  const { prompt } = await get("prompt", { path: minutes });
  const shown = field(say("page-chat-prompt"), "", prompt, { rows: 4, readonly: true });
  const copy = () => navigator.clipboard.writeText(prompt).then(() => tell(say("page-copied")), complain);
  const content = [
    h("p", "muted", say("page-chat-note")),
    shown,
    h("p", {}, button(say("page-copy"), copy, "small")),
    field(say("page-chat-reply"), "reply", "", { rows: 6, required: true }),
  ];
  openDialog(say("page-chat"), content, {
    label: say("page-save"),
    run: (values) => readAgain(minutes, values.get("reply")),
  });
}

/** @param {string} minutes */
export function rereading(minutes) {
  function withModel() {
    tell(say("page-reading-again"), true);
    readAgain(minutes).catch((error) => (tell(""), complain(error)));
  }
  return h(
    "p",
    "tags rereading",
    button(say("page-read-again"), withModel, "small"),
    button(say("page-chat"), () => throughChat(minutes).catch(complain), "small"),
  );
}
