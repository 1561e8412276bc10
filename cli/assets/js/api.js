// Requests to the server. Addresses are relative, so each carries the run's secret.

/** @import {Proposal, Reads, Writes} from "./types.js" */
import { say } from "./words/language.js";

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {RequestInit} [options]
 */
async function request(route, query, options) {
  const given = Object.entries(query).filter(([, value]) => value);
  const reply = await fetch(`api/${route}?${new URLSearchParams(given)}`, options).catch(() => null);
  if (!reply || reply.status === 403) throw new Error(say("offline"));
  const body = await reply.json();
  if (!reply.ok) throw new Error([body.error, body.hint].filter(Boolean).join("; "));
  return body;
}

/**
 * @template {keyof Reads} Route
 * @param {Route} route
 * @param {Record<string, string>} [query]
 * @returns {Promise<Reads[Route]>}
 */
export function get(route, query = {}) {
  return request(route, query);
}

/** @type {Promise<unknown>} */
let lastWrite = Promise.resolve();

/**
 * Writes go out one at a time, in the order they were made.
 * @template {keyof Writes} Route
 * @param {Route} route
 * @param {object} body
 * @returns {Promise<Writes[Route]>}
 */
export function post(route, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const write = lastWrite.then(() => request(route, {}, options));
  lastWrite = write.catch(() => {});
  return write;
}

/**
 * @param {File} file
 * @param {string} encoding
 * @returns {Promise<{queued: string[]}>}
 */
export function upload(file, encoding) {
  return request("ingest", { name: file.name, encoding }, { method: "POST", body: file });
}

/**
 * Names the exact content that is on the screen.
 * @param {Proposal} proposal
 */
export function shown({ id, digest }) {
  return { id, digest };
}
