// The page's language, and its words, which the server takes from canon's catalogue.
// Records stay in the language that they were written in.

/** @import {Pattern, Words} from "../types.js" */

export const LANGUAGES = { en: "English", ko: "한국어", ja: "日本語" };

export let language = "";
/** @type {Words["messages"]} */
let messages = {};
let calendar = new Intl.DateTimeFormat();

/** @param {Words} words */
export function speak(words) {
  ({ language, messages } = words);
  document.documentElement.lang = language;
  calendar = new Intl.DateTimeFormat(language, { year: "numeric", month: "short", day: "numeric", timeZone: "UTC" });
}

/**
 * @param {string} code Written out whole, so that the catalogue's test finds it.
 * @param {Record<string, string | number>} [args]
 */
export function say(code, args = {}) {
  /** @type {(pattern: Pattern) => string} */
  const filled = (pattern) => pattern.map(part).join("");
  /** @param {Pattern[number]} part */
  function part(part) {
    if (typeof part === "string") return part;
    const value = args[part.variable];
    if (!part.choices) return value.toLocaleString(language);
    const plural = new Intl.PluralRules(language).select(Number(value));
    return filled(part.choices[value] ?? part.choices[plural] ?? part.choices["*"]);
  }
  return filled(messages[code] ?? [code]);
}

/** @param {string} iso */
export function day(iso) {
  const date = new Date(iso);
  return Number.isNaN(date.getTime()) ? iso : calendar.format(date);
}
