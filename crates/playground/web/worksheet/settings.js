// Ties controls to the inside of a recipe.

import { el } from "../core/dom.js";
import { group, textInput } from "../core/fields.js";
import { t } from "../core/words.js";
import { LEVELS, MAX_INSTRUCTIONS } from "./constants.js";

/**
 * @template T
 * @typedef {import("../core/fields.js").Binding<T>} Binding
 */

/**
 * @template T
 * @typedef {object} Editor A recipe, or one of its parts.
 * @property {() => T} now
 * @property {(show: (value: T) => unknown) => void} watch
 * @property {(changes: Partial<T>, merge?: boolean) => unknown} change
 * @property {<Name extends keyof T>(name: Name, unset: Exclude<T[Name], undefined>) => Binding<Exclude<T[Name], undefined>>} bind
 */

/**
 * @template T
 * @param {Editor<T>["now"]} now
 * @param {Editor<T>["watch"]} watch
 * @param {Editor<T>["change"]} change
 * @returns {Editor<T>}
 */
export const editor = (now, watch, change) => ({
  now,
  watch,
  change,
  bind: (name, unset) => ({
    watch: (show) => watch((value) => show(/** @type {typeof unset} */ (value[name] ?? unset))),
    set: (value, merge) => change(/** @type {Partial<T>} */ ({ [name]: value }), merge),
  }),
});

/** @type {<A, B>(binding: Binding<A>, shown: (value: A) => B, stored: (value: B) => A) => Binding<B>} */
const mapped = (binding, shown, stored) => ({
  watch: (show) => binding.watch((value) => show(shown(value))),
  set: (value, merge) => binding.set(stored(value), merge),
});

/** @type {<T>(binding: Binding<T>, on: T, off: T) => Binding<boolean>} A setting that has two values. */
export const switched = (binding, on, off) =>
  mapped(
    binding,
    (it) => it === on,
    (checked) => (checked ? on : off),
  );

/** @type {(binding: Binding<string | null>, usual?: string) => Binding<string>} The usual name is left unset. */
export const optionalName = (binding, usual = "") =>
  mapped(
    binding,
    (it) => it ?? usual,
    (it) => (it === usual ? null : it),
  );

/** @type {(binding: Binding<number | null>) => Binding<string>} */
export const optionalNumber = (binding) =>
  mapped(
    binding,
    (it) => String(it ?? ""),
    (typed) => Number(typed.replace(/\D/g, "")) || null,
  );

/** @param {string} name */
export const label = (name) => t(`page-worksheet-${name}`);

/** @returns {[string, string][]} */
export const levelOptions = () =>
  [0, ...LEVELS].map((level) =>
    level ? [String(level), t("page-worksheet-level", { level })] : ["", label("automatic")],
  );

/** @type {(binding: Binding<string>) => HTMLElement} The teacher's own words. */
export const wordsInput = (binding) => textInput(binding, { rows: 2, maxlength: MAX_INSTRUCTIONS });

/**
 * Chips of which several may be on.
 * @template {string | number} T
 * @param {string} legend
 * @param {[T, string][]} options Each value and its label.
 * @param {Binding<T[]>} binding
 */
export function chips(legend, options, binding) {
  const onchange = () =>
    binding.set(options.filter((_, at) => boxes[at].checked).map(([it]) => it));
  /** @type {HTMLInputElement[]} */
  const boxes = options.map(() => el("input", { type: "checkbox", onchange }));
  binding.watch((on) => boxes.forEach((box, at) => (box.checked = on.includes(options[at][0]))));
  const all = boxes.map((box, at) =>
    el("label", { class: "chip" }, box, el("span", {}, options[at][1])),
  );
  return group(legend, el("div", { class: "chips worksheet-chips" }, all));
}
