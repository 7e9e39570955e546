// One part of the sheet in the form: exercises of one kind, or the teacher's own square.

import { button, enable, folded, row } from "../core/controls.js";
import { el, fill, refill } from "../core/dom.js";
import { counter, field, select, textInput, toggle } from "../core/fields.js";
import { copy } from "../core/files.js";
import { gridEditor, resized } from "../core/grid.js";
import { toast } from "../core/notices.js";
import { t } from "../core/words.js";
import * as limits from "./constants.js";
import {
  chips,
  label,
  levelOptions,
  optionalName,
  optionalNumber,
  switched,
  wordsInput,
} from "./settings.js";

/** @typedef {import("./recipe.js").Part} Part */
/** @typedef {import("./views.js").PartPreview} Preview */

/**
 * Puts an exercise on the clipboard, as a table for a word processor and as plain text.
 * @param {import("./views.js").Clipping} clipping
 */
function copyExercise({ html, text }) {
  /** @param {ClipboardEvent} event */
  const write = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/html", `<meta charset="utf-8">${html}`);
    event.clipboardData?.setData("text/plain", text);
  };
  // This older way also works on a classroom's plain HTTP. Safari wants something selected.
  const [focused, bait] = [
    document.activeElement,
    el("textarea", { class: "unseen", oncopy: write }, text),
  ];
  document.body.appendChild(bait).select();
  const copied = document.execCommand("copy");
  bait.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied ? toast(t("page-copied")) : copy(text);
}

/**
 * One more draw, which has the difficulty of that step.
 * @param {Pick<Preview, "steps" | "shown">} picks
 * @param {number} step
 * @param {number} at Where it is shown, in place of the exercise that is there.
 */
function drawn({ steps, shown }, step, at) {
  const now = [...shown];
  now[at] = steps.length;
  return { steps: [...steps, step], shown: now };
}

/** @type {(part: Part, count: number) => Part} The exercises that stay are the same. */
function withCount({ steps, shown }, count) {
  if (!steps || !shown) return { count };
  let picks = { steps, shown: shown.slice(0, count) };
  for (let at = shown.length; at < count; at++) picks = drawn(picks, at, at);
  return picks;
}

/**
 * @param {import("./settings.js").Editor<Part>} part
 * @param {() => string[]} taught The numbers of the class.
 */
function numberChips(part, taught) {
  const signed = () => taught().includes("negatives");
  const shown = (/** @type {Part} */ { numbers, unsigned }) => {
    const chosen = numbers ?? taught().filter((name) => name !== "negatives");
    return signed() && !unsigned ? [...chosen, "negatives"] : chosen;
  };
  return chips(
    label("numbers"),
    limits.NUMBERS.map((name) => [name, label(name)]),
    {
      watch: (show) => part.watch((now) => show(shown(now))),
      set: (numbers) =>
        part.change({ numbers, unsigned: signed() && !numbers.includes("negatives") }),
    },
  );
}

/**
 * @param {import("./settings.js").Editor<Part>} part
 * @param {(grid: string) => Promise<string[][] | undefined>} readGrid
 */
function ownSquare(part, readGrid) {
  const cells = () => part.now().grid?.flat() ?? [];
  /** @type {(cells: string[], merge?: boolean) => unknown} */
  const write = (cells, merge) => {
    const order = Math.sqrt(cells.length);
    const grid = Array.from({ length: order }, (_, at) =>
      cells.slice(at * order, (at + 1) * order),
    );
    return part.change({ grid }, merge);
  };
  const editor = gridEditor(label("own"), {
    onType: (at, text, merge) =>
      write(
        cells().map((cell, index) => (index === at ? text : cell)),
        merge,
      ),
    onPaste: async (text) => part.change({ grid: await readGrid(text) }),
  });
  part.watch(() => editor.show(cells().map((text) => ({ text }))));
  const order = counter(
    t("page-order"),
    { min: 3, max: limits.MAX_OWN_ORDER },
    {
      watch: (show) => part.watch(({ grid }) => show(grid?.length ?? 3)),
      set: (order) => write(resized(cells(), order)),
    },
  );
  return [
    editor.element,
    row(order, field(label("sum"), textInput(part.bind("sum", ""), { size: 8 }))),
  ];
}

/**
 * @param {import("./settings.js").Editor<Part>} part
 * @param {boolean} squares Whether its numbers can be chosen.
 */
