// What the Kaprekar pages share.

import { button, counter, field, row, textInput } from "../core/controls.js";
import { el } from "../core/dom.js";
import { Refusal } from "../core/engine.js";
import { download } from "../core/files.js";
import { t } from "../core/words.js";

/** @typedef {import("../core/page.js").PageContext} PageContext */

export const MOST_BASE = 1_000_000;

/**
 * The view, or the engine's reason for giving none. A newer question of a command cancels this one.
 * @param {PageContext} page
 * @param {string} command
 * @param {Record<string, unknown>} args
 * @returns {Promise<{ view?: any, reason?: string }>}
 */
export async function attempt(page, command, args) {
  try {
    return { view: await page.ask(`kaprekar ${command}`, args, { lane: command }) };
  } catch (error) {
    if (error instanceof Refusal) return { reason: error.message };
    throw error;
  }
}

/**
 * Makes the function that changes some settings, keeps them in the link, and shows the result.
 * @template {import("../core/link.js").State} S
 * @param {PageContext} page
 * @param {S} state
 * @param {() => Promise<unknown>} show
 */
export function setter(page, state, show) {
  return (/** @type {Partial<S>} */ changes, { push = false } = {}) => {
    page.link.set(Object.assign(state, changes), { push });
    return show();
  };
}

/**
 * The large field where a number is typed.
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 */
export function numberField(value, onInput) {
  const input = textInput(value, onInput, { class: "kaprekar-entry", maxlength: 400 });
  return { input, element: field(t("page-kaprekar-number"), input) };
}

/**
 * A phone offers digits alone where they are enough.
 * @param {HTMLElement} input
 * @param {number} base
 * @param {boolean} refused
 */
export function dressEntry(input, base, refused) {
  input.inputMode = base <= 10 ? "numeric" : "text";
  input.setAttribute("aria-invalid", String(refused));
}

/**
 * @param {number} value
 * @param {(base: number) => unknown} onChange
 */
export const baseCounter = (value, onChange, max = MOST_BASE) =>
  counter(t("page-kaprekar-base"), { value, min: 2, max }, onChange);

/**
 * Decimal numbers worth trying; each is a link, since it may change the other settings.
 * @param {string[]} numbers
 * @param {(number: string) => string} address
 */
export function examples(numbers, address) {
  const links = numbers.map((number) =>
    el("a", { class: "button", href: address(number) }, number),
  );
  return el(
    "fieldset",
    { class: "field" },
    el("legend", {}, t("page-kaprekar-try")),
    row(...links),
  );
}

/** @param {import("../core/dom.js").Child[]} controls */
export const settings = (...controls) =>
  el(
    "details",
    { class: "kaprekar-settings" },
    el("summary", {}, t("page-kaprekar-settings")),
    el("div", {}, controls),
  );

/**
 * A button for each format of a command.
 * @param {PageContext} page
 * @param {string} command
 * @param {() => Record<string, unknown>} args
 * @param {string[]} formats
 */
export function downloads(page, command, args, formats) {
  const save = async (/** @type {string} */ format) =>
    download(
      `kaprekar-${command}.${format}`,
      await page.ask(`kaprekar ${command}`, args(), { format }),
    );
  const label = (/** @type {string} */ format) =>
    t("page-download", { format: format.toUpperCase() });
  return row(
    ...formats.map((format) => button(label(format), () => save(format), { icon: "download" })),
  );
}
