// The player's hand: two taps, a drag, or the keyboard, each ending in a move to try.

import { ARROWS } from "../core/board.js";
import { classed } from "../core/dom.js";
import { gestures } from "../core/gestures.js";
import { letter } from "./towers.js";

/**
 * @param {Pick<import("../core/session.js").Session<never>, "inTurn" | "signal">} page
 * @param {import("./towers.js").Towers} towers
 * @param {object} listener
 * @param {(peg: number | null) => void} listener.take A peg is chosen, or its disc put back.
 * @param {(from: number, to: number) => Promise<void>} listener.move
 * @returns {() => unknown} Empties the hand.
 */
export function hand(page, towers, { take, move }) {
  /** @type {number | null} */
  let held = null;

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

  /** @param {KeyboardEvent} event */
  const type = (event) => {
    const typing = document.activeElement?.closest("[role=spinbutton], select, dialog");
    if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
    const key = event.key.toUpperCase();
    const named = towers.pegs.findIndex((_, peg) => key === letter(peg) || key === String(peg + 1));
    const aside = pegOf(event) >= 0 && ARROWS[event.key]?.[1];
    if (named >= 0) choose(named);
    else if (aside) towers.pegs.at((pegOf(event) + aside) % towers.pegs.length)?.focus();
    else if (key === "ESCAPE" && held !== null) page.inTurn(() => hold(null));
  };
  document.addEventListener("keydown", type, { signal: page.signal });

  gestures(towers.element, {
    tap: (press) => pegOf(press) >= 0 && choose(pegOf(press)),
    drag(press, { clientX, clientY }) {
      const disc = towers.top(pegOf(press));
      if (!disc) return;
      if (held !== pegOf(press)) hold(pegOf(press));
      const frame = /** @type {Element} */ (disc.parentElement).getBoundingClientRect();
      const x = Math.min(Math.max(clientX - frame.left, 0), frame.width);
      const y = clientY - frame.bottom + disc.offsetHeight / 2;
      classed(disc, "dragged").style.translate = `${x}px ${y}px`;
    },
    drop(press, end) {
      if (held !== pegOf(press)) return;
      if (!end) return hold(null);
      const under = towers.pegs.findLastIndex((it) => it.getBoundingClientRect().x <= end.clientX);
      return under < 0 || under === held ? towers.lift(held) : choose(under);
    },
  });
  return () => (held = null);
}
