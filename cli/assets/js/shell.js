// What surrounds every view: the bar on top, and warnings.

import { loadWords } from "./api.js";
import { address, button, h, redraw } from "./dom.js";
import { openNew } from "./forms/new.js";
import { showKeys } from "./keys.js";
import { state, sync } from "./live.js";
import { complain } from "./notices.js";
import { prefer, preference } from "./preferences.js";
import { LANGUAGES, language, say } from "./words/language.js";

const TABS = {
  home: "page-home",
  queue: "page-queue",
  ask: "page-ask",
  topics: "page-topics",
  conflicts: "page-conflicts",
  tasks: "page-tasks",
  glossary: "page-glossary",
  people: "page-people",
  minutes: "page-minutes",
  history: "page-verdicts",
};
export const TITLES = { ...TABS, settings: "page-settings", record: "page-verdicts" };

export const bar = h("header", "bar");
export const banners = h("div", { class: "banners", role: "alert" });
const counts = { queue: h("span", "count"), conflicts: h("span", "count") };
const progress = h("progress");

/**
 * @param {string} current The tab that is open.
 * @param {() => void} onLanguage
 */
export function drawBar(current, onLanguage) {
  redraw(counts.queue, state.waiting, () => state.waiting > 0 && state.waiting);
  redraw(counts.conflicts, state.conflicts, () => state.conflicts > 0 && state.conflicts);
  const count = (/** @type {string} */ name) => (name === "queue" || name === "conflicts") && counts[name];
  const tab = (/** @type {[string, string]} */ [name, code]) =>
    h("a", { href: address(name), "aria-current": name === current && "page" }, say(code), count(name));
  const drawn = redraw(bar, [current, language, state.project], () => [
    h(
      "div",
      "brand",
      h("img", { src: "icon.svg", alt: "" }),
      h("strong", {}, "canon"),
      h("span", "clipped", state.project),
    ),
    h("nav", {}, Object.entries(TABS).map(tab)),
    h(
      "div",
      "tools",
      button(say("page-new"), () => openNew(), "small", "C"),
      languageMenu(onLanguage),
      h("button", {
        class: "icon theme",
        "aria-label": say("page-theme"),
        title: say("page-theme"),
        onclick: switchTheme,
      }),
      h("a", {
        class: "icon gear",
        href: address("settings"),
        "aria-label": say("page-settings"),
        title: say("page-settings"),
        "aria-current": current === "settings" && "page",
      }),
      h(
        "button",
        { class: "icon help", "aria-label": say("page-keys"), title: say("page-keys"), onclick: showKeys },
        "?",
      ),
    ),
  ]);
  if (drawn) bar.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** @param {string} problem Why the server cannot be followed, if it cannot. */
export function drawBanners(problem) {
  const texts = problem
    ? [problem]
    : [...(state.may_give_verdicts ? [] : [say("page-no-verdicts")]), ...state.worded.warnings];
  const { title, done = 0, total = 1 } = state.working ?? {};
  Object.assign(progress, { max: total, value: done, ariaLabel: title });
  redraw(banners, [texts, title], () => [
    texts.map((text) => h("p", {}, text)),
    title && h("p", {}, title, " ", progress),
  ]);
}

/** @param {() => void} onLanguage */
function languageMenu(onLanguage) {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language }, name),
  );
  const onchange = () => {
    prefer("language", menu.value);
    loadWords(menu.value).then(sync).then(onLanguage, complain);
  };
  const menu = h("select", { "aria-label": say("page-language"), onchange }, options);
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
