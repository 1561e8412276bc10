// A file that is not UTF-8. The user picks its encoding by which reading makes sense.

import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { say } from "../words/language.js";

export const ENCODINGS = {
  "euc-kr": "한국어 (CP949)",
  shift_jis: "日本語 (Shift_JIS)",
  "euc-jp": "日本語 (EUC-JP)",
  "windows-1252": "Windows-1252",
  "utf-16le": "UTF-16 LE",
  "utf-16be": "UTF-16 BE",
};
const NOT_IN_TEXT = /(?![\t\n\f\r])\p{Cc}/u;
const [PREVIEW_LINES, PREVIEW_WIDTH] = [3, 120];

/** @typedef {{encoding: string, name: string, preview: string}} Reading */

/**
 * The encodings in which it is text at all.
 * @param {File} file
 * @returns {Promise<Reading[]>}
 */
export async function readingsOf(file) {
  const bytes = await file.arrayBuffer();
  return Object.entries(ENCODINGS).flatMap(([encoding, name]) => {
    const text = new TextDecoder(encoding).decode(bytes);
    const isText = !text.includes("\ufffd") && !NOT_IN_TEXT.test(text) && /[ \n]/.test(text);
    return isText ? [{ encoding, name, preview: previewOf(text) }] : [];
  });
}

/**
 * The first places where encodings differ.
 * @param {string} text
 */
function previewOf(text) {
  const lines = text.split(/[\r\n]+/).map((line) => ({ line, at: line.search(/\P{ASCII}/u) }));
  const telling = lines.filter(({ at }) => at >= 0);
  const around = (/** @type {typeof lines[number]} */ { line, at }) =>
    line.slice(Math.max(0, at - PREVIEW_WIDTH / 2)).slice(0, PREVIEW_WIDTH);
  return (telling.length > 0 ? telling : lines).slice(0, PREVIEW_LINES).map(around).join("\n");
}

/**
 * @param {string} file
 * @param {Reading[]} readings
 * @param {(encoding: string) => void} onChosen
 */
export function askEncoding(file, readings, onChosen) {
  const choice = (/** @type {Reading} */ { encoding, name, preview }) => {
    const radio = h("input", { type: "radio", name: "encoding", value: encoding, required: true });
    return h("label", {}, radio, h("span", {}, h("div", "preview", preview), h("div", "muted", name)));
  };
  const content = h("fieldset", "field choices", h("legend", {}, say("page-which-encoding")), readings.map(choice));
  const run = async (/** @type {FormData} */ values) => onChosen(String(values.get("encoding")));
  openDialog(file, content, { label: say("page-add-meeting"), run });
}
