// Buttons and fields: labelled, 44 pixels high, and usable from the keyboard.

import { el, fill, freshId } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {{ icon?: import("./icons.js").IconName, primary?: boolean, iconOnly?: boolean }} look
 */
export function button(label, action, look = {}) {
  const element = el(
    "button",
    {
      type: "button",
      class: `button${look.primary ? " primary" : ""}${look.iconOnly ? " round" : ""}`,
      "aria-label": look.iconOnly && label,
      title: look.iconOnly && label,
      onclick: () => element.getAttribute("aria-disabled") === "true" || action(),
    },
    look.icon && icon(look.icon),
    !look.iconOnly && label,
  );
  return element;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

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
  return el("div", { class: "field" }, el("label", { for: control.id }, label), control, note);
}

/**
 * One line of text, or several given `rows`. Put it in a `field`.
 * @param {string} value
 * @param {(value: string) => unknown} onInput
 * @param {Record<string, unknown>} attributes
 */
export function textInput(value, onInput, attributes = {}) {
  const input = el("rows" in attributes ? "textarea" : "input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: () => onInput(input.value),
    ...attributes,
  });
  input.value = value;
  return input;
}

/**
 * A drop-down list. Put it in a `field`.
 * @template {string} T
 * @param {[T, string][]} options Each value and its label.
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 */
export function select(options, value, onChange) {
  const list = el(
    "select",
    { onchange: () => onChange(/** @type {T} */ (list.value)) },
    options.map(([key, label]) => el("option", { value: key, selected: key === value }, label)),
  );
  return list;
}

/**
 * A few choices, all in sight.
 * @template {string | number} T
 * @param {string} label
 * @param {[T, string][]} options Each value and its label.
 * @param {T} value
 * @param {(value: T) => unknown} onChange
 */
export function choices(label, options, value, onChange) {
  const name = freshId();
  const chips = options.map(([key, text]) => {
    const radio = { type: "radio", name, value: key, checked: key === value };
    const input = el("input", { ...radio, onchange: () => onChange(key) });
    return el("label", { class: "chip" }, input, el("span", {}, text));
  });
  const legend = el("legend", {}, label);
  return el("fieldset", { class: "field" }, legend, el("div", { class: "chips" }, chips));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
  const box = el("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return el("label", { class: "toggle" }, box, label);
}

/**
 * A whole number between a minus and a plus.
 * @param {string} label
 * @param {{ value: number, min: number, max: number }} range
 * @param {(value: number) => unknown} onChange
 */
export function counter(label, { value, min, max }, onChange) {
  /** @param {number} wanted */
  const change = (wanted) => {
    const before = value;
    if (!Number.isNaN(wanted)) value = Math.min(max, Math.max(min, Math.round(wanted)));
    input.valueAsNumber = value;
    enable(less, value > min);
    enable(more, value < max);
    return value === before || onChange(value);
  };
  const onchange = () => change(input.valueAsNumber);
  const input = el("input", { type: "number", id: freshId(), min, max, onchange });
  /** @type {(name: string, by: number) => HTMLElement} */
  const nudge = (name, by) =>
    button(name, () => change(value + by), { icon: by < 0 ? "minus" : "plus", iconOnly: true });
  const less = nudge(t("page-less", { label }), -1);
  const more = nudge(t("page-more", { label }), 1);
  change(value);
  const parts = el("div", { class: "counter" }, less, input, more);
  return el("div", { class: "field" }, el("label", { for: input.id }, label), parts);
}

/** The sentence under a stage. A screen reader says it whenever it changes. */
export function caption() {
  const element = el("div", { class: "caption", role: "status" });
  return {
    element,
    /**
     * @param {Child} content
     * @param {"plain" | "good" | "bad" | "accent"} tone
     */
    say(content, tone = "plain") {
      fill(element, content && el("div", { class: `note note-${tone}` }, content));
    },
  };
}

/** @param {Child[]} controls Side by side, wrapping. */
export const row = (...controls) => el("div", { class: "row" }, controls);

/**
 * The usual layout: what is watched, and beside it (below, on a phone) what steers it.
 * @param {Child[]} stage
 * @param {Child[]} panel
 */
export function workbench(stage, panel) {
  const parts = [el("div", { class: "stage" }, stage), el("div", { class: "panel" }, panel)];
  return el("div", { class: "workbench" }, parts);
}
