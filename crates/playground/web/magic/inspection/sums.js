// A board with each line's total at its end.

import { el, fill } from "../../core/dom.js";
import { t } from "../../core/words.js";

/** @typedef {{ text: string, state: string, label: string }} Total */

/**
 * @param {number} order
 * @param {HTMLElement} board
 * @param {HTMLElement[]} margins What stands to the left of the board and above it.
 */
export function withSums(order, board, margins = []) {
  const total = () => el("span", { class: "sum", role: "img" });
  const [rows, columns] = [0, 1].map(() => Array.from({ length: order }, total));
  const [diagonal, antidiagonal] = [total(), total()];
  const totals = el(
    "div",
    { class: "sums-totals", role: "group", "aria-label": t("page-sums-totals") },
    el("div", { class: "sums-rows" }, rows),
    el("div", { class: "sums-columns" }, columns),
    el("div", { class: "sums-diagonal" }, diagonal),
    el("div", { class: "sums-antidiagonal" }, antidiagonal),
  );
  const element = el("div", { class: "sums" }, margins, board, totals);
  element.style.setProperty("--order", String(order));
  return {
    element,
    /** @param {Total[]} lines The rows, the columns, then the two diagonals. */
    show(lines) {
      const longest = Math.max(...lines.map(({ text }) => text.length));
      element.style.setProperty("--longest", String(longest));
      [...rows, ...columns, diagonal, antidiagonal].forEach((sum, index) => {
        const { text, state, label } = lines[index];
        fill(sum, el("span", {}, text)).dataset.state = state;
        sum.ariaLabel = sum.title = label;
      });
    },
  };
}
