// Dragging a tile with a mouse, a pen or a finger. A short press stays a click.

import { el } from "../../core/dom.js";

/** How far a press moves before it is a drag, in pixels. */
const SLACK = 6;

/**
 * @param {HTMLElement} source It is dragged only while it has the class `tile`.
 * @param {(target: Element | null) => void} onDrop
 */
export function draggable(source, onDrop) {
  let dragged = false;
  // The click that ends a drag is not a choice.
  const swallow = (/** @type {Event} */ click) => dragged && click.stopImmediatePropagation();
  source.addEventListener("click", swallow, { capture: true });

  source.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || !source.classList.contains("tile")) return;
    const box = source.getBoundingClientRect();
    const ghost = el(
      "div",
      { class: "tile tile-ghost", "aria-hidden": "true" },
      source.textContent,
    );
    ghost.style.setProperty("width", `${box.width}px`);
    ghost.style.setProperty("font-size", getComputedStyle(source).fontSize);
    const gesture = new AbortController();
    const { signal } = gesture;

    /** @param {PointerEvent} move */
    const follow = ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - press.clientX, clientY - press.clientY];
      if (!dragged && Math.hypot(dx, dy) < SLACK) return;
      if (!dragged) document.body.append(ghost);
      dragged = true;
      source.classList.add("tile-lifted");
      ghost.style.setProperty("translate", `${box.left + dx}px ${box.top + dy}px`);
    };
    /** @param {PointerEvent} end */
    const release = ({ type, clientX, clientY }) => {
      gesture.abort();
      ghost.remove();
      source.classList.remove("tile-lifted");
      if (dragged && type === "pointerup") onDrop(document.elementFromPoint(clientX, clientY));
      setTimeout(() => (dragged = false));
    };
    source.setPointerCapture(press.pointerId);
    source.addEventListener("pointermove", follow, { signal });
    source.addEventListener("pointerup", release, { signal });
    source.addEventListener("pointercancel", release, { signal });
  });
}
