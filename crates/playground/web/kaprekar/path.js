// An orbit as a line of beads that closes on its cycle.

import { el } from "../core/dom.js";
import { t } from "../core/words.js";

/**
 * @typedef {object} Step
 * @property {string} number
 * @property {string[]} digits
 * @property {number[]} origins For each digit of the larger number, its place in `digits`.
 * @property {string[]} difference
 * @property {string} sorting
 * @property {string} subtracting
 * @property {string | null} nines
 * @typedef {object} Orbit
 * @property {Step[]} steps Along the tail, then once round the cycle.
 * @property {number} depth
 * @property {boolean} closes Whether `steps` is whole.
 * @property {string} conclusion
 * @property {string} remarks
 */

/**
 * @param {Orbit} orbit
 * @param {number} reached The subtractions done.
 */
export function path({ steps, depth, closes }, reached) {
  const closed = closes && reached === steps.length;
  const beads = steps.slice(0, reached + 1).map(({ number }, index) => {
    const current = index === (closed ? depth : reached);
    return el("li", { "aria-current": current && "step" }, el("span", {}, number));
  });
  if (closed) {
    const cycle = el(
      "ol",
      { class: "kaprekar-cycle", "aria-label": t("page-kaprekar-cycle") },
      beads.splice(depth),
    );
    beads.push(el("li", {}, cycle));
  }
  return el("ol", { class: "kaprekar-path", "aria-label": t("page-kaprekar-path") }, beads);
}
