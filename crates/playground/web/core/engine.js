// The page's only way to mathematics: it sends a request and shows the reply.

/**
 * @typedef {Record<string, unknown> | Record<string, unknown>[]} Args A list where order matters.
 * @typedef {{ result?: any, problem?: { kind: string, message: string } }} Reply
 * @typedef {(done: number, total: number) => void} Progress
 * @typedef {(request: string, signal: AbortSignal, progress: Progress) => Promise<Reply>} Transport
 *   Aborting the signal must really stop the work.
 */

/** The engine said no. The message is in the user's language. */
export class Refusal extends Error {}

/** Nobody waits for this answer any more. */
export class Cancelled extends Error {}

/** @type {Transport} */
let transport;

/** @param {Transport} chosen */
export function connect(chosen) {
  transport = chosen;
}

/**
 * @param {{ command: string, args?: Args, lang: string, format?: string }} request
 * @param {AbortSignal} signal
 * @param {Progress} progress
 * @returns {Promise<any>} The view or, given a format, that file's text.
 */
export async function send(request, signal, progress = () => {}) {
  if (signal.aborted) throw new Cancelled();
  const reply = await transport(JSON.stringify(request), signal, progress).catch((error) => {
    throw signal.aborted ? new Cancelled() : error;
  });
  if (signal.aborted) throw new Cancelled();
  if (reply.problem) throw new Refusal(reply.problem.message);
  return reply.result;
}
