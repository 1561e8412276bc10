// Choosing the language model that reads meetings, among those that the server found on this computer.

/** @import {Child} from "./dom.js" */
import { get, post, request } from "./api.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { complain } from "./notices.js";
import { say } from "./words/language.js";

/** @typedef {{id: string, worded: {name: string, destination: string}}} Offer */
/** @typedef {{sample: string, found: string[], remarks: string[]}} Trial */

/**
 * Offers a model if this is speech, and the user has not answered that before.
 * @param {File} file
 */
export async function offerModelFor(file) {
  // What is wrong with the file is told when it is read.
  const reply = await request("model-due", { name: file.name }, { method: "POST", body: file }).catch(() => null);
  if (reply?.due && !(await chooseModel(say("page-model-without")))) await post("decline-model", {}).catch(complain);
}

/**
 * Lists the models, tries the one that is picked, and saves it after a yes. Resolves to whether one was saved.
 * @param {string} [leave] The label of the button that chooses none.
 */
export async function chooseModel(leave = say("page-close")) {
  for (;;) {
    const { offers, worded } = await get("models");
    const tried = await pick(offers, worded.now, leave);
    if (!tried) return false;
    if (await confirm(tried.offer, tried.trial)) return true;
  }
}

/**
 * @param {Offer[]} offers
 * @param {string} now
 * @param {string} leave
 */
function pick(offers, now, leave) {
  const choices = offers.map(({ worded }, place) => {
    const words = h("span", {}, h("div", "subject", worded.name), h("div", "muted", worded.destination));
    return h("label", {}, h("input", { type: "radio", name: "offer", value: place, checked: !place }), words);
  });
  const status = h(
    "p",
    { class: "muted", role: "status" },
    say(offers.length ? "page-model-only-sample" : "page-model-none"),
  );
  const list = offers.length > 0 && h("fieldset", "field choices", h("legend", {}, say("page-model-found")), choices);

  /** @param {FormData} values */
  async function run(values) {
    const offer = offers[Number(values.get("offer"))];
    fill(status, say("page-model-trying"));
    // Not through `post`, where every other write would wait for the model.
    const asked = request("try-model", {}, { method: "POST", body: JSON.stringify({ id: offer.id }) });
    const { worded } = await asked.finally(() => fill(status, say("page-model-only-sample")));
    return { offer, trial: /** @type {Trial} */ (worded) };
  }

  const content = [
    h("p", {}, say("page-model-why")),
    h("p", "muted", say("page-model-now", { state: now })),
    list,
    status,
  ];
  return step(say("page-model-title"), content, leave, list ? { label: say("page-model-try"), run } : undefined);
}

/**
 * @param {Offer} offer
 * @param {Trial} trial
 */
function confirm({ id, worded }, { sample, found, remarks }) {
  const lines = (/** @type {string[]} */ texts, style = "") => texts.map((text) => h("p", style, text));
  const content = [
    h("div", "field", h("span", {}, say("page-model-sample")), lines(sample.split("\n"), "muted")),
    h("div", "field", h("span", {}, say("page-model-result")), lines(found, "subject"), lines(remarks, "muted")),
    h("p", {}, worded.destination),
  ];
  const run = () => post("choose-model", { id });
  return step(worded.name, content, say("page-model-back"), { label: say("page-model-use"), run });
}

/**
 * A dialog that resolves, once it is closed, to what its action gave. If it was left, that is nothing.
 * @template Result
 * @param {string} title
 * @param {Child} content
 * @param {string} leave
 * @param {{label: string, run: (values: FormData) => Promise<Result>}} [action]
 * @returns {Promise<Result | undefined>}
 */
function step(title, content, leave, action) {
  /** @type {Result | undefined} */
  let result;
  const form = openDialog(
    title,
    content,
    action && { ...action, run: async (values) => (result = await action.run(values)) },
  );
  form.querySelector("footer button")?.replaceChildren(leave);
  return new Promise((resolve) => form.closest("dialog")?.addEventListener("close", () => resolve(result)));
}
