// One part of the sheet in the form: exercises of one kind, or the teacher's own square.

import { button, enable, folded, row } from "../core/controls.js";
import { el, fill, refill } from "../core/dom.js";
import { counter, field, select, textInput, toggle } from "../core/fields.js";
import { copy } from "../core/files.js";
import { gridEditor, resized } from "../core/grid.js";
import { toast } from "../core/notices.js";
import { t } from "../core/words.js";
import * as limits from "./constants.js";
import { chips, label, levelOptions, mapped, moved, optionalNumber } from "./settings.js";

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
 * @param {boolean} own
 */
function moreSettings(part, own) {
  const { kind } = part.now();
  const squares = limits.KINDS.some(({ name, numbers }) => name === kind && numbers);
  /** @type {(name: "operation" | "method", values: string[]) => HTMLElement} */
  const optional = (name, values) =>
    field(
      label(name),
      select(
        ["", ...values].map((it) => [it, label(it || "automatic")]),
        mapped(
          part.bind(name, null),
          (it) => it ?? "",
          (it) => it || null,
        ),
      ),
    );
  /** @type {[string, string][]} */
  const orders = limits.ORDERS.map((order) => [String(order), `${order} × ${order}`]);
  const max = textInput(optionalNumber(part.bind("max", null)), {
    inputmode: "numeric",
    maxlength: 9,
  });
  const normal = mapped(part.bind("values", null), Boolean, (on) => (on ? "normal" : null));
  const words = textInput(part.bind("instructions", ""), {
    rows: 2,
    maxlength: limits.MAX_INSTRUCTIONS,
  });
  return [
    field(label("part-instructions"), words),
    !own &&
      field(label("part-level"), select(levelOptions(), optionalNumber(part.bind("level", null)))),
    !own &&
      (squares || kind === "magic-build") &&
      field(
        label("order"),
        select([["", label("automatic")], ...orders], optionalNumber(part.bind("order", null))),
      ),
    squares && optional("operation", ["add", "multiply"]),
    squares && !own && field(label("max"), max),
    squares && toggle(label("normal"), normal),
    kind === "magic-build" && optional("method", limits.METHODS),
    !own && field(label("seed"), textInput(part.bind("seed", ""), { inputmode: "numeric" })),
  ];
}

/**
 * @param {import("./settings.js").Editor<Part>} part
 * @param {object} sheet What the whole form does for it.
 * @param {() => string[]} sheet.taught
 * @param {(grid: string) => Promise<string[][] | undefined>} sheet.readGrid
 * @param {(action: () => unknown) => unknown} sheet.inTurn
 * @param {((by: number) => unknown) | null} sheet.move
 * @param {() => unknown} sheet.remove
 */
export function partCard(part, { taught, readGrid, inTurn, move, remove }) {
  const { kind = "", grid } = part.now();
  const name = grid
    ? label("own")
    : limits.KINDS.some((it) => it.name === kind)
      ? label(kind)
      : kind;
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
  /** @type {(at: number, number: number) => HTMLElement} */
  const line = (at, number) => {
    const words = (/** @type {string} */ action) => t(`page-worksheet-${action}`, { number });
    const last = preview.shown.length - 1;
    const redraw = pick((picks) => drawn(picks, picks.steps[picks.shown[at]], at));
    const without = pick(({ shown }) => ({ shown: shown.filter((_, index) => index !== at) }));
    return el(
      "li",
      {},
      el("span", {}, words("exercise-number")),
      !grid && [
        tool(words("redraw"), "dice", redraw),
        tool(
          words("earlier"),
          "previous",
          pick(({ shown }) => ({ shown: moved(shown, at, -1) })),
          at > 0,
        ),
        tool(
          words("later"),
          "next",
          pick(({ shown }) => ({ shown: moved(shown, at, 1) })),
          at < last,
        ),
        tool(words("remove"), "close", last > 0 ? without : remove),
      ],
      tool(words("copy-exercise"), "copy", () => copyExercise(preview.exercises[at])),
    );
  };

  const list = el("ul", { class: "worksheet-exercises result" });
  const squares = limits.KINDS.some((it) => it.name === kind && it.numbers);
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
    folded(label("part-settings"), ...moreSettings(part, Boolean(grid))),
  );
  return {
    element,
    /** @type {(preview: Preview, before: number) => void} So many exercises come before its own. */
    show(now, before) {
      preview = now;
      showCount(now.shown.length);
      refill(list, `${before}+${now.shown.length}`, () =>
        now.shown.map((_, at) => line(at, before + at + 1)),
      );
    },
  };
}
