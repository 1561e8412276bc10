// The decisions nearest to one that is being typed, each with a box to tick if it is replaced.

/** @import {Entry} from "../types.js" */
import { postAlongside } from "../api.js";
import { h } from "../dom.js";
import { statusName } from "../words/labels.js";
import { day, say } from "../words/language.js";

const PAUSE_MS = 200;

/** @param {Entry[]} [replaced] Those that start ticked. */
export function nearestPicker(replaced = []) {
  let [timer, requests] = [0, 0];
  const list = h("ul", { class: "choices", "aria-live": "polite" });
  const element = h("fieldset", "field near", h("legend", {}, say("page-tick-replaced")), list);
  const boxes = () => [...list.querySelectorAll("input")];

  /**
   * @param {Entry} record
   * @param {boolean} checked
   */
  function row({ id, title, topic, date, status }, checked) {
    const about = [topic, day(date), status !== "valid" && statusName(status)].filter(Boolean).join(" · ");
    const box = h("input", { type: "checkbox", name: "supersedes", value: id, checked });
    return h("li", {}, h("label", {}, box, h("span", {}, title, " ", h("span", "muted", about))));
  }

  /** @param {FormData} values */
  async function look(values) {
    const [request, text, topic] = [++requests, values.get("text") ?? "", values.get("topic") ?? ""];
    // The form works without them, and the server compares again.
    const found = await postAlongside("nearest", { text, topic }).catch(() => []);
    if (request !== requests) return;
    const stays = (/** @type {HTMLInputElement} */ box) =>
      box.checked || box.defaultChecked || found.some(({ id }) => id === box.value);
    for (const box of boxes()) if (!stays(box)) box.closest("li")?.remove();
    list.append(...found.filter(({ id }) => !seen().includes(id)).map((record) => row(record, false)));
  }

  /** @param {HTMLFormElement} form */
  function follow(form) {
    function lookSoon() {
      clearTimeout(timer);
      if (!element.disabled) timer = setTimeout(() => look(new FormData(form)), PAUSE_MS);
    }
    // Text that is put back into the form comes as a change.
    for (const type of ["input", "change"]) form.addEventListener(type, lookSoon);
  }

  const seen = () => boxes().map((box) => box.value);
  list.append(...replaced.map((record) => row(record, true)));
  return { element, follow, seen };
}
