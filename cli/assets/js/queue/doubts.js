// What the page can do about a hesitation, beyond showing it.

/** @import {Message} from "../types.js" */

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
