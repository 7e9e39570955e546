// A construction, played forwards and backwards with a sentence for each step.

import { caption } from "../../core/controls.js";
import { el, fill, markup } from "../../core/dom.js";
import { player } from "../../core/player.js";

/**
 * @param {import("../../core/page.js").PageContext} page
 * @param {import("./build.js").Lesson} lesson
 * @param {AbortSignal} replaced Aborted when another lesson takes the stage.
 * @returns {import("./build.js").Mode}
 */
export function watch(page, lesson, replaced) {
  const scene = el("div", { class: "scene build-scene" });
  const words = caption();

  /** @param {any} view */
  function draw(view) {
    fill(scene, markup(view.picture));
    const verdict = view.verdict && el("span", {}, " ", markup(view.verdict.text));
    const tone = view.verdict ? (view.verdict.magic ? "good" : "accent") : "plain";
    words.say(el("span", {}, markup(view.sentence), verdict), tone);
  }

  let drawn = -1;
  const controls = player(
    page,
    async (at) => {
      if (at === drawn || replaced.aborted) return;
      draw(await lesson.view(at));
      drawn = at;
    },
    { pace: 2000 },
  );
  replaced.addEventListener("abort", () => controls.load(0));

  return {
    element: el("div", {}, scene, words.element, controls.element),
    async start(at) {
      const view = await lesson.view(at);
      draw(view);
      drawn = view.at;
      await controls.load(view.count, view.at);
    },
  };
}
