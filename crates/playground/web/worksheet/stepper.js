// Going from one exercise of a sheet to the next.

import { button, enable } from "../core/old-controls.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";

/** @param {(exercise: number) => unknown} go */
export function stepper(go) {
  let current = 1;
  /** @type {(icon: "previous" | "next", by: number) => HTMLElement} */
  const arrow = (icon, by) =>
    button(t(`page-worksheet-${icon}`), () => go(current + by), { icon, iconOnly: true });
  const [previous, next, title] = [arrow("previous", -1), arrow("next", 1), el("h2")];
  return {
    element: el("div", { class: "worksheet-stepper" }, previous, title, next),
    /**
     * @param {number} number
     * @param {number} count
     */
    show(number, count) {
      current = number;
      title.textContent = t("page-worksheet-exercise-of", { number, count });
      enable(previous, number > 1);
      enable(next, number < count);
    },
  };
}
