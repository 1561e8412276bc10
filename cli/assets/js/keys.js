// One-key shortcuts that work under any keyboard layout or input method.

import { isDialogOpen, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { say } from "./words/language.js";

/** Holding one of these down moves on. Holding any other must not give a run of verdicts. */
const REPEATING = ["j", "k", "ArrowDown", "ArrowUp"];

/**
 * The Latin key that was typed; under a Korean or Japanese layout, the one in the same place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code, shiftKey }) {
  if (/^[!-~]$/.test(key)) return key.toLowerCase();
  if (code === "Slash") return shiftKey ? "?" : "/";
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? key;
}

/** @param {() => Record<string, (() => void) | undefined>} shortcuts */
export function listenForKeys(shortcuts) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
    if (target.matches("input:not([type=checkbox]), textarea, select")) {
      if (event.key === "Escape" && !event.isComposing) target.blur();
      return;
    }
    const name = nameOf(event);
    const action = shortcuts()[name];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(name)) action();
  });
}

export function showKeys() {
  const rows = [
    ["page-approve", "A", "1"],
    ["page-edit", "E", "2"],
    ["page-reject", "R", "3"],
    ["page-skip", "S", "4", "J", "↓"],
    ["page-previous", "K", "↑"],
    ["page-replaces-that", "P"],
    ["page-same-as-that", "M"],
    ["page-beside-that", "B"],
    ["page-together", "T"],
    ["page-fix-name", "N"],
    ["page-new", "C"],
    ["page-ask", "/"],
    ["page-keys", "?"],
  ];
  const list = rows.map(([action, ...keys]) => [
    h("dt", {}, say(action)),
    h(
      "dd",
      {},
      keys.map((key) => h("kbd", {}, key)),
    ),
  ]);
  openDialog(say("page-keys"), [h("dl", "keys", list), h("p", "muted", say("page-keys-note"))]);
}
