// The player's hand: two taps, a drag, or the keyboard, each ending in a move to try.

import { letter } from "./towers.js";

/** A pointer that has gone fewer pixels than this is tapping, not dragging or scrolling. */
const SLACK = 20;

/**
 * @param {Pick<import("../core/session.js").Session<never>, "inTurn" | "signal">} page
 * @param {import("./towers.js").Towers} towers
 * @param {object} listener
 * @param {(peg: number | null) => void} listener.take A peg is chosen, or its disc put back.
 * @param {(from: number, to: number) => Promise<void>} listener.move
 * @returns {() => void} Empties the hand.
 */
export function hand(page, towers, { take, move }) {
  const stage = towers.element;
  /** @type {number | null} */
  let held = null;
  /** @type {{ peg: number, x: number, y: number, dragging: boolean } | null} */
  let press = null;
  let released = -Infinity;

  /** @param {number | null} peg */
  const hold = (peg) => {
    held = peg !== null && towers.top(peg) ? peg : null;
    towers.lift(held);
    take(peg);
  };
  /** @param {number} peg */
  const choose = (peg) =>
    page.inTurn(() => {
      const from = held;
      if (from === null || from === peg) return hold(from === null ? peg : null);
      held = null;
      return move(from, peg);
    });
  /** @param {Event} event */
  const pegOf = ({ target }) =>
    towers.pegs.findIndex((peg) => peg.contains(/** @type {Node} */ (target)));
  /** @param {{ screenX: number, screenY: number }} point */
  const isTap = ({ screenX, screenY }) =>
    press !== null && Math.hypot(screenX - press.x, screenY - press.y) < SLACK;

  /** @param {KeyboardEvent} event */
  const type = (event) => {
    const typing = /** @type {Element} */ (event.target).closest(
      "[role=spinbutton], select, dialog",
    );
    if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
    const key = event.key.toUpperCase();
    const named = towers.pegs.findIndex((_, peg) => key === letter(peg) || key === String(peg + 1));
    const aside = pegOf(event) >= 0 && { ARROWLEFT: -1, ARROWRIGHT: 1 }[key];
    if (named >= 0) choose(named);
    else if (aside) towers.pegs.at((pegOf(event) + aside) % towers.pegs.length)?.focus();
    else if (key === "ESCAPE" && held !== null) page.inTurn(() => hold(null));
    released = -Infinity;
  };
  document.addEventListener("keydown", type, { signal: page.signal });
  // A pointer has been dealt with when it was released: this is a key, or a screen reader.
  stage.addEventListener("click", (event) => {
    if (pegOf(event) >= 0 && event.timeStamp - released > 400) choose(pegOf(event));
  });

  stage.addEventListener("pointerdown", (event) => {
    const peg = pegOf(event);
    if (peg < 0 || event.button !== 0 || !event.isPrimary) return;
    press = { peg, x: event.screenX, y: event.screenY, dragging: false };
    towers.pegs[peg].setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    const disc = press && event.isPrimary && towers.top(press.peg);
    if (!press || !disc || (!press.dragging && isTap(event))) return;
    if (!press.dragging) hold(press.peg);
    press.dragging = true;
    disc.classList.add("dragged");
    const frame = /** @type {Element} */ (disc.parentElement).getBoundingClientRect();
    const x = Math.min(Math.max(event.clientX - frame.left, 0), frame.width);
    const y = event.clientY - frame.bottom + disc.offsetHeight / 2;
    disc.style.setProperty("translate", `${x}px ${y}px`);
  });
  stage.addEventListener("pointerup", (event) => {
    if (!press) return;
    const under = towers.pegs.findLastIndex(
      (it) => it.getBoundingClientRect().left <= event.clientX,
    );
    if (!press.dragging) choose(press.peg);
    else if (under < 0 || under === press.peg) towers.lift(held);
    else choose(under);
    [press, released] = [null, event.timeStamp];
  });
  // The browser takes a finger that moves up or down for scrolling, however little it then moves.
  stage.addEventListener("pointercancel", () => press?.dragging && hold(null));
  stage.addEventListener("touchend", ({ changedTouches, timeStamp }) => {
    if (press && isTap(changedTouches[0])) choose(press.peg);
    [press, released] = [null, timeStamp];
  });
  return () => {
    held = null;
  };
}
