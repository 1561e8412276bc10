// Importing what the team has kept so far: a folder of records, or a spreadsheet.

import { request } from "../api.js";
import { openDialog } from "../dialog.js";
import { address, h } from "../dom.js";
import { ENCODINGS } from "../files/encoding.js";
import { MOST_BYTES } from "../ingest.js";
import { kindName } from "../words/labels.js";
import { say } from "../words/language.js";
import { USUAL } from "./fields.js";
import { menu } from "./menu.js";

/** Only their names are sent, to be listed as left out. */
const NOT_TEXT = /^(?:image|audio|video)\/|pdf|zip|officedocument/;
const PASSED_OVER = /(?:^|\/)(?:\.|node_modules\/)/;

/** @param {boolean} isFolder */
export function openImport(isFolder) {
  const title = say(isFolder ? "page-import-folder" : "page-import-sheet");
  const picker = h("input", { type: "file", required: true, webkitdirectory: isFolder });
  const kinds = Object.fromEntries(Object.keys(USUAL).map((kind) => [kind, kindName(kind)]));
  const content = [
    h("p", "muted", say(isFolder ? "page-import-folder-note" : "page-import-sheet-note")),
    h("label", "field", h("span", {}, say(isFolder ? "page-folder" : "page-file")), picker),
    menu(say("page-import-kind"), "kind", { "": say("page-let-canon-tell"), ...kinds }),
    menu(say("page-encoding"), "encoding", { "": "UTF-8", ...ENCODINGS }),
  ];
  /** @param {FormData} values */
  async function run(values) {
    const query = { kind: String(values.get("kind")), encoding: String(values.get("encoding")) };
    /** @type {import("../types.js").Imported} */
    const imported = await request("import", query, { method: "POST", body: packed([...(picker.files ?? [])]) });
    const { id, unchanged, worded } = imported;
    // The form stays, to try another kind or encoding.
    if (!id && !unchanged) throw new Error([say("page-import-nothing"), ...worded.skipped].join("\n"));
    form.closest("dialog")?.addEventListener("close", () => showResult(title, imported));
  }
  const form = openDialog(title, content, { label: say("page-import"), run });
}

/**
 * A line of JSON with each file's name and size, and then their bytes.
 * @param {File[]} files
 */
function packed(files) {
  const nameOf = (/** @type {File} */ file) => file.webkitRelativePath || file.name;
  const wanted = files.filter((file) => !PASSED_OVER.test(nameOf(file)));
  const bodies = wanted.map((file) => (NOT_TEXT.test(file.type) ? new Blob() : file));
  const list = wanted.map((file, place) => [nameOf(file), bodies[place].size]);
  const whole = new Blob([JSON.stringify(list), "\n", ...bodies]);
  if (whole.size > MOST_BYTES) throw new Error(say("page-import-too-large", { megabytes: MOST_BYTES / 1e6 }));
  return whole;
}

/**
 * @param {string} title
 * @param {import("../types.js").Imported} imported
 */
function showResult(title, { id, count, unchanged, worded }) {
  const notes = (/** @type {string} */ code, /** @type {string[]} */ lines) =>
    lines.length > 0 &&
    h(
      "div",
      "field",
      h("span", {}, say(code)),
      lines.map((line) => h("p", {}, line)),
    );
  const content = [
    h("p", "subject", say("page-imported", { count, unchanged })),
    notes("page-left-out", worded.skipped),
    notes("page-guessed", worded.guessed),
  ];
  const run = async () => location.assign(address("queue", id ?? ""));
  openDialog(title, content, id ? { label: say("page-review"), run } : undefined);
}
