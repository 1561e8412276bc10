// Taking back the last approval.

import { get } from "../api.js";
import { field } from "../dialog.js";
import { button, h } from "../dom.js";
import { complain, tell } from "../notices.js";
import { byline, kindTag } from "../record.js";
import { say } from "../words/language.js";
import { act, openAct } from "./send.js";

export function undoButton() {
  return button(say("page-undo-last"), () => openUndo().catch(complain));
}

/** It names the approval that was shown, in case another comes meanwhile. */
async function openUndo() {
  const { count, first } = await get("last-approval");
  if (count === 0) return tell(say("page-no-history"));
  const [{ proposal, id, approved }] = first;
  const content = [
    h(
      "ul",
      "lines",
      first.map(({ kind, title }) => h("li", {}, kindTag(kind), h("span", "grow subject", title))),
    ),
    count > first.length && h("p", {}, say("page-batch", { count })),
    approved && h("p", "muted", byline("page-approved-by", approved)),
    h("p", "muted", say("page-undo-note")),
    field(say("page-note"), "why", ""),
  ];
  openAct(`undo ${id}`, say("page-undo"), content, (values) =>
    act({ to: "undo", id: proposal ?? id, why: values.get("why") || null }),
  );
}
