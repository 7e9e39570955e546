// Play, pause, step, speed and a scrubber, over the field `step` of a page.

import { enable, iconButton } from "./controls.js";
import { classed, div, el, fill, set } from "./dom.js";
import { select } from "./fields.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

const SPEEDS = [0.5, 1, 2, 4, 16];

/**
 * It also takes the presenter's clicker.
 * @template {import("./link.js").State & { step: number }} S
 * @param {import("./session.js").Session<S>} page
 * @param {number} pace Milliseconds a step at normal speed.
 */
export function player(page, pace) {
  let [last, speed, timer] = [0, 1, 0];
  let [playing, moving] = [false, false];
  const current = () => Math.min(page.state.step, last);

  /** @param {number} wanted */
  function go(wanted) {
    moving = true;
    const step = Math.min(last, Math.max(0, wanted));
    const drawn = page.adjust(/** @type {Partial<S>} */ ({ step }));
    moving = false;
    return drawn;
  }

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    clearTimeout(timer);
    const title = on ? t("page-pause") : t("page-play");
    fill(set(toggle, { title, "aria-label": title }), icon(on ? "pause" : "play"));
    if (on) tick();
  }

  async function tick() {
    const due = performance.now() + pace / speed;
    await go(current() < last ? current() + 1 : 0);
    clearTimeout(timer);
    if (!playing || current() === last || page.root.dataset.status !== "ready") setPlaying(false);
    else timer = window.setTimeout(tick, due - performance.now());
  }

  /** @param {number} wanted */
  const jump = (wanted) => (setPlaying(false), go(wanted));

  const first = iconButton(t("page-first"), "first", () => jump(0));
  const back = iconButton(t("page-previous"), "previous", () => jump(current() - 1));
  const forward = iconButton(t("page-next"), "next", () => jump(current() + 1));
  const end = iconButton(t("page-last"), "last", () => jump(last));
  const toggle = iconButton(t("page-play"), "play", () => setPlaying(!playing));
  const keys = div("player-keys", first, back, classed(toggle, "primary"), forward, end);
  const oninput = () => jump(scrubber.valueAsNumber);
  const scrubber = el("input", { type: "range", min: 0, "aria-label": t("page-step"), oninput });
  const count = el("span", { class: "player-count", "aria-hidden": "true" });
  const speeds = select(
    SPEEDS.map((factor) => [String(factor), `× ${factor < 1 ? "½" : factor}`]),
    { watch: (show) => show("1"), set: (factor) => (speed = Number(factor)) },
  );
  speeds.setAttribute("aria-label", t("page-speed"));

  /** @param {1 | -1} direction */
  const step = (direction) =>
    current() !== (direction > 0 ? last : 0) && jump(current() + direction);
  page.onStep = step;
  page.watch(() => moving || setPlaying(false));
  page.signal.addEventListener("abort", () => setPlaying(false));
  return {
    element: div("player centred result", keys, div("player-track", scrubber, count, speeds)),
    step,
    play: () => setPlaying(true),
    /** The time that a step may take to draw, in milliseconds. */
    duration: () => pace / speed,
    /** @param {number} lastStep Sets the number of steps, and gives the one to draw. */
    show(lastStep) {
      last = lastStep;
      const step = current();
      set(scrubber, { max: last, "aria-valuetext": t("page-step-of", { step, last }) });
      scrubber.value = String(step);
      count.textContent = `${step} / ${last}`;
      for (const control of [first, back]) enable(control, step > 0);
      for (const control of [forward, end]) enable(control, step < last);
      return step;
    },
  };
}
