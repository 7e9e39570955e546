// Labelled controls, each tied to a part of the page's state.

import { enable, iconButton } from "./controls.js";
import { div, el, freshId, set } from "./dom.js";
import { t } from "./words.js";

/**
 * @template T
 * @typedef {object} Binding What `page.bind` gives.
 * @property {(show: (value: T) => unknown) => void} watch
 * @property {(value: T, merge?: boolean) => unknown} set
 */

/** Browsers take minutes to insert a text of many thousand lines, and none to be given it. */
const LONG_PASTE = 2000;

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= freshId();
  const note = help ? el("small", { id: freshId() }, help) : null;
  if (note) control.setAttribute("aria-describedby", note.id);
  return div("field", el("label", { for: control.id }, label), control, note);
}

/** @type {(legend: string, ...controls: HTMLElement[]) => HTMLFieldSetElement} */
export const group = (legend, ...controls) =>
  el("fieldset", { class: "field" }, el("legend", {}, legend), controls);

/**
 * The smallest keypad of a phone that can type all these.
 * @param {string[]} texts
 */
export function keypadFor(texts) {
  const all = texts.join("");
  return /^[\d\s]+$/.test(all) ? "numeric" : /^[\d\s.,]+$/.test(all) ? "decimal" : "text";
}

/**
 * One line of text, or several given `rows`. A run of typing, or of erasing, is one step to undo.
 * @param {Binding<string>} binding
 * @param {Record<string, unknown>} attributes
 */
export function textInput(binding, attributes = {}) {
  let [known, run] = ["", 0];
  const oninput = () => {
    const growth = input.value.length - known.length;
    const merge = run !== 0 && growth === run;
    [known, run] = [input.value, growth === -1 ? -1 : 1];
    return binding.set(known, merge);
  };
  /** @param {InputEvent} event */
  const onbeforeinput = (event) => {
    if (!event.data || event.data.length < LONG_PASTE || !("rows" in attributes)) return;
    event.preventDefault();
    input.setRangeText(event.data, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    oninput();
  };
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const listeners = { oninput, onbeforeinput, onblur: () => (run = 0) };
  const tag = "rows" in attributes ? "textarea" : "input";
  const input = el(tag, { ...plain, ...listeners, ...attributes });
  binding.watch((value) => value === known || ([input.value, known, run] = [value, value, 0]));
  return input;
}

/**
 * A drop-down list. Put it in a `field`.
 * @template {string} T
 * @param {[T, string][]} options Each value and its label.
 * @param {Binding<T>} binding
 */
export function select(options, binding) {
  const items = options.map(([value, label]) => el("option", { value }, label));
  const list = el("select", { onchange: () => binding.set(options[list.selectedIndex][0]) }, items);
  binding.watch((value) => (list.value = value));
  return list;
}

/**
 * A few choices, all in sight.
 * @template {string | number | boolean} T
 * @param {string} label
 * @param {[T, string][]} options Each value and its label.
 * @param {Binding<T>} binding
 */
export function choices(label, options, binding) {
  const name = freshId();
  const chips = options.map(([value, words]) => {
    const onchange = () => binding.set(value);
    const radio = el("input", { type: "radio", name, value: String(value), onchange });
    binding.watch((chosen) => (radio.checked = chosen === value));
    return el("label", { class: "chip" }, radio, el("span", {}, words));
  });
  return group(label, div("chips", chips));
}

/**
 * @param {string} label
 * @param {Binding<boolean>} binding
 */
export function toggle(label, binding) {
  const box = el("input", { type: "checkbox", onchange: () => binding.set(box.checked) });
  binding.watch((checked) => (box.checked = checked));
  return el("label", { class: "toggle" }, box, label);
}

/**
 * A whole number between a minus and a plus. It may be typed with its digits in groups.
 * @param {string} label
 * @param {{ min: number, max: number }} range
 * @param {Binding<number>} binding
 */
export function counter(label, { min, max }, binding) {
  let value = min;
  /** @param {number} wanted */
  const change = (wanted) => {
    const allowed = Number.isNaN(wanted) ? value : Math.min(max, Math.max(min, wanted));
    input.value = String(allowed);
    return allowed === value || binding.set(allowed);
  };
  const onchange = () => change(parseInt(input.value.replace(/[\s,.'’](?=\d{3})/g, "")));
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    return by && (event.preventDefault(), change(value + by));
  };
  const spin = { role: "spinbutton", "aria-valuemin": min, "aria-valuemax": max };
  const input = el("input", { ...spin, id: freshId(), inputmode: "numeric", onchange, onkeydown });
  const less = iconButton(t("page-less", { label }), "minus", () => change(value - 1));
  const more = iconButton(t("page-more", { label }), "plus", () => change(value + 1));
  binding.watch((now) => {
    if (now !== value || !input.value) input.value = String((value = now));
    set(input, { "aria-valuenow": value });
    enable(less, value > min);
    enable(more, value < max);
  });
  const parts = div("counter", less, input, more);
  return div("field", el("label", { for: input.id }, label), parts);
}
