// A pupil does a sheet on screen. The engine marks it, and the link keeps the answers.

import { button, caption, row } from "../core/old-controls.js";
import { el, fill, markup } from "../core/dom.js";
import { t } from "../core/words.js";
import { copyCounter, readPlace, readRecipe } from "./recipe.js";
import { stepper } from "./stepper.js";

/** Between the answers of one exercise, in the link. */
const SEPARATOR = "~";

/**
 * Puts a field in each gap of a statement.
 * @param {Element} statement
 * @param {string[]} names By each gap's key, like the two other lists.
 * @param {string[]} answers
 */
function addFields(statement, names, answers) {
  return names.map((name, key) => {
    const gap = /** @type {Element} */ (statement.querySelector(`[data-blank="${key}"]`));
    const plain = { "aria-label": name, autocomplete: "off", autocapitalize: "off" };
    if (gap.classList.contains("tick")) {
      const box = el("input", {
        "aria-label": name,
        type: "checkbox",
        checked: Boolean(answers[key]),
      });
      gap.replaceWith(el("label", { class: "worksheet-tick" }, box));
      return box;
    }
    const size = Math.ceil(gap.textContent.length / 2);
    const input = el("input", {
      ...plain,
      spellcheck: "false",
      size,
      maxlength: 40,
      value: answers[key],
    });
    gap.replaceWith(input);
    return input;
  });
}

/** @param {HTMLInputElement} input */
const answerOf = (input) =>
  input.type === "checkbox" ? (input.checked ? "x" : "") : input.value.replaceAll(SEPARATOR, "");

/**
 * @param {HTMLInputElement} input
 * @param {string} mark
 */
function showMark(input, mark) {
  input.dataset.mark = mark;
  input.setAttribute("aria-invalid", String(mark === "wrong"));
}

/** @type {import("../core/old-page.js").Page} */
export const practice = {
  id: "practice",
  async mount(page) {
    const recipe = readRecipe(page.link);
    const at = readPlace(page.link);
    const solved = new Set(page.link.text("solved").split(",").filter(Boolean));
    let count = 0;
    /** @type {HTMLInputElement[]} */
    let inputs = [];
    const name = () => `${at.copy}.${at.exercise}`;
    const [words, score] = [caption(), el("p", { class: "lead" })];

    let title = "";

    const showScore = () => {
      const here = [...solved].filter((exercise) => exercise.startsWith(`${at.copy}.`));
      score.textContent = `${title} · ${t("page-worksheet-score", { solved: here.length, count })}`;
    };

    /** @param {Event} event */
    const keep = (event) => {
      showMark(/** @type {HTMLInputElement} */ (event.target), "unused");
      page.link.set({ [name()]: inputs.map(answerOf).join(SEPARATOR) });
    };

    const check = async () => {
      const answers = inputs.map(answerOf).join("\n");
      const view = await page.ask(
        "worksheet mark",
        { ...recipe, ...at, answers },
        { lane: "sheet" },
      );
      inputs.forEach((input, key) => showMark(input, view.marks[key]));
      const tone = view.solved ? "good" : view.marks.includes("wrong") ? "bad" : "accent";
      words.say(markup(view.verdict), tone);
      solved[view.solved ? "add" : "delete"](name());
      page.link.set({ solved: [...solved].join(",") || null });
      showScore();
    };

    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && check();
    const statement = el("div", { class: "prose worksheet-statement", oninput: keep, onkeydown });

    /** @param {Partial<typeof at>} changes */
    const open = async (changes) => {
      const args = { ...recipe, ...at, ...changes };
      const view = await page.ask("worksheet practice", args, { lane: "sheet" });
      page.link.set(Object.assign(at, changes));
      [count, title] = [view.exercises, view.title];
      fill(statement, markup(view.statement));
      inputs = addFields(statement, view.names, page.link.text(name()).split(SEPARATOR));
      exercises.show(at.exercise, count);
      words.say(null);
      showScore();
    };
    const exercises = stepper((exercise) => open({ exercise }));

    const sheet = copyCounter(at.copy, (copy) => open({ copy }));
    const parts = [
      exercises.element,
      statement,
      row(button(t("page-worksheet-check"), check, { icon: "check", primary: true })),
      words.element,
      el("small", {}, t("page-worksheet-spelling")),
      el("div", { class: "worksheet-head" }, score, sheet),
    ];
    page.root.append(el("div", { class: "stage worksheet-practice" }, parts));
    await open({});
  },
};
