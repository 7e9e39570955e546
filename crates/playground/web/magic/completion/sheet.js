// The grid: givens, the pupil's entries and what hints have written, each with its own look.

import { board, cellName } from "../../core/board.js";
import { textInput } from "../../core/controls.js";
import { el, fill, markup } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { revealed } from "./work.js";

/**
 * With a view, typing fills the entries; without one, the givens.
 * @param {import("./work.js").Work} work Edited in place.
 * @param {import("./work.js").View | null} start
 * @param {() => void} onEdit
 */
export function sheet(work, start, onEdit) {
  const { order } = work;
  const typed = () => (start ? work.entries : work.givens);
  /** @param {number} index */
  const name = (index) => cellName(Math.floor(index / order), index % order);
  const grid = board(order, t("page-homework-grid"), (row, column) => {
    const index = row * order + column;
    if (start && !start.open[index]) return el("div", { class: "given", tabindex: -1 });
    const write = (/** @type {string} */ text) => ((typed()[index] = text), onEdit());
    return textInput("", write, { placeholder: start?.givens[index]?.text });
  });
  const cells = /** @type {HTMLElement[]} */ (grid.cells.flat());

  return {
    element: grid.element,
    /** @param {number} index */
    focus: (index) => cells[index].focus(),
    /**
     * @param {import("./work.js").View | null} view
     * @param {number[]} faulty The cells to mark as wrong.
     */
    paint(view, faulty) {
      const written = view ? revealed(view, work.shown) : new Map();
      const step = faulty.length === 0 ? view?.steps[work.shown - 1] : undefined;
      let longest = 1;
      cells.forEach((cell, index) => {
        const hint = written.get(index);
        if (cell instanceof HTMLInputElement) {
          const text = hint?.text ?? typed()[index];
          if (cell.value !== text) cell.value = text;
          cell.readOnly = Boolean(hint);
          const origin = hint ? ` (${t("page-homework-hinted")})` : "";
          cell.setAttribute("aria-label", name(index) + origin);
          cell.setAttribute("aria-invalid", String(faulty.includes(index)));
          cell.classList.toggle("given", !view && text.trim() !== "");
          cell.classList.toggle("homework-hinted", Boolean(hint));
          longest = Math.max(longest, text.length);
        } else {
          const given = hint ?? view?.givens[index];
          const label = `${name(index)} (${t("page-homework-given")}) `;
          const value = el("span", {}, markup(given?.html ?? ""));
          fill(cell, el("span", { class: "unseen" }, label), value);
          longest = Math.max(longest, given?.text.length ?? 0);
        }
        cell.classList.toggle("back-accent", step?.lit.includes(index) ?? false);
        cell.classList.toggle("back-bad", faulty.includes(index));
        const found = step?.writes.some((write) => write.cell === index) ?? false;
        cell.classList.toggle("homework-found", found);
      });
      grid.element.style.setProperty("--longest", String(longest));
    },
  };
}
