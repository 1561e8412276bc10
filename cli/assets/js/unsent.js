// What is typed into a form is kept by the server as it is typed, and put back if the form is opened again.

import { get, postAlongside } from "./api.js";

const TYPED_INTO = "textarea[name], input[name]:not([type=checkbox], [type=file], [type=password])";

/** In order, and apart from other writes, which a model can hold up. */
let lastKept = Promise.resolve();

/**
 * @param {HTMLFormElement} form
 * @param {string} name Which form it is, and what about.
 * @param {() => void} onRestored
 * @returns {() => void} Forgets the text.
 */
export function keepTyped(form, name, onRestored) {
  const controls = () => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(TYPED_INTO)]);
  const isAltered = (/** @type {HTMLInputElement} */ control) =>
    control.type === "radio" ? control.checked && !control.defaultChecked : control.value !== control.defaultValue;
  /** @type {Record<string, string> | undefined} */
  let toKeep;

  /** @param {Record<string, string>} latest */
  function keep(latest) {
    toKeep = latest;
    lastKept = lastKept.then(async () => {
      const typed = toKeep;
      toKeep = undefined;
      // If this fails, the text is still in the form, and sending that tells of the fault.
      if (typed) await postAlongside("unsent", { form: name, typed }).catch(() => {});
    });
  }

  /** @param {Record<string, string>} typed */
  function restore(typed) {
    const kept = controls().filter((control) => Object.hasOwn(typed, control.name) && !isAltered(control));
    for (const control of kept) {
      if (control.type === "radio") control.checked = control.value === typed[control.name];
      else control.value = typed[control.name];
    }
    if (kept.length === 0) return;
    form.dispatchEvent(new Event("change"));
    onRestored();
  }

  form.addEventListener("input", () => {
    const altered = controls().filter(isAltered);
    keep(Object.fromEntries(altered.map((control) => [control.name, control.value])));
  });
  lastKept.then(() => get("unsent", { form: name })).then(restore, () => {});
  return () => keep({});
}
