// The reader's own settings and the team's, and bringing in what was kept before.

/** @import {Child} from "../dom.js" */
/** @import {Settings, View} from "../types.js" */
import { get, post } from "../api.js";
import { field, openDialog } from "../dialog.js";
import { button, h, redraw } from "../dom.js";
import { openImport } from "../forms/import.js";
import { teamFields } from "../forms/team.js";
import { state, sync } from "../live.js";
import { offerMeaning } from "../meaning.js";
import { chooseModel } from "../models.js";
import { complain, tell } from "../notices.js";
import { LANGUAGES, say } from "../words/language.js";

/** @returns {View} */
export function settingsView() {
  const content = h("div", "results");

  async function refresh() {
    const settings = await get("settings");
    redraw(content, [settings, state.meaning], () => [own(settings), team(settings), imports()]);
  }

  /**
   * @param {string} code
   * @param {Child} fields
   * @param {"name" | "settings"} route
   */
  function edit(code, fields, route) {
    /** @param {FormData} values */
    async function run(values) {
      await post(route, Object.fromEntries(values));
      await refresh();
      tell(say("page-setting-saved"));
    }
    openDialog(say(code), fields, { label: say("page-save"), run });
  }

  /** @param {Settings} settings */
  function own({ name, model }) {
    const rename = () => edit("page-your-name", field(say("page-name"), "name", name, { required: true }), "name");
    const turnOff = () => post("meaning-off", {}).then(sync, complain);
    return group("page-on-this-computer", [
      row("page-your-name", name, "page-your-name-note", button(say("page-change"), rename, "small")),
      row(
        "page-model",
        model ?? say("page-no-model"),
        "page-model-why",
        button(say("page-change"), () => chooseModel().then(refresh).catch(complain), "small"),
      ),
      row(
        "page-meaning",
        say(state.meaning ? "page-on" : "page-off"),
        "page-meaning-note",
        button(say(state.meaning ? "page-turn-off" : "page-turn-on"), state.meaning ? turnOff : offerMeaning, "small"),
      ),
    ]);
  }

  /** @param {Settings} settings */
  function team(settings) {
    const change = () =>
      button(say("page-change"), () => edit("page-for-the-team", teamFields(settings), "settings"), "small");
    return group("page-for-the-team", [
      row("page-team-language", LANGUAGES[settings.language], "page-team-language-note", change()),
      row("page-zone", settings.timezone, "page-zone-note", change()),
      row("page-folder", settings.folder, "page-folder-note"),
    ]);
  }

  return { element: h("div", "sheet", h("header", "heading", h("h1", {}, say("page-settings"))), content), refresh };
}

function imports() {
  const start = (/** @type {boolean} */ isFolder) => button(say("page-import"), () => openImport(isFolder), "small");
  return group("page-bring-in", [
    row("page-import-folder", "", "page-import-folder-note", start(true)),
    row("page-import-sheet", "", "page-import-sheet-note", start(false)),
  ]);
}

/**
 * @param {string} code
 * @param {HTMLElement[]} rows
 */
function group(code, rows) {
  return h("section", "panel settings", h("h2", {}, say(code)), rows);
}

/**
 * @param {string} code
 * @param {string} value
 * @param {string} note The code of what it is for.
 * @param {HTMLElement} [action]
 */
function row(code, value, note, action) {
  const words = h("div", "grow", h("p", {}, h("b", {}, say(code)), value), h("p", "muted", say(note)));
  return h("div", { role: "group", "aria-label": say(code) }, words, action);
}
