// A pupil does a sheet on screen. The engine marks it.
//
// The field `2.5` holds her answers to exercise 5 of sheet 2, and `2.5c` what they were when she
// last checked them. A mark is shown only on an answer that has not changed since.

import { button, caption, dock, row } from "../core/controls.js";
import { el, markup, refill, set } from "../core/dom.js";
import { flag, href, integer } from "../core/link.js";
import { WORK, definePage } from "../core/session.js";
import { recall } from "../core/storage.js";
import { t } from "../core/words.js";
import { MAX_COPIES } from "./constants.js";
import { FIRST_FIELDS, RECIPE, forScreens, withRecipe } from "./recipe.js";
import { label } from "./settings.js";
import { statement } from "./statement.js";
import { copyNames, copyPicker, stepper } from "./stepper.js";

/** Between the answers of one exercise. */
const SEPARATOR = "~";
const ANSWERS = /^\d+\.\d+c?$/;
const FIELDS = {
  recipe: RECIPE,
  pupil: flag,
  correction: flag,
  /** 0 until the pupil has said which sheet is hers. */
  copy: integer(0, MAX_COPIES),
  exercise: integer(1, 1e4),
  hint: flag,
};

/**
 * @typedef {{ recipe: string, pupil: boolean, correction: boolean, copy: number, exercise: number, hint: boolean }
 *   & import("../core/link.js").State} State
 */

/** @param {State} state */
const answered = (state) => Object.keys(state).filter((name) => ANSWERS.test(name) && state[name]);

/**
 * A first link was a pupil's, opened on sheet 1, and listed the exercises that she had solved.
 * @param {State} read
 * @returns {State}
 */
function check({ solved, ...read }) {
  const state = withRecipe(/** @type {State} */ (read));
  if (read.recipe || Object.keys(state).length === Object.keys(read).length) return state;
  const checked = String(solved ?? "")
    .split(",")
    .filter((name) => ANSWERS.test(name));
  const marks = Object.fromEntries(checked.map((name) => [`${name}c`, state[name] ?? null]));
  return { ...state, ...marks, pupil: true, copy: state.copy || 1 };
}

/**
 * A pupil has no Correction tab, unless the teacher allows it. It then corrects her own sheet.
 * @param {State} state
 */
function showCorrectionTab({ recipe, pupil, correction, copy, exercise }) {
  const tab = document.querySelector('.tabs [href*="/correction"]');
  const own = pupil ? { recipe, copy: copy || 1, exercise } : "";
  if (tab)
    set(tab, {
      hidden: pupil && !correction,
      href: href("worksheet/correction", correction ? own : ""),
    });
}

