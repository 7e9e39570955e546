// The column subtraction, with digits that slide into order.

import { el, fill, stillness, styled } from "../core/dom.js";

/** A subtraction shows its number, then the two sorted numbers, then their difference. */
export const PHASES = 3;

export function slate() {
  const element = el("div", { class: "kaprekar-slate", "aria-hidden": "true" });
  /** @type {import("./views.js").SubtractionView | null} */
  let shown = null;

  /** @type {(sign: string, kind: string, from: number, to: number) => HTMLElement} */
  const tile = (sign, kind, from, to) =>
    styled(el("span", { class: `kaprekar-tile kaprekar-${kind}` }, sign), { from, to });

  /** @param {import("./views.js").SubtractionView} step */
  function lay({ digits, origins, difference }) {
    const last = digits.length - 1;
    const signs = Math.max(...[...digits, ...difference].map((sign) => sign.length));
    fill(
      styled(element, { width: digits.length, signs }),
      el("span", { class: "kaprekar-minus" }, "−"),
      el("span", { class: "kaprekar-rule" }),
      origins.map((origin, place) => tile(digits[origin], "smaller", origin, last - place)),
      origins.map((origin, place) => tile(digits[origin], "larger", origin, place)),
      difference.map((sign, place) => tile(sign, "difference", place, place)),
    );
  }

  return {
    element,
    /**
     * @param {import("./views.js").SubtractionView} step
     * @param {number} phase
     * @param {number} milliseconds
     */
    show(step, phase, milliseconds) {
      styled(element, { time: `${stillness() ? 0 : Math.min(700, milliseconds * 0.6)}ms` });
      const follows = shown !== null && element.dataset.phase === "2" && phase === 0;
      if (step !== shown) {
        // The last difference is the new number: it rises from the bottom line.
        element.dataset.phase = follows ? "rising" : String(phase);
        lay(step);
        element.getBoundingClientRect();
      }
      element.dataset.phase = String(phase);
      shown = step;
    },
  };
}
