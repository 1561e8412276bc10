// What became of each meeting that was handed in. It stays until closed, and only its links lead anywhere.

/** @import {Child} from "../dom.js" */
/** @import {Taken} from "../types.js" */
import { address, button, fill, h } from "../dom.js";
import { say } from "../words/language.js";

const lines = h("ul", { "aria-live": "polite" });
export const report = h("section", { class: "report", hidden: true });

/** @typedef {(text: string, style?: string, ...more: Child[]) => void} Line Puts this for what the line said before. */

/**
 * @param {string} text
 * @returns {Line}
 */
export function addLine(text) {
  const element = h("li");
  /** @type {Line} */
  function line(text, style = "", ...more) {
    if (report.hidden) open();
    element.className = style;
    fill(element, h("span", {}, text), ...more);
    if (!element.isConnected) lines.append(element);
  }
  line(text);
  element.scrollIntoView({ block: "nearest" });
  return line;
}

function open() {
  const close = () => {
    report.hidden = true;
    fill(lines);
  };
  Object.assign(report, { hidden: false, ariaLabel: say("page-added-files") });
  fill(report, h("div", { class: "scroller", tabindex: 0 }, lines), button(say("page-close"), close, "small"));
}

/**
 * @param {Line} line
 * @param {string} text
 * @param {Taken} taken
 */
export function tellTaken(line, text, { queued: [first], minutes, worded }) {
  const link = first
    ? h("a", { href: address("queue", first) }, say("page-review-them"))
    : h("a", { href: address("minutes", minutes) }, say("page-see-minutes"));
  const warnings = worded.warnings.map((warning) => h("p", "problem", warning));
  line(text, "", link, warnings);
}
