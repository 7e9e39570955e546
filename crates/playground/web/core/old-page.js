// What a page is given to work with, for as long as it is shown.

import { el } from "./dom.js";
import { Cancelled, send } from "./engine.js";
import { Link } from "./old-link.js";
import { clearAlert, track } from "./notices.js";
import { lang } from "./words.js";

/**
 * @typedef {object} Page
 * @property {string} id Its part of the link. Its tab is the message `page-<room>-<id>`.
 * @property {(page: PageContext) => Promise<void> | void} mount Builds it from the link alone:
 *   a reload, Back, Forward and a change of language all mount it anew.
 * @typedef {import("./engine.js").Args} Args
 */

export class PageContext {
  /** Where the page puts its elements. */
  root = el("div", { class: "page" });
  /**
   * What a presenter's clicker does: Page Down is 1, Page Up is -1.
   * @type {((direction: 1 | -1) => unknown) | null}
   */
  onStep = null;
  /** @type {Map<string, AbortController>} */
  #lanes = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {AbortSignal} signal Aborted when the page is left. */
  constructor(signal) {
    this.signal = signal;
    this.link = new Link(signal);
  }

  /**
   * Asks the engine. Slow work shows its progress and a Cancel button by itself, and a `Refusal`
   * that the page does not catch is shown to the user.
   * @param {string} command
   * @param {Args} args
   * @param {{ lane?: string, format?: string }} options A newer request in the same `lane`
   *   cancels this one. With a `format`, the result is that file's text and not the view.
   * @returns {Promise<any>}
   */
  async ask(command, args = {}, { lane, format } = {}) {
    if (this.signal.aborted) throw new Cancelled();
    const controller = new AbortController();
    const cancel = () => controller.abort();
    if (lane) {
      this.#lanes.get(lane)?.abort();
      this.#lanes.set(lane, controller);
    }
    this.signal.addEventListener("abort", cancel);
    const work = track(cancel);
    clearAlert();
    try {
      return await send({ command, args, lang: lang(), format }, controller.signal, work.progress);
    } finally {
      work.finish();
      this.signal.removeEventListener("abort", cancel);
    }
  }

  /**
   * Runs actions one after another, so that quick moves are never lost or mixed.
   * @template T
   * @param {() => Promise<T> | T} action
   */
  inTurn(action) {
    const done = this.#queue.then(action);
    this.#queue = done.catch(() => {});
    // A fresh promise, so that a failure that nobody awaits is still reported.
    return done.then((result) => result);
  }
}
