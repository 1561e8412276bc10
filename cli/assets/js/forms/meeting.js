// Mending a meeting that was added with the wrong day, or by mistake.

/** @import {Meeting} from "../types.js" */
import { post } from "../api.js";
import { field, openDialog } from "../dialog.js";
import { address, button, h } from "../dom.js";
import { tell } from "../notices.js";
import { say } from "../words/language.js";
import { A_DAY } from "./fields.js";

/** @param {Meeting} meeting */
export function meetingActions({ path: minutes, title, date }) {
  function redate() {
    const content = [
      field(say("page-held-on"), "date", date, { ...A_DAY, required: true }),
      h("p", "muted", say("page-redate-note")),
    ];
    /** @param {FormData} values */
    async function run(values) {
      await post("redate", { minutes, date: values.get("date") });
      tell(say("page-redated"));
    }
    openDialog(say("page-redate"), content, { label: say("page-save"), run });
  }

  function remove() {
    async function run() {
      await post("remove", { minutes });
      location.replace(address("minutes"));
      tell(say("page-meeting-removed"));
    }
    const content = [h("p", "subject", title), h("p", {}, say("page-remove-note"))];
    openDialog(say("page-remove-meeting"), content, { label: say("page-remove-meeting"), style: "danger", run });
  }

  return [button(say("page-redate"), redate, "small"), button(say("page-remove-meeting"), remove, "small")];
}
