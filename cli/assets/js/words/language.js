// The page's language. Records stay in the language that they were written in.

import { PHRASES } from "./phrases.js";
import { VOCABULARY } from "./vocabulary.js";

/** Every wording is a list in this order. */
export const LANGUAGES = { en: "English", ko: "한국어", ja: "日本語" };
const WORDINGS = { ...PHRASES, ...VOCABULARY };

export let language = "en";
let calendar = new Intl.DateTimeFormat();

/** @param {string} code */
export function setLanguage(code) {
  language = document.documentElement.lang = Object.hasOwn(LANGUAGES, code) ? code : "en";
  calendar = new Intl.DateTimeFormat(language, { year: "numeric", month: "short", day: "numeric", timeZone: "UTC" });
}

/**
 * `{0}` stands for the first value, and `{0|item|items}` for a noun that agrees with it.
 * @param {string[]} wordings
 * @param {(string | number)[]} values
 */
export function worded(wordings, values) {
  return wordings[Object.keys(LANGUAGES).indexOf(language)].replace(
    /\{(\d)(?:\|(.*?)\|(.*?))?\}/g,
    (_, place, one, many) => {
      const value = values[place];
      return one === undefined ? value.toLocaleString(language) : value === 1 ? one : many;
    },
  );
}

/**
 * @param {keyof typeof WORDINGS} name
 * @param {(string | number)[]} values
 */
export function say(name, ...values) {
  return worded(WORDINGS[name], values);
}

/**
 * For a word that comes from the store, which may be newer than this list.
 * @param {string} name
 * @param {string} otherwise
 */
export function wordFor(name, otherwise) {
  return Object.hasOwn(VOCABULARY, name) ? say(/** @type {keyof typeof VOCABULARY} */ (name)) : otherwise;
}

/** @param {string} iso */
export function day(iso) {
  const date = new Date(iso);
  return Number.isNaN(date.getTime()) ? iso : calendar.format(date);
}
