// Takes meetings from dropped or chosen files.

/** @import {Line} from "./files/report.js" */
/** @import {Message} from "./types.js" */
import { Refusal, upload } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { dropped, filesIn } from "./files/dropped.js";
import { askEncoding, readingsOf } from "./files/encoding.js";
import { addLine, tellTaken } from "./files/report.js";
import { messageOf, sync } from "./live.js";
import { offerModelFor } from "./models.js";
import { say } from "./words/language.js";

/** `canon_minutes::MAX_BYTES`. Past it the server hangs up, and a browser cannot tell why. */
export const MOST_BYTES = 20e6;
/** Enough to tell what kind of file it is. */
const OPENING_BYTES = 64;
/** The faults of a file that naming its encoding may mend. */
const UNDECODED = ["read-binary", "read-malformed"];

/** @typedef {{file: File, line: Line, encoding?: string, careful: boolean, isAlone?: boolean}} Job */

const picker = h("input", { type: "file", multiple: true, hidden: true });
/** @type {File | undefined} */
let slackUsers;
/** @type {Set<Job>} */
const lackingUsers = new Set();

export function chooseFiles() {
  picker.click();
}

export function acceptDrops() {
  const { body } = document;
  body.append(picker);
  picker.addEventListener("change", () => {
    addFiles([...(picker.files ?? [])]);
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
    const { files, folders } = dropped(event.dataTransfer);
    addFiles(files);
    folders.forEach(offerFolder);
  });
}

/** @param {FileSystemDirectoryEntry} folder */
async function offerFolder(folder) {
  const files = await filesIn(folder).catch(() => null);
  if (!files?.length) {
    const problem = say(files ? "page-folder-empty" : "page-file-unreadable", { file: folder.name });
    return addLine(problem)(problem, "problem");
  }
  const question = h("p", {}, say("page-folder-question", { count: files.length }));
  openDialog(folder.name, question, { label: say("page-add-meeting"), run: async () => void addFiles(files) });
}

/** @param {File[]} files */
export async function addFiles(files) {
  const [careful, isAlone] = [true, files.length === 1];
  const all = files.map((file) => ({
    file,
    line: addLine(say("page-in-line", { file: file.name })),
    careful,
    isAlone,
  }));
  /** @type {Job[]} */
  const jobs = [];
  // Questions come first, since one that came minutes later would catch keys that were meant for something else.
  for (const job of all) {
    const { file, line } = job;
    const text = await (file.size > MOST_BYTES ? file.slice(0, OPENING_BYTES) : file).text().catch(() => null);
    if (text === null) line(say("page-file-unreadable", { file: file.name }), "problem");
    else if (isSlackUsers(text)) {
      slackUsers = file;
      line(say("page-slack-users", { file: file.name }));
      jobs.push(...lackingUsers);
      lackingUsers.clear();
    } else {
      jobs.push(job);
      if (file.size <= MOST_BYTES) await offerModelFor(file).catch(() => {});
    }
  }
  for (const job of jobs) await add(job);
}

/**
 * For notes that were pasted. It fails if they are not kept, so that their form stays open.
 * @param {File} file
 */
export async function addNotes(file) {
  await offerModelFor(file);
  const taken = await upload(file, "");
  const count = taken.queued.length;
  tellTaken(addLine(""), say(count ? "page-ingested" : "page-nothing-new", { file: file.name, count }), taken);
}

/** @param {string} text */
function isSlackUsers(text) {
  try {
    const [first] = JSON.parse(text);
    return typeof first.id === "string" && ("profile" in first || "real_name" in first);
  } catch {
    return false;
  }
}

/** @param {Job} job */
async function add(job) {
  const { file, line, encoding = "", careful } = job;
  const [name, cut] = [{ file: file.name }, file.size > MOST_BYTES];
  const users = file.name.endsWith(".json") ? slackUsers : undefined;
  lackingUsers.delete(job);
  line(say("page-reading", name));
  try {
    const sent = cut ? new File([file.slice(0, OPENING_BYTES)], file.name) : file;
    const taken = await upload(sent, encoding, { users, careful, cut });
    if (taken.held) return hold(job, taken.held);
    await sync();
    const count = taken.queued.length;
    tellTaken(line, say(count ? "page-ingested" : "page-nothing-new", { ...name, count }), taken);
  } catch (error) {
    const readings = isOfEncoding(error) ? await readingsOf(file) : [];
    if (readings.length === 0) return line(withName(file, error), "problem");
    const ask = () => askEncoding(file.name, readings, (encoding) => add({ ...job, encoding }));
    line(say("page-not-utf8", name), "problem", button(say("page-choose-encoding"), ask, "small"));
    if (job.isAlone) ask();
  }
}

/**
 * @param {Job} job
 * @param {"no-names" | "nothing-found"} why
 */
function hold(job, why) {
  if (why === "no-names") lackingUsers.add(job);
  const insist = button(say("page-add-all-the-same"), () => add(Object.assign(job, { careful: false })), "small");
  const text = say(why === "no-names" ? "page-slack-no-names" : "page-nothing-found", { file: job.file.name });
  job.line(text, "problem", insist);
}

/**
 * @param {File} file
 * @param {unknown} error
 */
function withName(file, error) {
  const isNamed = error instanceof Refusal && error.problem.args.path === file.name;
  return isNamed ? error.message : `${say("page-file-left", { file: file.name })} ${messageOf(error)}`;
}

/** @param {unknown} error */
function isOfEncoding(error) {
  const cause = error instanceof Refusal && /** @type {Message | undefined} */ (error.problem.args.problem);
  return cause && UNDECODED.includes(cause.code);
}