/** @param {import("../core/session.js").Session<State>} page */
function mount(page) {
  const copy = () => page.state.copy || 1;
  /** @type {(exercise: number, suffix?: string) => string} */
  const stored = (exercise, suffix = "") =>
    String(page.state[`${copy()}.${exercise}${suffix}`] ?? "");
  let current = page.state.exercise;
  const isChecked = (/** @type {number} */ exercise) =>
    stored(exercise, "c") !== "" && stored(exercise, "c") === stored(exercise);
  /** @param {number} key */
  const isUnchanged = (key) => {
    const [now, then] = ["", "c"].map(
      (suffix) => stored(current, suffix).split(SEPARATOR)[key] ?? "",
    );
    return now === then;
  };

  const checkAnswers = () => {
    const [name, answers] = [`${copy()}.${current}`, stored(current) || SEPARATOR];
    return page.adjust({ [name]: answers, [`${name}c`]: answers, hint: false });
  };
  const sheet = statement((answers, merge) => {
    const joined = answers.map((answer) => answer.replaceAll(SEPARATOR, "")).join(SEPARATOR);
    return page.change({ [`${copy()}.${current}`]: joined, hint: false }, { merge });
  }, checkAnswers);
  const go = (/** @type {number} */ exercise) => page.adjust({ exercise, hint: false });
  const [words, exercises] = [caption(), stepper(go)];
  const [typing, score, progress] = [
    el("small"),
    el("p", { class: "lead" }),
    el("div", { class: "worksheet-progress" }),
  ];
  const verify = button(label("check"), checkAnswers, { icon: "check", primary: true });
  const hint = button(t("page-hint"), () => page.adjust({ hint: true }), { icon: "hint" });
  const onward = button(label("go-on"), () => go(next), { icon: "next", primary: true });
  let next = 0;

  const formRecipe = new URLSearchParams(recall(`${WORK}worksheet`) ?? "").get("recipe");
  const follow = button(label("follow-form"), () => {
    const cleared = Object.fromEntries(answered(page.state).map((name) => [name, null]));
    return page.reset({ ...cleared, recipe: formRecipe ?? "" });
  });
  const asking = el("div", { class: "worksheet-asking entry" });
  const working = [
    el("div", { class: "entry" }, exercises.element),
    sheet.element,
    typing,
    dock(words.element, verify, onward, hint, page.undoButtons),
    progress,
    el("div", { class: "worksheet-head" }, score, copyPicker(page, { hint: false })),
  ];
  page.root.append(
    el(
      "div",
      { class: "stage worksheet-practice" },
      asking,
      working,
      el("div", { class: "entry" }, row(follow)),
    ),
  );

  /** @type {string[]} */
  let marks = [];
  let place = "";
  page.watch((state) => {
    const names = copyNames(state.recipe);
    const asks = state.pupil && state.copy === 0 && names.length > 1;
    for (const part of [asking, ...working]) part.hidden = asks !== (part === asking);
    refill(asking, asks && state.recipe, () => [
      asks && el("h2", {}, label("which-sheet")),
      asks &&
        row(
          names.map((name, at) =>
            button(name, () => page.change({ copy: at + 1 }, { landmark: true })),
          ),
        ),
    ]);
    showCorrectionTab(state);
    follow.hidden = !formRecipe || forScreens(formRecipe) === forScreens(state.recipe);
    if (place !== (place = [state.recipe, copy(), state.exercise].join())) sheet.show();
    sheet.write(stored(current).split(SEPARATOR));
    sheet.mark((key) => (isUnchanged(key) ? marks[key] : undefined));
    if (!isChecked(current)) words.say(null);
  });

  return async (/** @type {State} */ { recipe, exercise }) => {
    const view = await page.ask("worksheet practice", { recipe, copy: copy() });
    const numbers = view.exercises.map((_, at) => at + 1);
    const shown = view.exercises[(current = Math.min(exercise, numbers.length)) - 1];
    exercises.show(current, numbers.length);
    sheet.show(shown);
    sheet.write(stored(current).split(SEPARATOR));
    refill(typing, shown.typing);

    const answers = numbers.map((number) =>
      stored(number, "c") ? stored(number).replaceAll(SEPARATOR, "\n") : "",
    );
    const all = answers.some(Boolean)
      ? await page.ask("worksheet mark", { recipe, copy: copy(), answers })
      : [];
    const isSolved = (/** @type {number} */ number) => isChecked(number) && all[number - 1].solved;
    const marked = isChecked(current) ? all[current - 1] : null;
    marks = stored(current, "c") ? all[current - 1].marks : [];
    sheet.mark((key) => (isUnchanged(key) ? marks[key] : undefined));
    const tone = marked?.solved ? "good" : marks.includes("wrong") ? "bad" : "accent";
    words.say(
      marked && markup(marked.verdict + (page.state.hint ? ` ${marked.hint ?? ""}` : "")),
      tone,
    );

    const open = numbers.filter((number) => view.exercises[number - 1].gaps.length > 0);
    const left = open.filter((number) => !isSolved(number));
    next = left.find((number) => number > current) ?? left[0] ?? 0;
    hint.hidden = !marked?.hint || page.state.hint;
    onward.hidden = !marked?.solved || !next;
    verify.hidden = shown.gaps.length === 0;
    verify.classList.toggle("primary", onward.hidden);
    score.textContent = `${view.title} · ${t("page-worksheet-score", { solved: open.length - left.length, count: open.length })}`;
    const step = (/** @type {number} */ number) => {
      const name = t(isSolved(number) ? "page-worksheet-is-solved" : "page-worksheet-is-left", {
        number,
      });
      const control = button(isSolved(number) ? `${number} ✓` : String(number), () => go(number));
      return set(control, {
        "aria-label": name,
        "data-solved": isSolved(number),
        "aria-current": number === current && "true",
      });
    };
    refill(progress, `${current}/${numbers.length}/${left}`, () => numbers.map(step));
  };
}

export const practice = definePage("practice", FIELDS, mount, {
  extra: new RegExp(`${ANSWERS.source}|^(solved|${FIRST_FIELDS})$`),
  check,
  // The teacher's link, opened again, goes on from the answers that the device has kept.
  resumes: (linked, saved) =>
    linked.recipe === saved.recipe &&
    linked.correction === saved.correction &&
    linked.pupil === saved.pupil &&
    answered(linked).length === 0,
  shared: {
    names: ["recipe"],
    follow: (state) =>
      state.pupil || answered(state).length > 0 ? null : { copy: 0, exercise: 1 },
    leads: false,
  },
});
