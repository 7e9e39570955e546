// Taps and drags, by a mouse, a pen, a finger, a key or a screen reader.

/** A tap may slip by this many pixels. */
const SLIP = 20;

/**
 * @param {HTMLElement} source
 * @param {object} listeners Each is first given the event that began the gesture.
 * @param {(press: MouseEvent) => unknown} listeners.tap
 * @param {(press: MouseEvent, now: MouseEvent) => unknown} listeners.drag
 * @param {(press: MouseEvent, end: MouseEvent | null) => unknown} listeners.drop A drag that is
 *   broken off, or was only a tap, has no end.
 * @param {number} slack The pixels that a press moves before it drags.
 */
export function gestures(source, { tap, drag, drop }, slack = SLIP) {
  /** @type {PointerEvent | null} */
  let press = null;
  let [dragging, released] = [false, -Infinity];
  /** @param {{ screenX: number, screenY: number }} point */
  const distance = ({ screenX, screenY }) =>
    press ? Math.hypot(screenX - press.screenX, screenY - press.screenY) : 0;

  /** @param {PointerEvent | Touch} end */
  function release(end) {
    const slipped = distance(end) < SLIP;
    if (press && dragging) drop(press, !slipped && end instanceof PointerEvent ? end : null);
    if (press && slipped) tap(press);
    [press, dragging, released] = [null, false, performance.now()];
  }

  source.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    /** @type {Element} */ ((press = event).target).setPointerCapture(event.pointerId);
  });
  source.addEventListener("pointermove", (event) => {
    if (press && event.isPrimary && (dragging ||= distance(event) >= slack)) drag(press, event);
  });
  source.addEventListener("pointerup", (event) => event.isPrimary && release(event));
  // The browser takes a finger that moves up or down for scrolling, however little it then moves.
  source.addEventListener("touchend", (event) => release(event.changedTouches[0]));
  source.addEventListener("pointercancel", (event) => {
    if (press && dragging) drop(press, null);
    [press, dragging] = [event.pointerType === "touch" ? press : null, false];
  });
  // A pointer has been dealt with when it was released: this is a key, or a screen reader.
  source.addEventListener("click", (event) => performance.now() - released > 400 && tap(event));
  source.addEventListener("keydown", () => (released = -Infinity));
  return source;
}
