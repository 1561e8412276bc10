// Starts the page, and opens the view that the address names.

/** @import {View} from "./types.js" */
import { get, loadWords } from "./api.js";
import { address, fill, h } from "./dom.js";
import { report } from "./files/report.js";
import { openNew } from "./forms/new.js";
import { acceptDrops } from "./ingest.js";
import { listenForKeys, showKeys } from "./keys.js";
import { follow, state, sync } from "./live.js";
import { complain, notices } from "./notices.js";
import { preference } from "./preferences.js";
import { queueView } from "./queue/view.js";
import { keepScroll, route } from "./route.js";
import { TITLES, applyTheme, banners, bar, drawBanners, drawBar } from "./shell.js";
import { askView } from "./views/ask.js";
import { conflictsView } from "./views/conflicts.js";
import { historyView } from "./views/history.js";
import { homeView } from "./views/home.js";
import { meetingsView, minutesView } from "./views/minutes.js";
import { namesView } from "./views/names.js";
import { recordView } from "./views/record.js";
import { settingsView } from "./views/settings.js";
import { offerToStart } from "./views/start.js";
import { tasksView } from "./views/tasks.js";
import { timelineView } from "./views/timeline.js";
import { topicsView } from "./views/topics.js";
import { say } from "./words/language.js";

/** @satisfies {Record<string, (argument: string) => View>} */
const VIEWS = {
  home: homeView,
  queue: queueView,
  ask: askView,
  topics: (name) => (name ? timelineView(name) : topicsView()),
  conflicts: conflictsView,
  tasks: tasksView,
  glossary: () => namesView("term"),
  people: () => namesView("person"),
  minutes: (path) => (path ? minutesView(path) : meetingsView()),
  history: historyView,
  settings: settingsView,
  record: recordView,
};

const main = h("main", { tabindex: -1 });
/** @type {View} */
let view;
let leaving = new AbortController();

function openTab() {
  const { name } = route();
  return /** @type {keyof typeof VIEWS} */ (Object.hasOwn(VIEWS, name) ? name : "home");
}

function open() {
  const [tab, { argument }] = [openTab(), route()];
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  document.title = [say(TITLES[tab]), state.project, "canon"].filter(Boolean).join(" · ");
  drawBar(tab, open);
  drawBanners("");
  view = VIEWS[tab](argument);
  fill(main, view.element);
  main.scrollTo(0, 0);
  (view.focus ?? main).focus({ preventScroll: true });
  view.refresh().then(() => keepScroll([main, view.scroller ?? []].flat(), signal), complain);
}

function goToAsk() {
  if (openTab() === "ask") view.focus?.focus();
  else location.hash = address("ask");
}

applyTheme();
await loadWords(preference("language") ?? "");
// For `return.js`. Only this run's port can read it.
localStorage.setItem("address", location.pathname);
const offer = await get("start");
if (offer.is_missing) {
  document.body.append(main, notices);
  await offerToStart(main, offer);
}
await sync();
document.body.append(bar, banners, report, main, notices);
open();
addEventListener("hashchange", open);
listenForKeys(() => ({ "/": goToAsk, "?": showKeys, c: () => openNew(), ...view.keys }));
acceptDrops();
follow(async (changed, problem) => {
  drawBar(openTab(), open);
  drawBanners(problem);
  if (changed) await view.refresh();
});
