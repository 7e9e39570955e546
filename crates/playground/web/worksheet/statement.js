// An exercise's statement, with a field in each of its gaps.

import { enter } from "../core/board.js";
import { el, fill, freshId, markup, set } from "../core/dom.js";
import { textInput } from "../core/fields.js";

/**
 * On a narrow screen a table of answers folds, and each cell then carries its column's title.
 * @param {HTMLTableElement} table
 */
function labelCells(table) {
  const titles = [...table.rows[0].cells].map((cell) => cell.textContent);
  for (const cell of table.tBodies[0].querySelectorAll("td"))
    cell.dataset.title = titles[cell.cellIndex] ?? "";
  table.classList.toggle("worksheet-folding", titles.length > 4);
}

/**
 * @param {(answers: string[], merge?: boolean) => unknown} onChange
 * @param {() => unknown} onDone Enter was pressed in the last field.
 */
export function statement(onChange, onDone) {
  const element = el("div", { class: "prose worksheet-statement entry" });
  /** @type {(HTMLInputElement | HTMLTextAreaElement)[]} */
  let inputs = [];
  /** @type {((text: string) => unknown)[]} */
  let writers = [];
  let [shown, pair] = [/** @type {string | undefined} */ (undefined), ""];

  const isTick = (/** @type {Element} */ input) => input.matches("[type=radio]");
  const answers = () =>
    inputs.map((it) => (isTick(it) ? (it.matches(":checked") ? "x" : "") : it.value));

  /** @type {(gap: import("./views.js").Gap, key: number) => HTMLInputElement | HTMLTextAreaElement} */
  function addField({ name, digits }, key) {
    const gap = /** @type {Element} */ (element.querySelector(`[data-blank="${key}"]`));
    if (gap.classList.contains("tick")) {
      // The boxes come in pairs: yes, then no.
      const group = pair || freshId();
      pair = pair ? "" : group;
      const box = el("input", {
        type: "radio",
        name: group,
        "aria-label": name,
        onchange: () => onChange(answers()),
      });
      writers[key] = (text) => (box.checked = Boolean(text));
      gap.replaceWith(el("label", { class: "worksheet-tick" }, box));
      return box;
    }
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) =>
      event.key === "Enter" && (inputs[key + 1] && input.value ? enter(inputs[key + 1]) : onDone());
    const size = Math.ceil((gap.textContent ?? "").length / 2);
    const input = textInput(
      { watch: (show) => (writers[key] = show), set: (_, merge) => onChange(answers(), merge) },
      {
        "aria-label": name,
        size,
        maxlength: 40,
        inputmode: digits && "numeric",
        enterkeyhint: "next",
        onkeydown,
      },
    );
    gap.replaceWith(input);
    return input;
  }

  return {
    element,
    /** @param {import("./views.js").ScreenExercise} [exercise] */
    show(exercise) {
      if (exercise?.html === shown) return;
      [shown, writers] = [exercise?.html, []];
      fill(element, markup(shown ?? ""));
      element.querySelectorAll(/** @type {"table"} */ ("table.table")).forEach(labelCells);
      inputs = exercise?.gaps.map(addField) ?? [];
    },
    /** @param {string[]} texts */
    write: (texts) => writers.forEach((write, key) => write(texts[key] ?? "")),
    /** @param {(key: number) => string | undefined} markOf */
    mark(markOf) {
      inputs.forEach((input, key) =>
        set(input, { "data-mark": markOf(key), "aria-invalid": markOf(key) === "wrong" && "true" }),
      );
    },
  };
}
