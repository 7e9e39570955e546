// An orbit as a line of beads that closes on its cycle.

import { el } from "../core/dom.js";
import { t } from "../core/words.js";

/**
 * @param {import("./views.js").StepsView} orbit
 * @param {number} reached The subtractions done.
 */
export function path({ steps, depth, closes }, reached) {
  const closed = closes && reached === steps.length;
  const beads = steps.slice(0, reached + 1).map(({ number }, index) => {
    const current = index === (closed ? depth : reached);
    return el("li", { "aria-current": current && "step" }, el("span", {}, number));
  });
  if (closed) {
    const cycle = { class: "kaprekar-cycle", "aria-label": t("page-kaprekar-cycle") };
    beads.push(el("li", {}, el("ol", cycle, beads.splice(depth))));
  }
  return el("ol", { class: "kaprekar-path", "aria-label": t("page-kaprekar-path") }, beads);
}
