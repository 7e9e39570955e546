// The correction before the class: one cell and its reason at a time.

import { caption } from "../core/old-controls.js";
import { el, fill, markup } from "../core/dom.js";
import { player } from "../core/old-player.js";
import { copyCounter, readPlace, readRecipe } from "./recipe.js";
import { stepper } from "./stepper.js";

/** @type {import("../core/old-page.js").Page} */
export const correction = {
  id: "correction",
  async mount(page) {
    const recipe = readRecipe(page.link);
    const at = readPlace(page.link);
    let step = page.link.integer("step", 0, Infinity, 0);
    /** @type {{ exercises: number, frames: { board: string, reason: string }[] }} */
    let view = { exercises: 0, frames: [] };
    const [board, words] = [el("div", { class: "worksheet-board" }), caption()];

    /** @param {number} frame */
    const draw = (frame) => {
      step = frame;
      page.link.set({ ...at, step });
      fill(board, markup(view.frames[step].board));
      words.say(markup(view.frames[step].reason));
    };
    const steps = player(page, draw, { pace: 4000 });

    /** @param {Partial<typeof at>} changes */
    const open = async (changes, from = 0) => {
      const args = { ...recipe, ...at, ...changes };
      view = await page.ask("worksheet correction", args, { lane: "frames" });
      Object.assign(at, changes);
      exercises.show(at.exercise, view.exercises);
      await steps.load(view.frames.length - 1, from);
    };
    const exercises = stepper((exercise) => open({ exercise }));

    // The clicker runs on into the next exercise, and back into the one before.
    page.onStep = (direction) =>
      page.inTurn(() => {
        const exercise = at.exercise + direction;
        if (view.frames[step + direction]) return steps.jump(step + direction);
        if (exercise < 1 || exercise > view.exercises) return undefined;
        return open({ exercise }, direction > 0 ? 0 : Infinity);
      });

    const sheet = copyCounter(at.copy, (copy) => open({ copy }));
    const head = el("div", { class: "worksheet-head" }, exercises.element, sheet);
    const parts = [head, board, words.element, steps.element];
    page.root.append(el("div", { class: "stage worksheet-correction" }, parts));
    await open({}, step);
  },
};
