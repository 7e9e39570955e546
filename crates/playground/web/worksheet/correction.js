// The correction before the class: one cell and its reason at a time.

import { caption, dock } from "../core/controls.js";
import { el, markup, refill } from "../core/dom.js";
import { integer } from "../core/link.js";
import { player } from "../core/player.js";
import { definePage } from "../core/session.js";
import { MAX_COPIES } from "./constants.js";
import { FIRST_FIELDS, RECIPE, withRecipe } from "./recipe.js";
import { copyPicker, stepper } from "./stepper.js";

const LAST_STEP = 1e4;
const FIELDS = {
  recipe: RECIPE,
  copy: integer(1, MAX_COPIES),
  exercise: integer(1, 1e4),
  step: integer(0, LAST_STEP),
};

export const correction = definePage(
  "correction",
  FIELDS,
  (page) => {
    const [board, words, film] = [
      el("div", { class: "worksheet-board" }),
      caption(),
      player(page, 4000),
    ];
    const exercises = stepper((exercise) => page.adjust({ exercise, step: 0 }));
    let place = { exercise: 1, exercises: 0 };

    // The clicker runs on into the next exercise, and back into the one before.
    page.onStep = (direction) => {
      const [stepped, exercise] = [film.step(direction), place.exercise + direction];
      if (stepped || exercise < 1 || exercise > place.exercises) return stepped;
      return page.adjust({ exercise, step: direction > 0 ? 0 : LAST_STEP });
    };

    const head = el(
      "div",
      { class: "worksheet-head entry" },
      exercises.element,
      copyPicker(page, { step: 0 }),
    );
    const parts = [head, board, dock(words.element, film.element)];
    page.root.append(el("div", { class: "stage worksheet-correction" }, parts));

    return async ({ recipe, copy, exercise }) => {
      const view = await page.ask("worksheet correction", { recipe, copy, exercise });
      const frame = view.frames[film.show(view.frames.length - 1)];
      place = view;
      exercises.show(view.exercise, view.exercises);
      refill(board, frame.board);
      words.say(markup(frame.reason));
    };
  },
  {
    extra: new RegExp(`^(${FIRST_FIELDS})$`),
    check: withRecipe,
    shared: { names: ["recipe"], follow: () => ({ copy: 1, exercise: 1, step: 0 }), leads: false },
  },
);
