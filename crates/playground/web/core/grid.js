// The grid editor: a board of cells to type or paste in. A link holds them apart by semicolons.

import { board, cellName, enter } from "./board.js";
import { set, styled } from "./dom.js";
import { textInput } from "./fields.js";
import { BrokenLink } from "./link.js";

/**
 * @param {number} order
 * @param {string} joined Cells that it leaves out are empty.
 */
export function cellsOf(order, joined) {
  const typed = joined.split(";");
  if (typed.length > order * order) throw new BrokenLink(joined);
  return Array.from({ length: order * order }, (_, at) => typed[at] ?? "");
}

/** @param {string[]} cells */
export const joined = (cells) => cells.map((cell) => cell.replaceAll(";", " ")).join(";");

/**
 * Cells keep their places, as far as there is room.
 * @param {string[]} cells
 * @param {number} order
 */
export function resized(cells, order) {
  const before = Math.sqrt(cells.length);
  return cellsOf(order, "").map(
    (_, at) => (at % order < before && cells[Math.floor(at / order) * before + (at % order)]) || "",
  );
}

/**
 * Ties a counter to the order of a grid. Each change in a row starts from the state before the
 * first, so that one less and then one more loses nothing.
 * @template {import("./link.js").State} S
 * @param {import("./session.js").Session<S>} page
 * @param {(state: S) => number} orderOf
 * @param {(state: S, order: number) => Partial<S>} resize
 */
export function orderBinding(page, orderOf, resize) {
  let [origin, last] = [page.state, page.state];
  return page.derive(orderOf, (order) => {
    if (page.state !== last) origin = page.state;
    page.change(order === orderOf(origin) ? origin : { ...origin, ...resize(origin, order) });
    last = page.state;
  });
}

/**
 * @typedef {object} Cell
 * @property {string} text
 * @property {boolean} [locked]
 * @property {string} [origin] Where its text comes from, for a screen reader.
 * @property {string} [placeholder]
 * @property {string} [keypad]
 * @property {string} [look] Its classes.
 */

/**
 * @param {string} label
 * @param {object} listeners
 * @param {(at: number, text: string, merge?: boolean) => unknown} listeners.onType
 * @param {(grid: string) => unknown} listeners.onPaste Given a paste of several cells.
 * @param {(at: number) => unknown} [listeners.onVisit]
 */
export function gridEditor(label, { onType, onPaste, onVisit }) {
  /** @type {((text: string) => unknown)[]} */
  const writers = [];
  /** @type {(HTMLInputElement | HTMLTextAreaElement)[]} */
  let inputs = [];

  /** @param {ClipboardEvent} event */
  const onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!/[\n\t;[]/.test(text.trim()) && text.split(/[ ,]+/).length < 9) return;
    event.preventDefault();
    onPaste(text);
  };
  const grid = board(label, (at) => {
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) =>
      key === "Enter" &&
      enter([...inputs.slice(at + 1), ...inputs].find((input) => !input.readOnly));
    return textInput(
      { watch: (show) => (writers[at] = show), set: (text, merge) => onType(at, text, merge) },
      { enterkeyhint: "next", onkeydown, onpaste, onfocus: () => onVisit?.(at) },
    );
  });

  return {
    element: grid.element,
    inputs: () => inputs,
    /** @param {Cell[]} cells */
    show(cells) {
      const order = Math.sqrt(cells.length);
      inputs = grid.cells(order);
      cells.forEach(({ text, locked, origin, placeholder, keypad, look }, at) => {
        writers[at](text);
        const name = cellName(at, order) + (origin ? ` (${origin})` : "");
        const state = { readonly: locked, inputmode: keypad, class: look, "aria-invalid": null };
        set(inputs[at], { "aria-label": name, placeholder, ...state });
        styled(inputs[at], { length: text.length || 1 });
      });
    },
    /** @type {(cells: number[], look: string) => void} Gives them a class that the others lose. */
    paint(cells, look) {
      inputs.forEach((input, at) => input.classList.toggle(look, cells.includes(at)));
    },
    /** @param {number[]} cells */
    blame(cells) {
      inputs.forEach((input, at) => set(input, { "aria-invalid": String(cells.includes(at)) }));
    },
  };
}
