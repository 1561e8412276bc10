// What surrounds every view: the bar on top, and warnings.

import { address, button, h, redraw } from "./dom.js";
import { chooseFiles } from "./ingest.js";
import { showKeys } from "./keys.js";
import { state } from "./live.js";
import { prefer, preference } from "./preferences.js";
import { LANGUAGES, language, say } from "./words/language.js";

const TABS = /** @type {const} */ (["queue", "ask", "topics", "tasks", "glossary", "people", "minutes"]);

export const bar = h("header", "bar");
export const banners = h("div", { class: "banners", role: "alert" });
const waiting = h("span", "count");

/**
 * @param {string} current The tab that is open.
 * @param {() => void} onLanguage
 */
export function drawBar(current, onLanguage) {
  redraw(waiting, state.waiting, () => state.waiting > 0 && state.waiting);
  const tab = (/** @type {typeof TABS[number]} */ name) =>
    h("a", { href: address(name), "aria-current": name === current && "page" }, say(name), name === "queue" && waiting);
  const drawn = redraw(bar, [current, language, state.project], () => [
    h(
      "div",
      "brand",
      h("img", { src: "icon.svg", alt: "" }),
      h("strong", {}, "canon"),
      h("span", "clipped", state.project),
    ),
    h("nav", {}, TABS.map(tab)),
    h(
      "div",
      "tools",
      button(say("addMeeting"), chooseFiles, "small"),
      languageMenu(onLanguage),
      h("button", { class: "icon theme", "aria-label": say("theme"), title: say("theme"), onclick: switchTheme }),
      h("button", { class: "icon help", "aria-label": say("keys"), title: say("keys"), onclick: showKeys }, "?"),
    ),
  ]);
  if (drawn) bar.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** @param {string} problem Why the server cannot be followed, if it cannot. */
export function drawBanners(problem) {
  const texts = problem ? [problem] : [...(state.may_give_verdicts ? [] : [say("noVerdicts")]), ...state.warnings];
  redraw(banners, texts, () => texts.map((text) => h("p", {}, text)));
}

/** @param {() => void} onLanguage */
function languageMenu(onLanguage) {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language }, name),
  );
  const onchange = () => {
    prefer("language", menu.value);
    onLanguage();
  };
  const menu = h("select", { "aria-label": say("language"), onchange }, options);
  return menu;
}

export function applyTheme() {
  document.documentElement.dataset.theme = preference("theme") ?? "system";
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = system === "dark" ? "light" : "dark";
  prefer("theme", preference("theme") === other ? "system" : other);
  applyTheme();
}
