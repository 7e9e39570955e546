// A link holds the work itself, in the fragment: `#v1/hanoi/play?discs=4`. Saved work has the same form.

const VERSION = "v1";
/** Safari refuses more than 100 changes of address in 30 seconds. These allow 80. */
const [BURST, PERIOD, PAUSE] = [30, 30_000, 600];
/** Browsers refuse much longer addresses. */
const LONGEST = 500_000;

/** The link cannot be followed. The message is the part at fault. */
export class BrokenLink extends Error {}

/** @typedef {Record<string, string | number | boolean | null>} State */
/** @typedef {{ min: number, max: number }} Range */

/**
 * @template T
 * @typedef {{ fallback: T, read: (text: string) => T | undefined }} Field
 */

/**
 * @template {State} S
 * @typedef {{ [Name in keyof S]: Field<S[Name]> }} Fields
 */

/** @type {(fallback?: string, pattern?: RegExp) => Field<string>} */
export const text = (fallback = "", pattern = /^/) => ({
  fallback,
  read: (text) => (pattern.test(text) ? text : undefined),
});

/** @type {Field<string | null>} */
export const optional = { fallback: null, read: (text) => text };

/** @type {Field<boolean>} */
export const flag = { fallback: false, read: (text) => text === "1" };

/** @type {(min: number, max: number, fallback?: number) => Field<number> & Range} */
export const integer = (min, max, fallback = min) => ({
  min,
  max,
  fallback,
  read: (text) => (/^-?\d+$/.test(text) && min <= +text && +text <= max ? +text : undefined),
});

/** @type {<T extends string>(choices: readonly T[]) => Field<T>} The first is the default. */
export const choice = (choices) => ({
  fallback: choices[0],
  read: (text) => choices.find((choice) => choice === text),
});

/**
 * @template {State} S
 * @param {Fields<S>} fields
 * @param {string} query
 * @param {RegExp} [extra] The names of further fields, which are texts.
 * @returns {S}
 */
export function decode(fields, query, extra) {
  const given = new URLSearchParams(query);
  const known = Object.entries(fields).map(([name, { fallback, read }]) => {
    const text = given.get(name);
    const value = text === null ? fallback : read(text);
    if (value === undefined) throw new BrokenLink(`${name}=${text}`);
    return [name, value];
  });
  return Object.fromEntries([...known, ...[...given].filter(([name]) => extra?.test(name))]);
}

/**
 * Defaults are left out, but for the first field: a link with no query asks for the saved work.
 * @param {Partial<State>} state
 * @param {Record<string, Field<unknown>>} fields
 */
export function encode(state, fields = {}) {
  const query = new URLSearchParams();
  for (const [index, [name, value]] of Object.entries(state).entries()) {
    const usual = index > 0 && value === fields[name]?.fallback;
    if (!usual && (value ?? false) !== false) query.set(name, value === true ? "1" : String(value));
  }
  // These need no escape in a fragment, and a link is easier to read without.
  return query.toString().replace(/%2C|%2F|%3B|%3A/g, decodeURIComponent);
}

/**
 * @param {string} path Such as `hanoi/play`.
 * @param {Partial<State> | string} state Or its query.
 */
export function href(path, state = "") {
  const query = typeof state === "string" ? state : encode(state);
  return `#${VERSION}/${path}${query && "?"}${query}`;
}

/** The browser's address. */
export class Address {
  #own = "";
  /** @type {{ link: string, push: boolean, done: () => void } | null} */
  #due = null;
  #recent = 0;

  /** Reads it, and forgets what the last page had still to write there. */
  open() {
    [this.#own, this.#due] = [location.hash, null];
    const [, version, path, query] = /^#?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(this.#own) ?? [];
    return { readable: version === VERSION || this.#own.length <= 1, path, query };
  }

  /** The whole address of the page, with any change that is still to be written. */
  get href() {
    return new URL(this.#due?.link ?? location.hash, location.href).href;
  }

  /**
   * @param {string} link
   * @param {boolean} push Whether Back returns to the link before.
   * @param {() => void} done
   */
  write(link, push, done) {
    const waiting = this.#due;
    this.#due = { link, push: push || Boolean(waiting?.push), done };
    if (this.#recent < BURST) this.#flush();
    else if (!waiting) setTimeout(() => this.#flush(), PAUSE);
  }

  #flush() {
    const due = this.#due;
    this.#due = null;
    // The address changes a moment before the page is told that it is left.
    if (!due || location.hash !== this.#own || due.link === this.#own) return;
    this.#recent++;
    setTimeout(() => this.#recent--, PERIOD);
    try {
      const link = due.link.length > LONGEST ? due.link.split("?")[0] : due.link;
      history[due.push ? "pushState" : "replaceState"](null, "", link);
    } catch {
      return; // The work is saved all the same, and a reload finds it.
    }
    this.#own = location.hash;
    due.done();
  }
}
