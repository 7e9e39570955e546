// An exercise as it is copied: its grid's size, and what it says besides its grid.

import { button, row } from "../../core/controls.js";
import { div, el, fill } from "../../core/dom.js";
import { choices, counter, field, textInput } from "../../core/fields.js";
import { cellsOf, joined, orderBinding, resized } from "../../core/grid.js";
import { choice, flag, integer, text } from "../../core/link.js";
import { labelled, t } from "../../core/words.js";
import { OPERATIONS } from "../inspection/constants.js";

export const ORDERS = { min: 3, max: 8 };

export const FIELDS = {
  order: integer(ORDERS.min, ORDERS.max),
  givens: text(),
  sum: text(),
  values: text(),
  operation: choice(OPERATIONS),
  /** Whether the exercise is copied, and typing fills the entries. */
  answering: flag,
  entries: text(),
  /** The steps that hints have shown. One past the last shows the whole answer. */
  shown: integer(0, 999),
  checked: flag,
};

/** @typedef {{ [Name in keyof typeof FIELDS]: (typeof FIELDS)[Name]["fallback"] }} Work */

/** Answers belong to one exercise, so any change to it sets these. */
export const UNANSWERED = { answering: false, entries: "", shown: 0, checked: false };

/** @type {Partial<Work>[]} */
const EXAMPLES = [
  { order: 3, givens: "8;1;6;;5" },
  { order: 3, givens: "-3;;1;;-2", sum: "-6" },
  { order: 3, givens: "2/3;;1/2;;5/12" },
  { order: 4, givens: "16;;2;13;;10;;8;9;;7;;;15;;1", values: "1..16" },
  { order: 3, givens: "10^3;10^-4;10;;1", operation: "multiply" },
  { order: 3, givens: "x+3;x-4;x+1;;x" },
];

/** @param {string[]} cells */
export const packed = (cells) => joined(cells).replace(/;+$/, "");

/** @param {import("../../core/session.js").Session<Work>} page */
export function statement(page) {
  const sum = field("", textInput(page.bind("sum", UNANSWERED)));
  const placeholder = t("page-homework-values-help");
  const listed = textInput(page.bind("values", UNANSWERED), { placeholder });
  const size = orderBinding(
    page,
    ({ order }) => order,
    (work, order) => ({
      ...UNANSWERED,
      order,
      givens: packed(resized(cellsOf(work.order, work.givens), order)),
    }),
  );
  const operation = choices(
    t("page-homework-operation"),
    labelled("page-homework", OPERATIONS),
    page.bind("operation", UNANSWERED),
  );
  const reminder = el("p", { class: "homework-stated entry" });
  const sample = () => EXAMPLES.findIndex(({ givens }) => givens === page.state.givens);
  page.watch((work) => {
    const constant = work.operation === "add" ? "sum" : "product";
    fill(sum.children[0], t(`page-homework-${constant}`));
    /** @type {(name: string, value: string) => string | false} */
    const stated = (name, value) =>
      work.answering && value.trim() && t(`page-homework-stated-${name}`, { value });
    const parts = [
      sample() >= 0 && t("page-homework-sample"),
      stated(constant, work.sum),
      stated("values", work.values.replaceAll("..", " … ")),
    ];
    fill(reminder, parts.filter(Boolean).join(" · "));
  });
  const example = () => page.reset(EXAMPLES[(sample() + 1) % EXAMPLES.length]);
  const clear = () => page.reset({ order: page.state.order });
  const order = counter(t("page-homework-order"), ORDERS, size);
  return {
    reminder,
    clues: div("homework-clues entry", sum, field(t("page-homework-values"), listed)),
    shape: div("panel", order, operation),
    others: row(
      button(t("page-homework-example"), example, { icon: "dice" }),
      button(t("page-homework-clear"), clear, { icon: "close" }),
    ),
  };
}
