// The controls that the Kaprekar pages share.

import { button, entryRow, folded, row } from "../core/controls.js";
import { set } from "../core/dom.js";
import { choices, counter, field, group, textInput } from "../core/fields.js";
import { exporters } from "../core/files.js";
import { integer } from "../core/link.js";
import { t } from "../core/words.js";
import { MOST_BASE, MOST_POWER } from "./constants.js";

export const BASE = integer(2, MOST_BASE, 10);
export const POWER = integer(2, MOST_POWER);

/**
 * @param {import("../core/session.js").Session<any>} page It has the field of each control it takes.
 * @param {object} fresh What a change of setting resets.
 */
export const controls = (page, fresh = {}) => ({
  /** @param {HTMLElement[]} beside A phone offers digits alone where they are enough. */
  number(...beside) {
    const input = textInput(page.bind("number", fresh), {
      class: "kaprekar-entry",
      maxlength: 400,
    });
    page.watch(({ base }) => (input.inputMode = base <= 10 ? "numeric" : "text"));
    return entryRow(field(t("page-kaprekar-number"), input), beside);
  },
  base: (range = BASE) => counter(t("page-kaprekar-base"), range, page.bind("base", fresh)),
  power: () => counter(t("page-kaprekar-power"), POWER, page.bind("power", fresh)),
  /** @param {number[]} widths */
  widths(widths) {
    const width = page.bind("width", fresh, { landmark: true });
    return choices(
      t("page-kaprekar-width"),
      widths.map((it) => [it, `${it}`]),
      width,
    );
  },
  /** @param {string[]} numbers */
  examples(numbers) {
    const examples = numbers.map((number) => button(number, () => page.reset({ number })));
    return group(t("page-kaprekar-try"), row(examples));
  },
  /** @param {string} command */
  downloads(command, formats = ["csv"], args = () => page.state) {
    const file = (/** @type {string} */ format) => page.file(`kaprekar ${command}`, args(), format);
    return exporters(() => `kaprekar-${command}`, formats, file);
  },
  /** @type {(unusual: boolean, ...controls: HTMLElement[]) => HTMLElement} Folded unless unusual. */
  settings: (open, ...controls) => set(folded(t("page-kaprekar-settings"), ...controls), { open }),
});
