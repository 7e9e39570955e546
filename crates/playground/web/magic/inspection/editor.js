// The editor: type or paste a square, and watch its totals and its properties.

import { aside, button, caption, dock, folded, row, workbench } from "../../core/controls.js";
import { div, el, refill } from "../../core/dom.js";
import { refusal } from "../../core/engine.js";
import { choices, counter, field, select, textInput } from "../../core/fields.js";
import { exporters } from "../../core/files.js";
import { gridEditor, joined, orderBinding, resized } from "../../core/grid.js";
import { BrokenLink, choice, integer, text } from "../../core/link.js";
import { definePage } from "../../core/session.js";
import { labelled, t } from "../../core/words.js";
import { MOST_ORDER, OPERATIONS } from "./constants.js";
import { FAMOUS } from "./famous.js";
import { groupViewer, propertyList } from "./properties.js";
import { withSums } from "./sums.js";
import { slide, swapHandles } from "./swaps.js";

const FIELDS = {
  cells: text(FAMOUS.durer.join(";")),
  operation: choice(OPERATIONS),
  property: text(),
  group: integer(0, 9999),
  paste: text(),
};

/** @param {{ cells: string }} state */
const orderOf = ({ cells }) => Math.sqrt(cells.split(";").length);

/** @type {import("../../core/session.js").Mount<typeof FIELDS>} */
function mount(page) {
  const texts = () => page.state.cells.split(";");
  const open = (/** @type {string} */ cells) => page.change({ cells }, { landmark: true });
  /** @type {{ cells: number[] }[]} */
  let groups = [];
  /** The cells before and after the last swap, to tell what survives it. */
  let swap = { before: "", after: "" };

  const verdict = el("div", { class: "prose editor-verdict result", role: "status" });
  const [details, prompt] = [div("prose editor-details"), caption()];
  const grid = gridEditor(t("page-editor-board"), {
    onType: (at, typed, merge) =>
      page.change({ cells: joined(Object.assign(texts(), { [at]: typed })) }, { merge }),
    onPaste: read,
    onVisit(at) {
      const group = groups.findIndex(({ cells }) => cells.includes(at));
      if (group >= 0 && !groups[page.state.group]?.cells.includes(at)) page.adjust({ group });
    },
  });
  const handles = swapHandles(
    (source) => {
      const after = joined(texts().map((_, at, cells) => cells[source(at)]));
      swap = { before: page.state.cells, after };
      page.change({ cells: after });
      grid.inputs().forEach((input, at, inputs) => slide(input, inputs[source(at)]));
    },
    (words) => prompt.say(words, "accent"),
  );
  const sums = withSums(grid.element, handles.elements);
  const list = propertyList((name) =>
    page.adjust({ property: name === page.state.property ? "" : name, group: 0 }),
  );
  /** @param {1 | -1} direction */
  const step = (direction) =>
    page.adjust({ group: (page.state.group + direction + groups.length) % groups.length || 0 });
  const viewer = groupViewer(step);
  page.onStep = (direction) => page.state.group + direction in groups && step(direction);

  /** @param {string} file */
  async function read(file) {
    const pasted = await page.ask("magic draft-paste", { file }).catch(refusal);
    if (typeof pasted === "string") return prompt.say(pasted, "bad");
    await page.change({ cells: joined(pasted.cells), paste: "" }, { landmark: true });
    prompt.say(pasted.notes, "accent");
  }

  const order = orderBinding(page, orderOf, ({ cells }, order) => ({
    cells: joined(resized(cells.split(";"), order)),
  }));
  /** @type {[string, string][]} */
  const famous = Object.entries(FAMOUS).map(([name, cells]) => [
    cells.join(";"),
    t(`page-editor-${name}`),
  ]);
  const named = ({ cells } = page.state) => famous.find(([known]) => known === cells);
  const examples = select([["", t("page-editor-example-none")], ...famous], {
    watch: (show) => page.watch((state) => show(named(state)?.[0] ?? "")),
    set: (cells) => cells && open(cells),
  });
  const area = textInput(page.bind("paste"), { rows: 4 });
  const operations = labelled("page-editor", OPERATIONS);
  const more = folded(
    t("page-editor-more"),
    field(t("page-editor-paste"), area, t("page-editor-paste-help")),
    row(button(t("page-editor-read"), () => read(area.value))),
    choices(t("page-editor-operation"), operations, page.bind("operation")),
  );
  const file = (/** @type {string} */ format) =>
    page.ask("magic draft-file", { cells: page.state.cells, as: format });
  const panel = [
    list.element,
    row(
      counter(t("page-order"), { min: 1, max: MOST_ORDER }, order),
      field(t("page-editor-example"), examples),
    ),
    more,
    exporters(() => t("page-editor-file"), ["svg", "csv", "latex"], file),
  ];
  const clear = button(t("page-editor-clear"), () => open(joined(texts().fill(""))));
  const sample = aside("", "editor-how");
  const stage = [
    sample,
    div("wide editor-scene entry", sums.element),
    viewer.element,
    verdict,
    details,
    dock(prompt.element, page.undoButtons, clear),
    aside(t("page-editor-swap-how"), "editor-how"),
  ];
  page.root.append(workbench(stage, panel, "editor"));

  return async ({ cells, operation, property, group }) => {
    grid.show(texts().map((text) => ({ text })));
    handles.show(orderOf({ cells }));
    sums.resize(orderOf({ cells }));
    const name = named()?.[1];
    sample.textContent = name ? t("page-editor-sample", { name }) : "";
    const before = cells === swap.after ? swap.before : null;
    const args = { cells, operation, property: property || null, before };
    const view = await page.ask("magic draft", args);
    groups = view.groups;
    sums.show(view.lines);
    grid.blame(view.mistakes);
    refill(verdict, view.survivors || view.verdict);
    refill(details, view.details);
    list.show(view.properties, property);
    viewer.show(view, property, group in groups ? group : 0);
    grid.paint((groups[group] ?? groups[0])?.cells ?? [], "editor-lit");
  };
}

export const editor = definePage("editor", FIELDS, mount, {
  check(state) {
    const order = orderOf(state);
    if (Number.isInteger(order) && order <= MOST_ORDER) return state;
    throw new BrokenLink(`cells=${state.cells}`);
  },
});
