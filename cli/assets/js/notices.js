// Short messages on what has just happened, which a screen reader also announces.

import { button, fill, h } from "./dom.js";
import { messageOf } from "./live.js";
import { say } from "./words/language.js";

const SHOWN_MS = 4000;
const news = h("div", { role: "status" });
const problems = h("div", { role: "alert" });
let timer = 0;

export const notices = h("div", "notices", problems, news);

/**
 * @param {string} text
 * @param {boolean} [lasting] For work in progress: it stays until the next notice.
 */
export function tell(text, lasting = false) {
  fill(news, text && h("p", "notice", h("span", "clipped", text)));
  clearTimeout(timer);
  if (!lasting) timer = setTimeout(() => fill(news), SHOWN_MS);
}

/**
 * It stays until dismissed, since a reviewer who moves fast would miss it.
 * @param {unknown} error
 */
export function complain(error) {
  const dismiss = button(say("page-close"), () => notice.remove(), "small");
  const notice = h("p", "notice problem", h("span", {}, messageOf(error)), dismiss);
  for (const earlier of [...problems.children].slice(0, -2)) earlier.remove();
  problems.append(notice);
}
