// A square of cells to type in or to press, with the arrow keys between them.

import { el } from "./dom.js";
import { t } from "./words.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The name of a cell. Rows and columns count from 0.
 * @param {number} row
 * @param {number} column
 */
export const cellName = (row, column) => t("page-cell", { row: row + 1, column: column + 1 });

/**
 * A cell may take the classes `given` and `back-<tone>`.
 * @template {HTMLElement} Cell
 * @param {number} order
 * @param {string} label
 * @param {(row: number, column: number) => Cell} make An `input`, a `button` or a `div`.
 * @returns {{ element: HTMLElement, cells: Cell[][] }}
 */
export function board(order, label, make) {
  const indices = [...Array(order).keys()];
  const cells = indices.map((row) => indices.map((column) => make(row, column)));
  const element = el("div", { class: "board", role: "group", "aria-label": label }, cells.flat());
  element.style.setProperty("--order", String(order));
  element.addEventListener("keydown", (event) => {
    const at = cells.flat().findIndex((cell) => cell === event.target);
    const step = ARROWS[event.key];
    if (at < 0 || !step || movesCaret(event.target, step[1])) return;
    const next = cells[Math.floor(at / order) + step[0]]?.[(at % order) + step[1]];
    event.preventDefault();
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  });
  return { element, cells };
}

/**
 * Inside a field, Left and Right first cross its text.
 * @param {EventTarget | null} target
 * @param {number} sideways
 */
function movesCaret(target, sideways) {
  if (!(target instanceof HTMLInputElement) || sideways === 0) return false;
  return sideways < 0 ? target.selectionStart !== 0 : target.selectionEnd !== target.value.length;
}
