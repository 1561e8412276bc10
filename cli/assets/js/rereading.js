// Having a language model read a meeting again: the user's own, or one in a chat window.

import { Refusal, get, postAlongside } from "./api.js";
import { field, openDialog } from "./dialog.js";
import { button, firstClick, h } from "./dom.js";
import { addLine, tellTaken } from "./files/report.js";
import { messageOf, sync } from "./live.js";
import { chooseModel } from "./models.js";
import { complain, tell } from "./notices.js";
import { say } from "./words/language.js";

/** @param {import("./types.js").Taken} taken */
const tally = ({ queued }) => say("page-read-again-done", { count: queued.length });

/** @param {string} minutes */
async function withModel(minutes, line = addLine("")) {
  line(say("page-reading-again"));
  try {
    const taken = await postAlongside("again", { minutes });
    await sync();
    tellTaken(line, tally(taken), taken);
  } catch (error) {
    line(messageOf(error), "problem");
    const hasNone = error instanceof Refusal && error.problem.code === "judge-no-model";
    if (hasNone && (await chooseModel())) await withModel(minutes, line);
  }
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
  /** @param {FormData} values */
  async function run(values) {
    const taken = await postAlongside("again", { minutes, reply: values.get("reply") });
    tellTaken(addLine(""), tally(taken), taken);
  }
  openDialog(say("page-chat"), content, { label: say("page-save"), run, keptAs: `reply ${minutes}` });
}

/**
 * @param {string} minutes
 * @param {HTMLElement[]} others More buttons for the same row.
 */
export function rereading(minutes, others) {
  return h(
    "p",
    "tags rereading",
    button(
      say("page-read-again"),
      firstClick(() => withModel(minutes).catch(complain)),
      "small",
    ),
    button(say("page-chat"), () => throughChat(minutes).catch(complain), "small"),
    others,
  );
}
