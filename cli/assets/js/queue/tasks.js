// The open tasks that a meeting spoke of, each with one key for what became of it.

/** @import {CameUp} from "../types.js" */
import { post } from "../api.js";
import { field, openDialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { sync } from "../live.js";
import { complain } from "../notices.js";
import { dueDate, quotation } from "../record.js";
import { say } from "../words/language.js";
import { knownNames, suggesting } from "./fields.js";

let isSending = false;

/**
 * @param {CameUp} cameUp
 * @param {() => boolean} allowsVerdict
 */
export function answersTo({ task }, allowsVerdict) {
  const tell = (/** @type {string} */ news) => () => {
    if (!allowsVerdict() || isSending) return;
    isSending = true;
    post("closeout", { task: task.id, news })
      .then(sync, complain)
      .finally(() => (isSending = false));
  };
  const ask = (/** @type {string} */ name, /** @type {string} */ title, /** @type {HTMLElement} */ control) =>
    openDialog(title, [h("p", "subject", task.title), control], {
      label: say("page-approve"),
      run: (values) => post("closeout", { task: task.id, news: { [name]: values.get(name) } }),
    });
  const required = { required: true };
  return {
    d: tell("done"),
    n: () =>
      ask(
        "due",
        say("page-new-date"),
        field(say("page-field-due"), "due", "", { ...required, type: "date", max: "9999-12-31" }),
      ),
    o: () =>
      ask(
        "owner",
        say("page-new-owner"),
        suggesting(field(say("page-field-owner"), "owner", "", required), knownNames("person")),
      ),
    s: tell("unchanged"),
  };
}

/**
 * @param {CameUp[]} all The keys speak of the first.
 * @param {() => boolean} allowsVerdict
 */
export function cameUpList(all, allowsVerdict) {
  const card = (/** @type {CameUp} */ cameUp, /** @type {number} */ place) => {
    const [{ task, source }, { d, n, o, s }] = [cameUp, answersTo(cameUp, allowsVerdict)];
    const key = (/** @type {string} */ letter) => (place === 0 ? letter : "");
    return h(
      "article",
      "panel record",
      h("h2", {}, task.title),
      h("p", "tags", h("span", "muted", task.owner), dueDate(task)),
      quotation(source, true),
      h(
        "p",
        "tags",
        button(say("page-status-done"), d, "primary verdict", key("D")),
        button(say("page-new-date"), n, "", key("N")),
        button(say("page-new-owner"), o, "", key("O")),
        button(say("page-no-change"), s, "quiet verdict", key("S")),
      ),
    );
  };
  return h("div", "sheet came-up", h("h2", {}, say("page-came-up")), h("div", "results", all.map(card)));
}
