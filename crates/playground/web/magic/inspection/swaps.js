// Numbered handles beside the editor's grid, which swap two rows or two columns.

import { div, el, keep, set, stillness } from "../../core/dom.js";
import { t } from "../../core/words.js";

/**
 * @param {(source: (at: number) => number) => unknown} onSwap Given where each cell comes from.
 * @param {(prompt: string) => unknown} onPrompt
 */
export function swapHandles(onSwap, onPrompt) {
  /** @type {{ handle: HTMLElement, kind: string, index: number } | null} */
  let first = null;
  const kinds = ["column", "row"];
  const elements = kinds.map((kind) => div(`editor-handles editor-${kind}s`));

  function drop() {
    first?.handle.setAttribute("aria-pressed", "false");
    first = null;
    onPrompt("");
  }

  /** @type {(order: number, kind: string, index: number) => HTMLElement} */
  function handle(order, kind, index) {
    const onclick = () => {
      const earlier = first?.kind === kind ? first.index : null;
      drop();
      if (earlier === null) {
        first = { handle: set(element, { "aria-pressed": "true" }), kind, index };
        return onPrompt(t(`page-editor-swap-${kind}`, { index: index + 1 }));
      }
      const other = (/** @type {number} */ i) =>
        i === index ? earlier : i === earlier ? index : i;
      onSwap((at) => {
        const [r, c] = [Math.floor(at / order), at % order];
        return kind === "row" ? other(r) * order + c : r * order + other(c);
      });
    };
    const title = t(`page-editor-${kind}`, { index: index + 1 });
    const attributes = { type: "button", title, "aria-label": title, "aria-pressed": "false" };
    const element = el("button", { ...attributes, onclick }, el("span", {}, `${index + 1}`));
    return element;
  }

  return {
    elements,
    /** @param {number} order */
    show(order) {
      drop();
      kinds.forEach((kind, side) => keep(elements[side], order, (at) => handle(order, kind, at)));
    },
  };
}

/**
 * Shows a cell coming from the place of another.
 * @param {HTMLElement} cell
 * @param {HTMLElement} from
 */
export function slide(cell, from) {
  if (cell === from || stillness()) return;
  const start = `${from.offsetLeft - cell.offsetLeft}px ${from.offsetTop - cell.offsetTop}px`;
  cell.animate({ translate: [start, "0 0"] }, { duration: 450, easing: "ease-in-out" });
}
