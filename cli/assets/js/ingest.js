// Takes a meeting from a dropped or a chosen file.

/** @import {Message} from "./types.js" */
import { Refusal, upload } from "./api.js";
import { openDialog } from "./dialog.js";
import { address, h } from "./dom.js";
import { sync } from "./live.js";
import { offerModelFor } from "./models.js";
import { complain, tell } from "./notices.js";
import { say } from "./words/language.js";

/** `canon_minutes::MAX_BYTES`. Past it the server hangs up, and a browser cannot tell why. */
const MOST_MB = 20;
const ENCODINGS = {
  cp949: "한국어 (CP949)",
  shift_jis: "日本語 (Shift_JIS)",
  "windows-1252": "Windows-1252",
  "utf-16le": "UTF-16",
};
/** The faults of a file that naming its encoding may mend. */
const UNDECODED = ["read-binary", "read-malformed"];

const picker = h("input", { type: "file", multiple: true, hidden: true });

export function chooseFiles() {
  picker.click();
}

export function acceptDrops() {
  const { body } = document;
  body.append(picker);
  picker.addEventListener("change", () => {
    ingestAll([...(picker.files ?? [])]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    body.dataset.drop = say("page-drop-here");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || delete body.dataset.drop);
  addEventListener("drop", (event) => {
    delete body.dataset.drop;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    ingestAll([...event.dataTransfer.files]);
  });
}

/** @param {File[]} files */
async function ingestAll(files) {
  for (const file of files) {
    try {
      await offerModelFor(file);
      await ingest(file, "");
    } catch (error) {
      if (isOfEncoding(error)) askEncoding(file);
      else complain(error);
    }
  }
}

/**
 * @param {File} file
 * @param {string} encoding
 */
async function ingest(file, encoding) {
  if (file.size > MOST_MB * 1e6) throw new Error(say("page-too-large", { file: file.name, megabytes: MOST_MB }));
  tell(say("page-reading", { file: file.name }), true);
  const { queued, worded } = await upload(file, encoding).finally(() => tell(""));
  worded.warnings.forEach(complain);
  await sync();
  location.hash = queued.length ? address("queue", queued[0]) : address("minutes");
  tell(say(queued.length ? "page-ingested" : "page-nothing-new", { file: file.name, count: queued.length }));
}

/** @param {unknown} error */
function isOfEncoding(error) {
  const cause = error instanceof Refusal && /** @type {Message | undefined} */ (error.problem.args.problem);
  return cause && UNDECODED.includes(cause.code);
}

/** @param {File} file */
function askEncoding(file) {
  const options = Object.entries(ENCODINGS).map(([value, name]) => h("option", { value }, name));
  const menu = h("select", {}, options);
  const content = h("label", "field", h("span", {}, say("page-which-encoding")), menu);
  openDialog(file.name, content, { label: say("page-add-meeting"), run: () => ingest(file, menu.value) });
}
