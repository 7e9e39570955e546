// What an exercise says besides its grid.

import { button, choices, counter, field, row, textInput } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { ORDERS, cellsOf } from "./work.js";

/** @typedef {import("./work.js").Work} Work */

/** @type {(Partial<Omit<Work, "givens">> & { order: number, givens: string })[]} */
const EXAMPLES = [
  { order: 3, givens: "8;1;6;;5" },
  { order: 3, givens: "-3;;1;;-2", sum: "-6" },
  { order: 3, givens: "2/3;;1/2;;5/12" },
  { order: 4, givens: "16;;2;13;;10;;8;9;;7;;;15;;1", values: "1..16" },
  { order: 3, givens: "10^3;10^-4;10;;1", operation: "multiply" },
  { order: 3, givens: "x+3;x-4;x+1;;x" },
];

/**
 * @param {Work} work Edited in place.
 * @param {() => void} onEdit After a field has changed.
 */
export function statement(work, onEdit) {
  const sumLabel = () =>
    work.operation === "add" ? t("page-homework-sum") : t("page-homework-product");
  /** @param {"sum" | "values"} name */
  const text = (name) => textInput(work[name], (typed) => ((work[name] = typed), onEdit()));
  const sum = field(sumLabel(), text("sum"));
  const size = counter(t("page-homework-order"), { ...ORDERS, value: work.order }, (order) => {
    const kept = cellsOf(order).map((_, index) => {
      const [row, column] = [Math.floor(index / order), index % order];
      return (column < work.order && work.givens[row * work.order + column]) || "";
    });
    Object.assign(work, { order, givens: kept, entries: cellsOf(order) });
    onEdit();
  });
  const operation = choices(
    t("page-homework-operation"),
    [
      ["add", t("page-homework-add")],
      ["multiply", t("page-homework-multiply")],
    ],
    work.operation,
    (chosen) => {
      work.operation = chosen;
      sum.querySelector("label")?.replaceChildren(sumLabel());
      onEdit();
    },
  );
  const values = field(t("page-homework-values"), text("values"), t("page-homework-values-help"));
  return el("div", { class: "homework-part" }, size, operation, sum, values);
}

/**
 * The buttons that bring another exercise.
 * @param {Work} work
 * @param {(changes: Partial<Work>) => unknown} onNew
 */
export function starters(work, onNew) {
  const example = () => {
    const typed = work.givens.join();
    const current = EXAMPLES.findIndex(
      ({ order, givens }) => cellsOf(order, givens).join() === typed,
    );
    const next = EXAMPLES[(current + 1) % EXAMPLES.length];
    return onNew({ ...next, givens: cellsOf(next.order, next.givens) });
  };
  return row(
    button(t("page-homework-example"), example, { icon: "dice" }),
    button(t("page-homework-clear"), () => onNew({}), { icon: "close" }),
  );
}

/**
 * The same statement, to be read.
 * @param {Work} work
 */
export function reminder({ sum, values, operation }) {
  const constant = () =>
    operation === "add"
      ? t("page-homework-stated-sum", { value: sum })
      : t("page-homework-stated-product", { value: sum });
  const listed =
    values.trim() && t("page-homework-stated-values", { value: values.replaceAll("..", " … ") });
  return [sum.trim() && constant(), listed].filter(Boolean).join(" · ");
}
