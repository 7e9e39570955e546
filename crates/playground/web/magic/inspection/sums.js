// A board with each line's total at its end.

import { div, el, fill, styled } from "../../core/dom.js";
import { t } from "../../core/words.js";

/**
 * @param {HTMLElement} board
 * @param {HTMLElement[]} margins What stands to the left of the board and above it.
 */
export function withSums(board, margins = []) {
  const names = ["rows", "columns", "diagonal", "antidiagonal"];
  const sides = names.map((name) => div(`sums-${name} result`));
  const label = t("page-sums-totals");
  const totals = el("div", { class: "sums-totals", role: "group", "aria-label": label }, sides);
  const element = div("sums", margins, board, totals);
  return {
    element,
    /** @param {number} order */
    resize: (order) => styled(element, { order }),
    /** @param {import("./views.js").LineTotalView[]} lines The rows, the columns, then the diagonals. */
    show(lines) {
      const order = (lines.length - 2) / 2;
      styled(element, { longest: Math.max(...lines.map(({ text }) => text.length)) });
      const sums = lines.map(({ text, state, label }) => {
        const look = { class: "sum", role: "img", "data-state": state };
        return el("span", { ...look, "aria-label": label, title: label }, el("span", {}, text));
      });
      sides.forEach((side, index) => fill(side, sums.splice(0, index < 2 ? order : 1)));
    },
  };
}
