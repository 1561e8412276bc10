// What the page can do about a hesitation, beyond showing it.

/** @import {Item, Message} from "../types.js" */

const OF_NAMES = ["intake-name-near", "intake-name-unknown", "doubt-unknown-owner"];

/**
 * The name that is doubted, and canon's guess at the right one.
 * @param {Message} doubt
 */
export function misheardName({ code, args }) {
  return OF_NAMES.includes(code) && { wrong: String(args.name), right: String(args.known ?? "") };
}

/**
 * The record that a doubt is about, if there is one.
 * @param {Message} doubt
 */
export function citedIds({ args }) {
  return typeof args.id === "string" ? [args.id] : [];
}

/**
 * Whether the canon has changed so that it cannot be applied.
 * @param {Item} item
 */
export function isBlocked({ doubts }) {
  return doubts.some(({ code }) => code === "doubt-blocked");
}

/**
 * What a request would be approved in spite of.
 * @param {Item} item
 */
export function errorsOf({ doubts, worded }) {
  const places = doubts.flatMap(({ code }, place) => (code === "doubt-request-error" ? [place] : []));
  const more = places.length > 0 ? doubts.findIndex(({ code }) => code === "doubt-more") : -1;
  return worded.hesitations.filter((_, place) => places.includes(place) || place === more);
}
