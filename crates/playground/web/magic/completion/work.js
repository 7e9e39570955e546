// A pupil's work: the exercise as typed, the entries, and how many steps are shown.

import { BrokenLink } from "../../core/link.js";

export const ORDERS = { min: 3, max: 8 };

/**
 * @typedef {object} Work
 * @property {number} order
 * @property {string[]} givens The text of each cell, in reading order.
 * @property {string[]} entries
 * @property {string} sum
 * @property {string} values
 * @property {"add" | "multiply"} operation
 * @property {boolean} answering Whether the exercise is copied, and typing fills the entries.
 * @property {number} shown
 *
 * @typedef {{ html: string, text: string, typed: string }} Written
 * @typedef {{ html: string, cell: number | null, won?: boolean }} Remark
 * @typedef {object} Step
 * @property {string} reason
 * @property {string} calculation
 * @property {string} conclusion
 * @property {number[]} lit The cells of the lines that it uses.
 * @property {(Written & { cell: number })[]} writes
 * @property {boolean} done Whether the pupil has already found it.
 *
 * @typedef {object} View The engine's reading of the work.
 * @property {Remark} [unreadable] When it is there, nothing else is.
 * @property {(Written | null)[]} givens
 * @property {boolean[]} open
 * @property {string} preamble
 * @property {Step[]} steps
 * @property {Written[]} square
 * @property {string} verdict
 * @property {number[]} faulty
 * @property {Remark} mark
 */

/**
 * @param {number} order
 * @param {string} joined Cells apart by semicolons; those left out are empty.
 */
export function cellsOf(order, joined = "") {
  const typed = joined.split(";");
  if (typed.length > order * order) throw new BrokenLink(joined);
  return Array.from({ length: order * order }, (_, index) => typed[index] ?? "");
}

/**
 * @param {import("../../core/link.js").Link} link
 * @returns {Work}
 */
export function readWork(link) {
  const order = link.integer("order", ORDERS.min, ORDERS.max, ORDERS.min);
  return {
    order,
    givens: cellsOf(order, link.text("givens")),
    entries: cellsOf(order, link.text("entries")),
    sum: link.text("sum"),
    values: link.text("values"),
    operation: link.choice("operation", /** @type {const} */ (["add", "multiply"])),
    answering: link.flag("answering"),
    shown: link.integer("shown", 0, 999, 0),
  };
}

/** @param {Work} work */
export function linkState(work) {
  /** @param {string[]} cells */
  const joined = (cells) =>
    cells
      .map((cell) => cell.replaceAll(";", ""))
      .join(";")
      .replace(/;+$/, "");
  return {
    order: work.order,
    givens: joined(work.givens) || null,
    entries: joined(work.entries) || null,
    sum: work.sum || null,
    values: work.values || null,
    operation: work.operation === "add" ? null : work.operation,
    answering: work.answering,
    shown: work.shown || null,
  };
}

/**
 * The arguments of `magic homework`.
 * @param {Work} work
 */
export function request({ givens, entries, sum, values, operation }) {
  return { givens, entries, sum: sum.trim() || null, values: values.trim() || null, operation };
}

/**
 * What the steps shown have written, by cell. One step past the last shows the whole answer.
 * @param {View} view
 * @param {number} shown
 * @returns {Map<number, Written>}
 */
export function revealed(view, shown) {
  if (shown > view.steps.length && view.square.length > 0) return new Map(view.square.entries());
  const writes = view.steps.slice(0, shown).flatMap((step) => step.writes);
  return new Map(writes.map((write) => [write.cell, write]));
}
