// A tile that follows the pointer.

import { el, fill } from "../../core/dom.js";
import { gestures } from "../../core/gestures.js";

/** A tile follows a press that has moved this many pixels. */
const SLACK = 6;

/**
 * @param {HTMLElement} source It is dragged only while it has the class `tile`.
 * @param {() => unknown} tap
 * @param {(target: Element | null) => unknown} onDrop
 */
export function draggable(source, tap, onDrop) {
  const ghost = el("div", { class: "tile tile-ghost", "aria-hidden": "true" });
  /** @type {(press: MouseEvent, now: MouseEvent) => void} */
  function drag(press, { clientX, clientY }) {
    if (!source.classList.contains("tile")) return;
    const { x, y, width } = source.getBoundingClientRect();
    const translate = `${x + clientX - press.clientX}px ${y + clientY - press.clientY}px`;
    const { fontSize } = getComputedStyle(source);
    Object.assign(ghost.style, { translate, fontSize, width: `${width}px` });
    document.body.append(fill(ghost, source.textContent));
    source.classList.add("tile-lifted");
  }
  /** @type {(press: MouseEvent, end: MouseEvent | null) => void} */
  function drop(_, end) {
    const target = end && document.elementFromPoint(end.clientX, end.clientY);
    if (target === source) tap();
    else if (end && ghost.isConnected) onDrop(target);
    ghost.remove();
    source.classList.remove("tile-lifted");
  }
  return gestures(source, { tap, drag, drop }, SLACK);
}