function moreSettings(part, squares) {
  const { kind, grid: own } = part.now();
  /** @type {(name: "operation" | "method", values: string[]) => HTMLElement} */
  const optional = (name, values) => {
    const list = select(
      ["", ...values].map((it) => [it, label(it || "automatic")]),
      optionalName(part.bind(name, null)),
    );
    return field(label(name), list);
  };
  /** @type {[string, string][]} */
  const orders = limits.ORDERS.map((order) => [String(order), `${order} × ${order}`]);
  const max = textInput(optionalNumber(part.bind("max", null)), {
    inputmode: "numeric",
    maxlength: 9,
  });
  const level = select(levelOptions(), optionalNumber(part.bind("level", null)));
  const order = select(
    [["", label("automatic")], ...orders],
    optionalNumber(part.bind("order", null)),
  );
  const seed = textInput(part.bind("seed", ""), { inputmode: "numeric" });
  return [
    field(label("part-instructions"), wordsInput(part.bind("instructions", ""))),
    !own && field(label("part-level"), level),
    !own && (squares || kind === "magic-build") && field(label("order"), order),
    squares && optional("operation", ["add", "multiply"]),
    squares && !own && field(label("max"), max),
    squares && toggle(label("normal"), switched(part.bind("values", null), "normal", null)),
    kind === "magic-build" && optional("method", limits.METHODS),
    !own && field(label("seed"), seed),
  ];
}

/**
 * @param {import("./settings.js").Editor<Part>} part
 * @param {object} sheet What the whole form does for it.
 * @param {() => string[]} sheet.taught
 * @param {(grid: string) => Promise<string[][] | undefined>} sheet.readGrid
 * @param {(action: () => unknown) => unknown} sheet.inTurn
 * @param {((by: number) => unknown) | null} sheet.move
 * @param {(one: number, other: number) => unknown} sheet.exchange
 * @param {() => unknown} sheet.remove
 */
export function partCard(part, { taught, readGrid, inTurn, move, exchange, remove }) {
  const { kind = "", grid } = part.now();
  const facts = limits.KINDS.find((it) => it.name === kind);
  const name = grid ? label("own") : facts ? label(kind) : kind;
  const squares = Boolean(facts?.numbers);
  /** @type {Preview} */
  let preview = { steps: [], shown: [], exercises: [] };
  /** @type {(count: number) => void} */
  let showCount = () => {};
  const count = counter(
    label("count"),
    { min: 1, max: limits.MAX_COUNT },
    {
      watch: (show) => (showCount = show),
      set: (count) => part.change(withCount(part.now(), count)),
    },
  );
  part.watch(({ shown, count }) =>
    showCount(shown?.length ?? count ?? (preview.shown.length || 1)),
  );

  /** @type {(words: string, icon: import("../core/icons.js").IconName, action: () => unknown, enabled?: boolean) => HTMLElement} */
  const tool = (words, icon, action, enabled = true) => {
    const control = button(words, action, { icon, iconOnly: true });
    control.classList.toggle("worksheet-upright", icon === "previous" || icon === "next");
    enable(control, enabled);
    return control;
  };
  /** @param {(picks: Preview) => Part} edit */
  const pick = (edit) => () =>
    inTurn(() => part.change({ count: null, steps: preview.steps, ...edit(preview) }));
  /** @type {(at: number, total: number) => HTMLElement} */
  const line = (at, total) => {
    const { number } = preview.exercises[at];
    const words = (/** @type {string} */ action) => t(`page-worksheet-${action}`, { number });
    const others = (/** @type {number[]} */ all) => all.filter((_, index) => index !== at);
    const redraw = pick((picks) => drawn(picks, picks.steps[picks.shown[at]], at));
    const without = pick(({ shown }) => ({
      shown: others(shown),
      places: others(part.now().places ?? []),
    }));
    const step = (/** @type {number} */ by) => () => inTurn(() => exchange(number, number + by));
    return el(
      "li",
      {},
      el("span", {}, words("exercise-number")),
      !grid && tool(words("redraw"), "dice", redraw),
      tool(words("earlier"), "previous", step(-1), number > 1),
      tool(words("later"), "next", step(1), number < total),
      !grid && tool(words("remove"), "close", preview.shown.length > 1 ? without : remove),
      tool(words("copy-exercise"), "copy", () => copyExercise(preview.exercises[at])),
    );
  };

  const list = el("ul", { class: "worksheet-exercises result" });
  const head = el(
    "div",
    { class: "worksheet-part-head" },
    el("h2", {}, name),
    move && tool(t("page-worksheet-part-earlier", { name }), "previous", () => move(-1)),
    move && tool(t("page-worksheet-part-later", { name }), "next", () => move(1)),
    move && tool(t("page-worksheet-part-remove", { name }), "close", remove),
  );
  const element = fill(
    el("div", { class: "worksheet-part" }),
    head,
    grid ? ownSquare(part, readGrid) : [count, squares && numberChips(part, taught)],
    grid ? list : folded(label("one-by-one"), list),
    folded(label("part-settings"), ...moreSettings(part, squares)),
  );
  return {
    element,
    /** @type {(preview: Preview, total: number) => void} The sheet has so many exercises. */
    show(now, total) {
      preview = now;
      showCount(now.shown.length);
      const numbers = now.exercises.map((it) => it.number);
      refill(list, `${numbers}/${total}`, () => numbers.map((_, at) => line(at, total)));
    },
  };
}
