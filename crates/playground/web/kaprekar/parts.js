// What the Kaprekar pages share.

import { button, entryRow, folded, row } from "../core/controls.js";
import { counter, field, group, textInput } from "../core/fields.js";
import { exporters } from "../core/files.js";
import { integer } from "../core/link.js";
import { t } from "../core/words.js";
import { MOST_BASE, MOST_POWER } from "./constants.js";

/**
 * @template T
 * @typedef {import("../core/fields.js").Binding<T>} Binding
 */

export const [BASE, POWER] = [integer(2, MOST_BASE, 10), integer(2, MOST_POWER)];

/**
 * The large field where a number is typed. A phone offers digits alone where they are enough.
 * @param {Binding<string>} number
 * @param {Binding<number>} base
 * @param {HTMLElement[]} beside
 */
export function numberEntry(number, base, ...beside) {
  const input = textInput(number, { class: "kaprekar-entry", maxlength: 400 });
  base.watch((value) => (input.inputMode = value <= 10 ? "numeric" : "text"));
  return entryRow(field(t("page-kaprekar-number"), input), beside);
}

/** @param {Binding<number>} base */
export const baseCounter = (base, max = MOST_BASE) =>
  counter(t("page-kaprekar-base"), { min: 2, max }, base);

/** @param {Binding<number>} power */
export const powerCounter = (power) => counter(t("page-kaprekar-power"), POWER, power);

/** @type {(numbers: string[], open: (number: string) => unknown) => HTMLElement} */
export const examples = (numbers, open) =>
  group(t("page-kaprekar-try"), row(numbers.map((number) => button(number, () => open(number)))));

/** @type {(open: boolean, ...controls: HTMLElement[]) => HTMLElement} */
export const settings = (open, ...controls) =>
  Object.assign(folded(t("page-kaprekar-settings"), ...controls), { open });

/**
 * @param {Pick<import("../core/session.js").Session<never>, "file">} page
 * @param {string} command
 * @param {() => Record<string, unknown>} args
 * @param {string[]} formats
 */
export const downloads = (page, command, args, formats) =>
  exporters(
    () => `kaprekar-${command}`,
    formats,
    (format) => page.file(`kaprekar ${command}`, args(), format),
  );
