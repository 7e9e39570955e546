// The page's labels, from the same catalogues as the command line.

import { send } from "./engine.js";

/** @type {Record<string, string>} */
let words = {};

/** The code of the current language. */
export const lang = () => document.documentElement.lang;

/** @param {string} code */
export async function speak(code) {
  words = await send({ command: "words", lang: code });
  document.documentElement.lang = code;
}

/**
 * A `page-` message. A sentence that needs a plural or a number's format comes in a view instead.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  if (!(key in words)) console.error(`no message for ${key}`);
  return (words[key] ?? key).replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** @type {(prefix: string, names: string[]) => [string, string][]} Each name, with its message. */
export const labelled = (prefix, names) => names.map((name) => [name, t(`${prefix}-${name}`)]);
