// The editor's grid: cells to type in, and numbered handles that swap rows or columns.

import { board, cellName } from "../../core/board.js";
import { textInput } from "../../core/controls.js";
import { el, stillness } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { withSums } from "./sums.js";

/**
 * @typedef {{ handle: HTMLElement, rows: boolean, index: number }} Handle
 * @typedef {object} Listeners
 * @property {(texts: string[]) => unknown} onType
 * @property {(texts: string[]) => unknown} onSwap
 * @property {(grid: string) => unknown} onPaste
 * @property {(at: number) => unknown} onVisit
 * @property {(prompt: string) => unknown} onPrompt Empty once no swap is under way.
 */

/**
 * @param {number} order
 * @param {Listeners} listeners
 */
export function sheet(order, { onType, onSwap, onPaste, onVisit, onPrompt }) {
  const grid = board(order, t("page-editor-board"), (r, c) =>
    textInput("", () => onType(texts()), {
      "aria-label": cellName(r, c),
      onfocus: () => onVisit(r * order + c),
      onpaste: paste,
    }),
  );
  const inputs = grid.cells.flat();
  // A semicolon parts the cells in a link and in a request.
  /** @type {() => string[]} */
  const texts = () => inputs.map((input) => input.value.replaceAll(";", " "));

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[\n\t;]/.test(text) && text.split(/[ ,]+/).length < 4) return;
    event.preventDefault();
    onPaste(text);
  }

  /** @type {Handle | null} */
  let first = null;

  /** @param {Handle} second */
  function press(second) {
    const [earlier, { rows, index }] = [first, second];
    if (earlier) earlier.handle.ariaPressed = "false";
    first = earlier?.rows === rows ? null : second;
    if (first) first.handle.ariaPressed = "true";
    const values = { index: index + 1 };
    const prompt = rows ? t("page-editor-swap-row", values) : t("page-editor-swap-column", values);
    onPrompt(first ? prompt : "");
    if (first || !earlier || earlier.index === index) return;

    const other = (/** @type {number} */ i) =>
      i === index ? earlier.index : i === earlier.index ? index : i;
    const source = (/** @type {number} */ at) => {
      const [r, c] = [Math.floor(at / order), at % order];
      return rows ? other(r) * order + c : r * order + other(c);
    };
    onSwap(texts().map((_, at, before) => before[source(at)]));
    inputs.forEach((input, at) => slide(input, inputs[source(at)]));
  }

  /** @param {boolean} rows */
  function handles(rows) {
    const all = Array.from({ length: order }, (_, index) => {
      const values = { index: index + 1 };
      const label = rows ? t("page-editor-row", values) : t("page-editor-column", values);
      const attributes = { type: "button", "aria-label": label, "aria-pressed": "false" };
      const handle = el("button", { ...attributes, title: label }, el("span", {}, `${index + 1}`));
      handle.addEventListener("click", () => press({ handle, rows, index }));
      return handle;
    });
    return el("div", { class: `editor-handles editor-${rows ? "rows" : "columns"}` }, all);
  }

  const sums = withSums(order, grid.element, [handles(false), handles(true)]);
  return { order, inputs, element: sums.element, showSums: sums.show };
}

/**
 * Shows a cell coming from the place of another.
 * @param {HTMLElement} cell
 * @param {HTMLElement} from
 */
function slide(cell, from) {
  if (cell === from || stillness()) return;
  const start = `${from.offsetLeft - cell.offsetLeft}px ${from.offsetTop - cell.offsetTop}px`;
  cell.animate({ translate: [start, "0 0"] }, { duration: 450, easing: "ease-in-out" });
}
