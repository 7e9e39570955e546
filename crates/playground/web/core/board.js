// A square of cells to type in or to press, with the arrow keys between them.

import { el, keep, styled } from "./dom.js";
import { t } from "./words.js";

/** @type {Record<string, [number, number]>} How far each key goes, down and to the right. */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** @type {(at: number, order: number) => string} Cells count from 0, in reading order. */
export const cellName = (at, order) =>
  t("page-cell", { row: Math.floor(at / order) + 1, column: (at % order) + 1 });

/**
 * @template {HTMLElement} Cell
 * @param {string} label
 * @param {(at: number) => Cell} make An `input` or a `button`.
 */
export function board(label, make) {
  /** @type {Cell[]} */
  let cells = [];
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const [at, order] = [cells.findIndex((cell) => cell === event.target), cells.length ** 0.5];
    const [down, right] = ARROWS[event.key] ?? [];
    if (at < 0 || down === undefined || movesCaret(event.target, right)) return;
    event.preventDefault();
    const column = (at % order) + right;
    if (column >= 0 && column < order) enter(cells[at + down * order + right]);
  };
  const element = el("div", { class: "board", role: "group", "aria-label": label, onkeydown });
  return {
    element,
    /** @param {number} order The cells are made anew when it changes. */
    cells(order) {
      const focused = element.contains(document.activeElement);
      cells = keep(styled(element, { order }), order * order, make);
      if (focused && !element.contains(document.activeElement)) cells[0].focus();
      return cells;
    },
  };
}

/** @param {HTMLElement | undefined} cell */
export function enter(cell) {
  cell?.focus();
  if (cell instanceof HTMLInputElement) cell.select();
}

/**
 * Inside a field, Left and Right first cross its text.
 * @param {EventTarget | null} target
 * @param {number} sideways
 */
function movesCaret(target, sideways) {
  if (!(target instanceof HTMLInputElement) || target.readOnly || sideways === 0) return false;
  return sideways < 0 ? target.selectionStart !== 0 : target.selectionEnd !== target.value.length;
}
