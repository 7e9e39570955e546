// Buttons, captions and the layout of a page. Each control is 44 pixels high.

import { el, fill, markup } from "./dom.js";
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
  const element = el(
    "button",
    {
      type: "button",
      class: ["button", ...classes].filter(Boolean).join(" "),
      "aria-label": look.iconOnly && label,
      title: (look.iconOnly || look.short) && label,
      onclick: () => element.getAttribute("aria-disabled") === "true" || action(),
    },
    look.icon && icon(look.icon),
    !look.iconOnly && el("span", {}, label),
  );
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
      const note = content ? el("div", { class: `note note-${tone}` }, content) : null;
      if (!note?.isEqualNode(element.firstChild)) fill(element, note);
    },
  };
}

/** @param {string} html A document from the engine. */
export const prose = (html) => el("div", { class: "prose" }, markup(html));

/** @param {(Child | Child[])[]} controls Side by side, wrapping. */
export const row = (...controls) => el("div", { class: "row" }, ...controls);

/** @param {(Child | Child[])[]} controls A row on a stage that is no result, and so always stays. */
export const entryRow = (...controls) => el("div", { class: "row entry" }, ...controls);

/** @type {(title: string, ...content: Child[]) => HTMLDetailsElement} Folded until it is opened. */
export const folded = (title, ...content) =>
  el("details", {}, el("summary", {}, title), el("div", { class: "panel" }, content));

/**
 * The foot of a stage, which stays in view: what has just happened, and what to do next.
 * @param {HTMLElement | null} words
 * @param {(Child | Child[])[]} actions
 */
export const dock = (words, ...actions) =>
  el("div", { class: "dock entry" }, words, el("div", { class: "row actions" }, ...actions));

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
  const parts = [el("div", { class: "stage" }, stage), el("div", { class: "panel" }, panel)];
  const sided = parts[1].querySelector(".projected") ? "sided" : "";
  return el("div", { class: `workbench ${sided} ${kind}` }, parts);
}
