// Modal forms.

/** @import {Attributes, Child} from "./dom.js" */
import { Offline } from "./api.js";
import { button, fill, firstClick, h } from "./dom.js";
import { messageOf, sync } from "./live.js";
import { keepTyped } from "./unsent.js";
import { say } from "./words/language.js";

/**
 * @param {string} title
 * @param {Child} content
 * @param {{label: string, style?: string, run: (values: FormData) => Promise<unknown>, keptAs?: string}} [action]
 *   If it fails, the form stays open with the error and all that was typed.
 *   With `keptAs`, that also outlasts Escape and a restart, until the form is sent or cancelled.
 */
export function openDialog(title, content, action) {
  const problem = h("p", { class: "form-problem", role: "alert" });
  const submit =
    action && h("button", { class: action.style ?? "primary", onclick: firstClick(() => {}) }, action.label);
  const cancel = button(say(action ? "page-cancel" : "page-close"), firstClick(finish));
  const restored = h("p", { class: "form-note", role: "status" });

  function finish() {
    forget?.();
    dialog.close();
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!submit || form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      await action.run(new FormData(form));
      await sync();
      finish();
    } catch (error) {
      fill(problem, messageOf(error), forget && error instanceof Offline && ` ${say("page-draft-waits")}`);
    }
    form.ariaBusy = null;
  }

  const footer = h("footer", {}, cancel, submit);
  const form = h("form", { onsubmit }, h("h2", {}, title), h("div", "form-body", content), restored, problem, footer);
  const forget = action?.keptAs
    ? keepTyped(form, action.keptAs, () => fill(restored, say("page-draft-restored")))
    : undefined;
  const dialog = h("dialog", { "aria-label": title }, form);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return form;
}

export function isDialogOpen() {
  return Boolean(document.querySelector("dialog[open]"));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string | null | undefined} value
 * @param {Attributes} [attributes] With `rows` it has several lines. Enter still submits; Shift+Enter breaks a line.
 */
export function field(label, name, value, attributes = {}) {
  const control = attributes.rows
    ? h("textarea", { name, onkeydown: submitOnEnter, ...attributes })
    : h("input", { name, autocomplete: "off", ...attributes });
  control.defaultValue = value ?? "";
  if (attributes.rows) control.setSelectionRange(control.value.length, control.value.length);
  return h("label", "field", h("span", {}, label), control);
}

/** @param {KeyboardEvent & {target: HTMLTextAreaElement}} event */
function submitOnEnter(event) {
  // The Enter that ends a composition is the input method's. Safari marks it only by this key code.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  event.target.form?.requestSubmit();
}

/**
 * The fields that no longer hold the value they opened with.
 * @param {HTMLFormElement} form
 * @param {string[]} names
 */
export function altered(form, names) {
  const controls = /** @type {HTMLInputElement[]} */ ([...form.elements]);
  const changed = controls.filter((control) => names.includes(control.name) && control.value !== control.defaultValue);
  return Object.fromEntries(changed.map((control) => [control.name, control.value]));
}
