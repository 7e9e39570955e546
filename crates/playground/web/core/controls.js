// Buttons, captions and the layout of a page. Each control is 44 pixels high.

import { div, el, fill, markup } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {{ icon?: import("./icons.js").IconName, primary?: boolean, iconOnly?: boolean, short?: boolean }} look
 *   A short button is its icon alone on a narrow screen.
 */
export function button(label, action, look = {}) {
  const classes = [look.primary && "primary", look.iconOnly && "round", look.short && "short"];
  const attributes = {
    type: "button",
    class: ["button", ...classes].filter(Boolean).join(" "),
    "aria-label": look.iconOnly && label,
    title: (look.iconOnly || look.short) && label,
    onclick: () => element.getAttribute("aria-disabled") === "true" || action(),
  };
  const words = !look.iconOnly && el("span", {}, label);
  /** @type {HTMLButtonElement} */
  const element = el("button", attributes, look.icon && icon(look.icon), words);
  return element;
}

/** @type {(label: string, icon: import("./icons.js").IconName, action: () => unknown) => HTMLElement} */
export const iconButton = (label, icon, action) => button(label, action, { icon, iconOnly: true });

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {Element} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/** The sentence under a stage. A screen reader says it whenever it changes. */
export function caption() {
  const element = el("div", { class: "caption result", role: "status" });
  return {
    element,
    /**
     * @param {Child} content
     * @param {"plain" | "good" | "bad" | "accent"} tone
     */
    say(content, tone = "plain") {
      const note = content ? div(`note note-${tone}`, content) : null;
      if (!note?.isEqualNode(element.firstChild)) fill(element, note);
    },
  };
}

/** @type {(words?: Child, classes?: string) => HTMLElement} A remark in small print. */
export const aside = (words, classes = "") => el("p", { class: `aside ${classes}` }, words);

/** @param {string} html A document from the engine. */
export const prose = (html) => div("prose", markup(html));

/** @param {(Child | Child[])[]} controls Side by side, wrapping. */
export const row = (...controls) => div("row", ...controls);

/** @param {(Child | Child[])[]} controls A row on a stage that is no result, and so always stays. */
export const entryRow = (...controls) => div("row entry", ...controls);

/** @type {(title: string, ...content: Child[]) => HTMLDetailsElement} Folded until it is opened. */
export const folded = (title, ...content) =>
  el("details", {}, el("summary", {}, title), div("panel", content));

/**
 * The foot of a stage, which stays in view: what has just happened, and what to do next.
 * @param {HTMLElement | null} words
 * @param {(Child | Child[])[]} actions
 */
export const dock = (words, ...actions) =>
  div("dock entry", words, div("actions centred", ...actions));

/**
 * The usual layout: what is watched, and beside it (below, on a phone) what steers it.
 *
 * All on the stage is a result, hidden while the state has none, but what has the class `entry`.
 * Elsewhere, a result has the class `result`. A projector folds away all of the panel but what has
 * the class `projected`.
 * @param {Child[]} stage
 * @param {Child[]} panel
 */
export function workbench(stage, panel, kind = "") {
  const parts = [div("stage", stage), div("panel", panel)];
  const sided = parts[1].querySelector(".projected") ? "sided" : "";
  return div(`workbench ${sided} ${kind}`, parts);
}
