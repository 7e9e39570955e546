// Play, pause, step, speed and a scrubber, over frames 0 to `last`.

import { button, enable, select } from "./old-controls.js";
import { el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

const SPEEDS = [0.5, 1, 2, 4, 16];

/**
 * It also takes the presenter's clicker.
 * @param {import("./old-page.js").PageContext} page
 * @param {(frame: number, milliseconds: number) => unknown} show Draws a frame, in at most that
 *   time. It is awaited, and frames are skipped while the scrubber outruns it.
 * @param {{ pace?: number }} options Milliseconds a frame at normal speed.
 */
export function player(page, show, { pace = 1000 } = {}) {
  let [frame, last, speed, timer] = [0, 0, 1, 0];
  let [playing, stale] = [false, false];
  /** @type {Promise<void> | null} */
  let drawing = null;

  const draw = async () => {
    while (stale) {
      stale = false;
      await show(frame, pace / speed);
    }
  };

  /** @param {number} wanted */
  function go(wanted) {
    frame = Math.min(last, Math.max(0, wanted));
    scrubber.max = String(last);
    scrubber.value = String(frame);
    scrubber.setAttribute("aria-valuetext", t("page-step-of", { step: frame, last }));
    count.textContent = `${frame} / ${last}`;
    for (const control of [first, back]) enable(control, frame > 0);
    for (const control of [forward, end]) enable(control, frame < last);
    stale = true;
    drawing ??= Promise.resolve()
      .then(draw)
      .finally(() => (drawing = null));
    return drawing;
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    clearTimeout(timer);
    fill(toggle, icon(on ? "pause" : "play"));
    toggle.title = on ? t("page-pause") : t("page-play");
    toggle.setAttribute("aria-label", toggle.title);
  }

  async function tick() {
    const due = performance.now() + pace / speed;
    await go(frame < last ? frame + 1 : 0);
    clearTimeout(timer);
    if (!playing || frame === last || page.signal.aborted) setPlaying(false);
    else timer = window.setTimeout(tick, due - performance.now());
  }

  /** @param {number} wanted */
  const jump = (wanted) => (setPlaying(false), go(wanted));
  /** @type {(label: string, icon: import("./icons.js").IconName, to: () => number) => HTMLElement} */
  const jumper = (label, icon, to) => button(label, () => jump(to()), { icon, iconOnly: true });

  const first = jumper(t("page-first"), "first", () => 0);
  const back = jumper(t("page-previous"), "previous", () => frame - 1);
  const forward = jumper(t("page-next"), "next", () => frame + 1);
  const end = jumper(t("page-last"), "last", () => last);
  const switchOver = () => (setPlaying(!playing), playing && tick());
  const toggle = button(t("page-play"), switchOver, {
    icon: "play",
    iconOnly: true,
    primary: true,
  });
  const oninput = () => jump(scrubber.valueAsNumber);
  const scrubber = el("input", { type: "range", min: 0, "aria-label": t("page-step"), oninput });
  const count = el("span", { class: "player-count", "aria-hidden": "true" });
  const speeds = select(
    SPEEDS.map((factor) => [String(factor), `× ${factor < 1 ? "½" : factor}`]),
    "1",
    (factor) => (speed = Number(factor)),
  );
  speeds.setAttribute("aria-label", t("page-speed"));

  page.onStep = (direction) => jump(frame + direction);
  page.signal.addEventListener("abort", () => setPlaying(false));
  return {
    element: el(
      "div",
      { class: "player" },
      el("div", { class: "player-keys" }, first, back, toggle, forward, end),
      el("div", { class: "player-track" }, scrubber, count, speeds),
    ),
    /**
     * Starts on another sequence, paused.
     * @param {number} lastFrame
     */
    load(lastFrame, from = 0) {
      last = lastFrame;
      return jump(from);
    },
    jump,
  };
}
