// Dragging a tile with a mouse, a pen or a finger. One that ends where it began is a tap.

import { el } from "../../core/dom.js";

/** In pixels: how far a press moves before the tile follows, and how far a tap may slip. */
const [SLACK, SLIP] = [6, 20];

/**
 * @param {HTMLElement} source It is dragged only while it has the class `tile`.
 * @param {() => void} onTap
 * @param {(target: Element | null) => void} onDrop
 */
export function draggable(source, onTap, onDrop) {
  let [dragged, dropped] = [false, -Infinity];
  // The click that ends a drag is not another tap.
  source.addEventListener("click", () => performance.now() - dropped > 100 && onTap());

  source.addEventListener("pointerdown", (press) => {
    dropped = -Infinity;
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
      const target = document.elementFromPoint(clientX, clientY);
      const slipped = Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLIP;
      if (dragged && type === "pointerup") {
        if (target === source || slipped) onTap();
        else onDrop(target);
      }
      [dropped, dragged] = [dragged ? performance.now() : dropped, false];
    };
    source.setPointerCapture(press.pointerId);
    source.addEventListener("pointermove", follow, { signal });
    source.addEventListener("pointerup", release, { signal });
    source.addEventListener("pointercancel", release, { signal });
  });
  return source;
}
