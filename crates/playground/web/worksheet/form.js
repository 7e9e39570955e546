// The teacher's form.

import { counter, field, row, select, textInput, toggle } from "../core/old-controls.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";
import { MOST_COPIES, MOST_COUNT } from "./recipe.js";

/** @typedef {{ copies: number, paper: string, "one-sided": boolean, "no-key": boolean }} Printing */
/** @typedef {import("./recipe.js").Recipe} Recipe */

const KINDS = [
  ...["complete", "place", "check", "build"].map((kind) => `magic-${kind}`),
  ...["steps", "numbers"].map((kind) => `kaprekar-${kind}`),
  ...["moves", "kit", "count"].map((kind) => `hanoi-${kind}`),
];
const NUMBERS = ["whole", "decimals", "negatives", "fractions", "powers", "expressions"];
const METHODS = ["siamese", "bachet", "lozenge", "knight", "symmetric", "lux"];
const CLASSES = ["CE2", "CM1", "CM2", "6e", "5e", "4e", "3e"];

/** @param {string} name */
const label = (name) => t(`page-worksheet-${name}`);

/**
 * Chips of which several may be on.
 * @param {string} legend
 * @param {string[]} names
 * @param {string | null} chosen Apart by commas.
 * @param {(chosen: string | null) => unknown} onChange
 */
function several(legend, names, chosen, onChange, least = 0) {
  const boxes = names.map((name) => {
    const onchange = () => {
      // The last chip that must stay on does.
      if (boxes.filter((other) => other.checked).length < least) return void (box.checked = true);
      onChange(names.filter((_, index) => boxes[index].checked).join(",") || null);
    };
    const checked = chosen?.split(",").includes(name);
    /** @type {HTMLInputElement} */
    const box = el("input", { type: "checkbox", checked, onchange });
    return box;
  });
  const chips = boxes.map((box, index) =>
    el("label", { class: "chip" }, box, el("span", {}, label(names[index]))),
  );
  const all = el("div", { class: "chips" }, chips);
  return el("fieldset", { class: "field worksheet-chips" }, el("legend", {}, legend), all);
}

/**
 * @param {Recipe} recipe
 * @param {(changes: Recipe) => unknown} change
 */
function difficulty(recipe, change) {
  /** @type {[string, string][]} */
  const options = [];
  for (const level of "12345") options.push([level, t("page-worksheet-level", { level })]);
  for (const name of CLASSES) options.push([name, t("page-worksheet-class", { name })]);
  const list = select(options, recipe.class ?? recipe.level ?? "2", (value) =>
    change(CLASSES.includes(value) ? { class: value, level: null } : { level: value, class: null }),
  );
  return field(label("difficulty"), list);
}

/**
 * @param {Recipe} recipe
 * @param {(changes: Recipe) => unknown} change
 * @param {Printing} printing
 * @param {(changes: Partial<Printing>) => unknown} changePrinting
 */
export function form(recipe, change, printing, changePrinting) {
  /** @type {(title: string, name: string, values: string[], word: (value: string) => string) => HTMLElement} */
  const optional = (title, name, values, word) => {
    /** @type {[string, string][]} */
    const options = ["", ...values].map((it) => [it, it ? word(it) : label("automatic")]);
    const onChange = (/** @type {string} */ value) => change({ [name]: value || null });
    return field(title, select(options, recipe[name] ?? "", onChange));
  };
  const kinds = several(label("kinds"), KINDS, recipe.kind, (kind) => change({ kind }), 1);
  const numbers = several(label("numbers"), NUMBERS, recipe.numbers, (numbers) =>
    change({ numbers }),
  );
  const count = { value: Number(recipe.count ?? 6), min: 1, max: MOST_COUNT };
  const copies = { value: printing.copies, min: 1, max: MOST_COPIES };
  const title = textInput(recipe.title ?? "", (typed) => change({ title: typed || null }), {
    maxlength: 120,
  });
  const seed = textInput(recipe.seed ?? "", (typed) => change({ seed: typed || "0" }), {
    inputmode: "numeric",
  });
  /** @type {[string, string][]} */
  const papers = [
    ["a4", "A4"],
    ["letter", "Letter"],
  ];
  const more = el(
    "div",
    { class: "worksheet-more" },
    optional(t("page-order"), "order", [..."3456"], (order) => `${order} × ${order}`),
    optional(label("operation"), "operation", ["add", "multiply"], label),
    optional(label("method"), "method", METHODS, label),
    toggle(label("brackets"), Boolean(recipe.signs), (on) =>
      change({ signs: on ? "brackets" : null }),
    ),
    toggle(label("key"), !printing["no-key"], (on) => changePrinting({ "no-key": !on })),
    toggle(label("duplex"), !printing["one-sided"], (on) => changePrinting({ "one-sided": !on })),
    field(
      label("paper"),
      select(papers, printing.paper, (paper) => changePrinting({ paper })),
    ),
    field(label("seed"), seed, label("seed-help")),
  );
  const fields = [
    kinds,
    row(
      difficulty(recipe, change),
      counter(label("count"), count, (value) => change({ count: String(value) })),
      counter(label("copies"), copies, (value) => changePrinting({ copies: value })),
    ),
    numbers,
    field(label("title"), title),
  ];
  return { fields, more, seed };
}
