// The player's hand: two taps, a drag, or the keyboard, each ending in a move to try.

import { letter } from "./towers.js";

/** A pointer that has gone fewer pixels than this is tapping, not dragging. */
const SLACK = 8;

/**
 * @param {import("./towers.js").Towers} towers
 * @param {object} listener
 * @param {(action: () => unknown) => unknown} listener.inTurn Waits for the moves under way.
 * @param {(peg: number | null) => void} listener.take A peg is chosen, or its disc put back.
 * @param {(from: number, to: number) => Promise<void>} listener.move
 * @returns {() => void} Empties the hand.
 */
export function hand(towers, { inTurn, take, move }) {
  const stage = towers.element;
  /** @type {number | null} */
  let held = null;
  /** @type {{ peg: number, x: number, y: number, moving: boolean } | null} */
  let drag = null;
  let dropped = -Infinity;

  /** @param {number | null} peg */
  const hold = (peg) => {
    held = peg !== null && towers.top(peg) ? peg : null;
    towers.lift(held);
    take(peg);
  };
  /** @param {number} peg */
  const choose = (peg) =>
    inTurn(() => {
      const from = held;
      if (from === null || from === peg) return hold(from === null ? peg : null);
      held = null;
      return move(from, peg);
    });
  /** @param {Event} event */
  const pegOf = ({ target }) =>
    towers.pegs.findIndex((peg) => peg.contains(/** @type {Node} */ (target)));

  stage.addEventListener("click", (event) => {
    // The click that ends a drag is not a tap.
    if (pegOf(event) >= 0 && event.timeStamp - dropped > 50) choose(pegOf(event));
  });
  stage.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toUpperCase();
    const named = towers.pegs.findIndex((_, peg) => key === letter(peg) || key === String(peg + 1));
    const aside = { ARROWLEFT: -1, ARROWRIGHT: 1 }[key];
    if (named >= 0) choose(named);
    else if (aside) towers.pegs.at((pegOf(event) + aside) % towers.pegs.length)?.focus();
    else if (key === "ESCAPE") inTurn(() => hold(null));
  });

  stage.addEventListener("pointerdown", (event) => {
    const peg = pegOf(event);
    if (peg < 0 || event.button !== 0 || !event.isPrimary || !towers.top(peg)) return;
    drag = { peg, x: event.clientX, y: event.clientY, moving: false };
    towers.pegs[peg].setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", ({ clientX, clientY, isPrimary }) => {
    if (!drag || !isPrimary) return;
    drag.moving ||= Math.hypot(clientX - drag.x, clientY - drag.y) > SLACK;
    const disc = towers.top(drag.peg);
    if (!drag.moving || !disc) return;
    if (!disc.classList.contains("dragged")) hold(drag.peg);
    disc.classList.add("dragged");
    const frame = /** @type {Element} */ (disc.parentElement).getBoundingClientRect();
    const x = Math.min(Math.max(clientX - frame.left, 0), frame.width);
    disc.style.setProperty(
      "translate",
      `${x}px ${clientY - frame.bottom + disc.offsetHeight / 2}px`,
    );
  });
  stage.addEventListener("pointerup", ({ clientX, timeStamp }) => {
    const ended = drag;
    drag = null;
    if (!ended?.moving) return;
    dropped = timeStamp;
    const peg = towers.pegs.findLastIndex((it) => it.getBoundingClientRect().left <= clientX);
    choose(peg < 0 ? ended.peg : peg);
  });
  stage.addEventListener("pointercancel", () => {
    if (drag?.moving) hold(null);
    drag = null;
  });
  return () => {
    held = null;
  };
}
