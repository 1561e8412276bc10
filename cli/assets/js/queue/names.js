// Putting a name right in all of a meeting's proposals.

/** @import {Item, Names} from "../types.js" */
import { get, post, shown } from "../api.js";
import { field, openDialog } from "../dialog.js";
import { button, fill, firstClick, h } from "../dom.js";
import { sync } from "../live.js";
import { complain, tell } from "../notices.js";
import { say } from "../words/language.js";
import { knownNames, suggesting } from "./fields.js";
import { onLatest } from "./latest.js";

/**
 * @param {Item} item
 * @param {FormDataEntryValue | null} wrong
 * @param {FormDataEntryValue | null} right
 */
async function rename(item, wrong, right) {
  const { renamed, remembered } = await post("rename", { shown: shown(item), wrong, right });
  tell(say(remembered ? "page-renamed-and-remembered" : "page-renamed", { count: renamed }));
}

/**
 * @param {Item} item
 * @param {Names} named The speakers who have been given a name.
 */
export function fixName(item, named, wrong = item.labels[0] ?? item.changes[0].owner ?? "", right = "") {
  if (item.labels.includes(wrong)) return askWho(item, wrong);
  const known = Promise.all([knownNames("person"), knownNames("term")]).then((names) => names.flat());
  const speaker = h("div", "choices");
  /** A speaker may have been given the name of someone else who was there, and who must keep it. */
  function offerSpeaker(/** @type {string} */ typed) {
    const [label, name] =
      Object.entries(named).find(([, name]) => [name, ...name.split(" ")].includes(typed.trim())) ?? [];
    const box = h("input", { type: "checkbox", name: "label", value: label, checked: true });
    fill(speaker, label && name && h("label", {}, box, say("page-only-that-speaker", { label, name })));
  }
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => offerSpeaker(event.target.value);
  offerSpeaker(wrong);
  const content = [
    field(say("page-wrong-name"), "wrong", wrong, { required: true, oninput }),
    suggesting(field(say("page-right-name"), "right", right, { required: true, autofocus: Boolean(wrong) }), known),
    speaker,
    h("p", "muted", say("page-fix-name-note")),
  ];
  const run = onLatest(item, (latest, values) =>
    rename(latest, values.get("label") ?? values.get("wrong"), values.get("right")),
  );
  openDialog(say("page-fix-name"), content, { label: say("page-save"), run });
}

/**
 * @param {Item} item
 * @param {string} label
 */
function askWho(item, label) {
  const content = [
    suggesting(field(say("page-name"), "right", "", { required: true }), knownNames("person")),
    h("p", "muted", say("page-who-note")),
  ];
  openDialog(say("page-who-was", { label }), content, {
    label: say("page-save"),
    run: onLatest(item, (latest, values) => rename(latest, label, values.get("right"))),
  });
}

/**
 * @param {Item} item
 * @param {string} label
 */
export function speakerQuestion(item, label) {
  return h(
    "p",
    "speaker",
    h("span", {}, say("page-who-was", { label })),
    button(say("page-say-who"), () => askWho(item, label), "small", "N"),
  );
}

/**
 * @param {Item} item
 * @param {Names} named
 */
export function namedSpeakers(item, named) {
  const line = (/** @type {[string, string]} */ [label, name]) =>
    h(
      "li",
      "tags",
      say("page-speaker-is", { label, name }),
      button(say("page-change-name"), () => askWho(item, label), "small"),
    );
  return Object.keys(named).length > 0 && h("ul", "named muted", Object.entries(named).map(line));
}

/**
 * @param {Item} item
 * @param {Names} likely
 */
export function likelySpeakers(item, likely) {
  const pairs = Object.entries(likely);
  async function confirm() {
    for (const [label, name] of pairs) {
      // Each name changes the proposal, and with it the digest.
      const { pending } = await get("queue");
      await rename(pending.find(({ id }) => id === item.id) ?? item, label, name);
    }
    await sync();
  }
  const names = pairs.map((pair) => pair.join(" = ")).join(", ");
  const yes = button(
    say("page-speakers-right"),
    firstClick(() => confirm().catch(complain)),
    "small",
  );
  return pairs.length > 0 && h("p", "speaker", h("span", {}, say("page-likely-speakers", { names })), yes);
}
