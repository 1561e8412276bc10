// Requests to the server. Addresses are relative, so each carries the run's secret.

/** @import {Message, Proposal, Reads, Taken, Writes} from "./types.js" */
import { language, say, speak } from "./words/language.js";

/** What the server would not do, in the page's language. */
export class Refusal extends Error {
  /** @param {{problem: Message, worded: string}} body */
  constructor({ problem, worded }) {
    super(worded);
    this.problem = problem;
  }
}

/** The server is gone, or is another run that does not know this address. */
export class Offline extends Error {}

/**
 * @param {string} route
 * @param {Record<string, string>} query
 * @param {RequestInit & {headers?: Record<string, string>}} [options]
 */
export async function request(route, query, options = {}) {
  const given = Object.entries(query).filter(([, value]) => value);
  const headers = { "Canon-Language": language, ...options.headers };
  const reply = await fetch(`api/${route}?${new URLSearchParams(given)}`, { ...options, headers }).catch(() => null);
  const body = await reply?.json().catch(() => null);
  // A later run on the same port has another secret. Any other 403 is the policy's.
  if (!reply || !body || body.problem?.code === "serve-no-secret") throw new Offline(say("page-offline"));
  if (!reply.ok) throw new Refusal(body);
  return body;
}

/** @param {string} choice If it is empty, the server chooses. */
export async function loadWords(choice) {
  speak(await request("words", {}, { headers: { "Canon-Language": choice } }));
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
let writtenAt = -Infinity;
const JUST_NOW_MS = 1000;

/** Whether a change that shows now is likely to be this page's own. */
export function hasJustWritten() {
  return performance.now() - writtenAt < JUST_NOW_MS;
}

/**
 * Writes go out one at a time, in the order they were made.
 * @template {keyof Writes} Route
 * @param {Route} route
 * @param {object} body
 * @returns {Promise<Writes[Route]>}
 */
export function post(route, body) {
  const write = lastWrite.then(() => postAlongside(route, body));
  writtenAt = Infinity;
  lastWrite = write.then(
    () => (writtenAt = performance.now()),
    () => (writtenAt = -Infinity),
  );
  return write;
}

/**
 * For long work, which must not hold up other writes.
 * @template {keyof Writes} Route
 * @param {Route} route
 * @param {object} body
 * @returns {Promise<Writes[Route]>}
 */
export function postAlongside(route, body) {
  return request(
    route,
    {},
    { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) },
  );
}

/**
 * @param {File} file
 * @param {string} encoding
 * @param {object} [options]
 * @param {Blob} [options.users] Slack's `users.json`.
 * @param {boolean} [options.careful] Whether to hold back what may not be a meeting.
 * @param {boolean} [options.cut] Whether this is only the start of a file that is too large.
 * @returns {Promise<Taken>}
 */
export function upload(file, encoding, { users = new Blob(), careful = false, cut = false } = {}) {
  const query = { name: file.name, encoding, users: `${users.size}`, careful: `${careful}`, cut: `${cut}` };
  return request("ingest", query, { method: "POST", body: new Blob([users, file]) });
}

/**
 * Names the exact content that is on the screen.
 * @param {Proposal} proposal
 */
export function shown({ id, digest }) {
  return { id, digest };
}
