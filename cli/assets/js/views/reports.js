// The lower half of the home view: the digest, the next meeting's agenda, and the check of a draft.

/** @import {Child} from "../dom.js" */
/** @import {Checked} from "../types.js" */
import { get, postAlongside } from "../api.js";
import { field } from "../dialog.js";
import { button, fill, h, redraw } from "../dom.js";
import { A_DAY } from "../forms/fields.js";
import { menu } from "../forms/menu.js";

import { messageOf } from "../live.js";
import { meaningOffer } from "../meaning.js";
import { complain, tell } from "../notices.js";
import { prose } from "../prose.js";
import { recordLink } from "../record.js";
import { recall, remember } from "../route.js";
import { keepTyped } from "../unsent.js";
import { say } from "../words/language.js";

/** @typedef {{controls: Child, load: (values: Record<string, string>) => Promise<[unknown, () => Child]>}} Report */

/** @type {Record<string, [string, (form: HTMLFormElement) => Report]>} */
const REPORTS = { digest: ["page-digest", digest], agenda: ["page-agenda", agenda], check: ["page-check", check] };

export function reports() {
  const stage = h("div");
  let refresh = async () => {};

  /** @param {string} name */
  function show(name) {
    let requests = 0;
    const output = h("div", { class: "outcome", "aria-live": name === "check" && "polite" });
    const form = h("form", "toolbar");
    const { controls, load } = REPORTS[name][1](form);
    const update = (refresh = async () => {
      const request = ++requests;
      const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
      const failed = (/** @type {unknown} */ error) =>
        /** @type {[unknown, () => Child]} */ ([messageOf(error), () => h("p", "caveat", messageOf(error))]);
      const [data, draw] = await load(values).catch(failed);
      if (request === requests) redraw(output, data, draw);
    });
    form.addEventListener("submit", (event) => (event.preventDefault(), update()));
    fill(form, controls);
    fill(stage, form, output);
    for (const tab of tabs) tab.ariaPressed = String(tab.name === name);
  }

  const tabs = Object.entries(REPORTS).map(([name, [code]]) => {
    function open() {
      remember({ report: name });
      show(name);
      refresh();
    }
    return Object.assign(button(say(code), open), { name });
  });
  show(Object.hasOwn(REPORTS, recall("report")) ? recall("report") : "digest");
  return { element: h("section", "panel reports", h("p", "switcher", tabs), stage), refresh: () => refresh() };
}

/** @param {() => string} text */
function copyButton(text) {
  return button(say("page-copy"), () =>
    navigator.clipboard.writeText(text()).then(() => tell(say("page-copied")), complain),
  );
}

/**
 * The address keeps the form's choices, and the report follows them.
 * @param {HTMLFormElement} form
 */
function followChoices(form) {
  form.addEventListener("change", () => {
    if (!form.checkValidity()) return;
    remember(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))));
    form.requestSubmit();
  });
}

/**
 * @param {HTMLFormElement} form
 * @returns {Report}
 */
function digest(form) {
  let text = "";
  const formats = { text: say("page-plain-text"), slack: "Slack", markdown: "Markdown" };
  followChoices(form);
  return {
    controls: [
      field(say("page-since"), "since", recall("since"), A_DAY),
      menu(say("page-paste-into"), "format", formats, recall("format")),
      copyButton(() => text),
    ],
    async load(values) {
      const { worded } = await get("digest", values);
      return [worded, () => h("pre", {}, (text = worded.text))];
    },
  };
}

/**
 * @param {HTMLFormElement} form
 * @returns {Report}
 */
function agenda(form) {
  let text = "";
  const name = field(say("page-which-meeting"), "meeting", recall("meeting"), { placeholder: say("page-held-last") });
  followChoices(form);
  return {
    controls: [name, copyButton(() => text)],
    async load(values) {
      const { worded } = await get("agenda", values);
      text = worded.text;
      return [worded, () => h("div", "prose", prose(worded.content, { h1: "h2", h2: "h3" }))];
    },
  };
}

/**
 * @param {HTMLFormElement} form
 * @returns {Report}
 */
function check(form) {
  const label = field(say("page-paste-draft"), "text", "", { rows: 6, class: "tall", onkeydown: null });
  keepTyped(form, "check", () => {});
  form.classList.add("stacked");
  return {
    controls: [label, h("button", "primary", say("page-check-it"))],
    async load({ text }) {
      if (!text.trim()) return ["", () => null];
      const checked = await postAlongside("check", { text });
      return [[text, checked], () => findings(text.split("\n"), checked)];
    },
  };
}

/**
 * @param {string[]} lines
 * @param {Checked} checked
 */
function findings(lines, { findings, touches, past_limit }) {
  const finding = (/** @type {Checked["findings"][number]} */ { line, worded: [problem, advice] }) =>
    h(
      "li",
      {},
      h("figure", "quotation", h("blockquote", {}, lines[line - 1]), h("figcaption", {}, say("page-line", { line }))),
      h("p", "caveat", problem, advice && h("span", "muted reason", advice)),
    );
  const touched = h(
    "ul",
    "lines",
    touches.map((record) => h("li", {}, recordLink(record))),
  );
  return [
    h("p", "subject", say("page-findings", { count: findings.length })),
    h("ul", "results", findings.map(finding)),
    touches.length > 0 && h("section", "aside", h("h3", {}, say("page-touches")), touched),
    past_limit > 0 && h("p", "muted", say("page-past-limit", { count: past_limit })),
    meaningOffer(),
  ];
}
