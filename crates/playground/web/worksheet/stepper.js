// Going from one sheet to another, and from one exercise of a sheet to the next.

import { button, enable } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { field } from "../core/fields.js";
import { t } from "../core/words.js";
import { copiesOf, parsed } from "./recipe.js";
import { label } from "./settings.js";

/** @type {(copy: number) => string} The versions of a test: A to Z, then AA. */
const letters = (copy) =>
  copy > 0
    ? letters(Math.floor((copy - 1) / 26)) + String.fromCharCode(65 + ((copy - 1) % 26))
    : "";

/**
 * What is printed at the head of each of a recipe's sheets.
 * @param {string} json
 */
export function copyNames(json) {
  const recipe = parsed(json);
  return Array.from({ length: copiesOf(recipe) }, (_, at) =>
    (recipe.test ? letters : String)(at + 1),
  );
}

/**
 * Picks one of the different sheets, if there are several.
 * @template {{ recipe: string, copy: number } & import("../core/link.js").State} S
 * @param {import("../core/session.js").Session<S>} page
 * @param {Partial<S>} reset
 */
export function copyPicker(page, reset = {}) {
  const list = el("select", {
    onchange: () => page.change({ ...reset, copy: list.selectedIndex + 1 }),
  });
  const element = field(label("copy"), list);
  let known = "";
  page.watch(({ recipe, copy }) => {
    const names = copyNames(recipe);
    if (known !== (known = names.join()))
      fill(
        list,
        names.map((name) => el("option", {}, name)),
      );
    list.selectedIndex = Math.min(copy, names.length) - 1;
    element.hidden = names.length < 2;
  });
  return element;
}

/** @param {(exercise: number) => unknown} go */
export function stepper(go) {
  let current = 1;
  /** @type {(icon: "previous" | "next", by: number) => HTMLElement} */
  const arrow = (icon, by) => button(label(icon), () => go(current + by), { icon, iconOnly: true });
  const [previous, next, title] = [
    arrow("previous", -1),
    arrow("next", 1),
    el("h2", {}, label("exercise")),
  ];
  return {
    element: el("div", { class: "worksheet-stepper" }, previous, title, next),
    /** @type {(number: number, count: number) => void} */
    show(number, count) {
      current = number;
      title.textContent = t("page-worksheet-exercise-of", { number, count });
      enable(previous, number > 1);
      enable(next, number < count);
    },
  };
}
