// A link holds the puzzle itself, in the fragment: `#v1/hanoi/play?discs=4`.

const VERSION = "v1";

/** The link cannot be followed. The message is the part at fault. */
import { BrokenLink } from "./link.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} State */

/**
 * @param {string} path Such as `hanoi/play`.
 * @param {State} state `null`, `undefined` and `false` are left out.
 */
export function href(path, state = {}) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(state)) {
    if ((value ?? false) !== false) query.set(name, value === true ? "1" : String(value));
  }
  // These need no escape in a fragment, and a link is easier to read without.
  const text = query.toString().replace(/%2C|%2F|%3B|%3A/g, decodeURIComponent);
  return `#${VERSION}/${path}${text ? "?" : ""}${text}`;
}

/** The current address: a page, and the state that it keeps there. */
export class Link {
  /** @type {State} */
  #state;
  #signal;
  #own = location.hash;
  #timer = 0;
  #written = 0;

  /** @param {AbortSignal} signal Once it is aborted, the address is another page's. */
  constructor(signal) {
    const [, version, path, query] = /^#?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
    this.readable = version === VERSION || location.hash.length <= 1;
    this.path = path;
    this.#state = Object.fromEntries(new URLSearchParams(query));
    this.#signal = signal;
  }

  /**
   * @param {string} name
   * @param {string} fallback
   */
  text(name, fallback = "") {
    return String(this.#state[name] ?? fallback);
  }

  /** @param {string} name */
  flag(name) {
    return this.#state[name] === true || this.#state[name] === "1";
  }

  /**
   * @param {string} name
   * @param {number} least
   * @param {number} most
   * @param {number} fallback
   */
  integer(name, least, most, fallback) {
    const text = this.text(name, String(fallback));
    if (/^-?\d+$/.test(text) && least <= +text && +text <= most) return +text;
    throw new BrokenLink(`${name}=${text}`);
  }

  /**
   * @template {string} T
   * @param {string} name
   * @param {readonly T[]} choices The first is the default.
   * @returns {T}
   */
  choice(name, choices) {
    const text = this.text(name, choices[0]);
    const found = choices.find((choice) => choice === text);
    if (found === undefined) throw new BrokenLink(`${name}=${text}`);
    return found;
  }

  /**
   * Changes part of the state. With `push`, Back returns to the state before: use it for a new
   * puzzle, not for each move.
   * @param {State} changes
   */
  set(changes, { push = false } = {}) {
    if (push && this.#timer) this.#write(false);
    Object.assign(this.#state, changes);
    // Browsers refuse more than a hundred changes of address in ten seconds.
    if (push || this.#written < 60) this.#write(push);
    else this.#timer ||= window.setTimeout(() => this.#write(false), 300);
  }

  /** @param {boolean} push */
  #write(push) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const address = href(this.path, this.#state);
    // The address changes a moment before the page is told that it is left.
    const left = this.#signal.aborted || location.hash !== this.#own;
    if (left || address === this.#own) return;
    history[push ? "pushState" : "replaceState"](null, "", address);
    this.#own = location.hash;
    this.#written++;
    setTimeout(() => this.#written--, 10_000);
  }
}
