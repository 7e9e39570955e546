// The page's only way to mathematics: it sends a request and shows the reply.

/**
 * @typedef {Record<string, unknown> | Record<string, unknown>[]} Args A list where order matters.
 * @typedef {{ result?: unknown, problem?: { kind: string, message: string } }} Reply
 * @typedef {(done: number, total: number) => void} Progress
 * @typedef {(request: string, signal: AbortSignal, progress: Progress) => Promise<Reply>} Transport
 *   Aborting the signal must really stop the work.
 */

/** @import { Views } from "./views.js" */

/** The engine said no. The message is in the user's language. */
export class Refusal extends Error {}

/** @param {unknown} error Gives its message if it is a `Refusal`, and throws it again if not. */
export function refusal(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** Nobody waits for this answer any more. */
export class Cancelled extends Error {}

/** The engine could not be reached, or has stopped. */
export class Unreachable extends Error {}

/**
 * Where the page runs: behind `recrea serve`, or alone with WebAssembly.
 * @typedef {object} Host
 * @property {Transport} transport
 * @property {() => Promise<string | null>} address Where other devices find the page, if it knows.
 * @property {() => Promise<Blob | null>} singleFile The page as one file, if it has it.
 */

/** Filled in when the page starts. */
export const host = /** @type {Host} */ ({});

/**
 * @template {string} Command
 * @param {{ command: Command, args?: Args, lang: string, format?: string }} request
 * @param {AbortSignal} signal
 * @param {Progress} progress
 * @returns {Promise<Command extends keyof Views ? Views[Command] : unknown>} The view or, given a format, that file's text.
 */
export async function send(request, signal = new AbortController().signal, progress = () => {}) {
  if (signal.aborted) throw new Cancelled();
  const reply = await host.transport(JSON.stringify(request), signal, progress).catch((error) => {
    throw signal.aborted ? new Cancelled() : new Unreachable(String(error));
  });
  if (signal.aborted) throw new Cancelled();
  if (reply.problem) throw new Refusal(reply.problem.message);
  return /** @type {any} */ (reply.result);
}
