// The editor: type or paste a square, and watch its totals and its properties.

import { button, caption, choices, counter, enable, field, row } from "../../core/controls.js";
import { select, textInput, workbench } from "../../core/controls.js";
import { el, fill, markup } from "../../core/dom.js";
import { Refusal } from "../../core/engine.js";
import { copy, download } from "../../core/files.js";
import { t } from "../../core/words.js";
import { famous } from "./famous.js";
import { groupViewer, propertyList } from "./properties.js";
import { sheet } from "./sheet.js";

const MOST_ORDER = 16;

/** @type {import("../../core/page.js").Page} */
export const editor = {
  id: "editor",
  async mount(page) {
    let texts = page.link.text("cells", famous()[0].cells.join(";")).split(";");
    let operation = page.link.choice("operation", ["add", "multiply"]);
    let property = page.link.text("property");
    let group = page.link.integer("group", 0, 9999, 0);
    /** @type {string[][]} */
    const past = [];
    /** The engine's latest view. A link that it refuses is broken, so it is asked first. */
    let view = await page.ask("magic draft", {
      cells: texts.join(";"),
      property: property || null,
    });

    const scene = el("div", { class: "editor-scene" });
    const verdict = el("div", { class: "prose editor-verdict", role: "status" });
    const details = el("div", { class: "prose editor-details" });
    const prompt = caption();
    const list = propertyList((name) => (([property, group] = [name, 0]), judge()));
    const viewer = groupViewer(step);
    let grid = layOut();

    function layOut() {
      const made = sheet(Math.sqrt(texts.length), {
        onType: (typed) => ((texts = typed), judge()),
        onSwap: (swapped) => change(swapped, texts.join(";")),
        onPaste: read,
        onVisit: visit,
        onPrompt: (words) => prompt.say(words, "accent"),
      });
      fill(scene, made.element);
      return made;
    }

    function write() {
      if (grid.inputs.length !== texts.length) grid = layOut();
      grid.inputs.forEach((input, at) => (input.value = texts[at]));
      orderField.value = String(grid.order);
      if (sized !== grid.order) orderField.dispatchEvent(new Event("change"));
      enable(undo, past.length > 0);
    }

    /**
     * @param {string[]} next
     * @param {string | null} before The cells before a swap, to tell what survives it.
     */
    function change(next, before = null) {
      past.push(texts);
      texts = next;
      page.link.set({ cells: texts.join(";") }, { push: !before });
      write();
      return judge(before);
    }

    /** @param {string | null} before */
    async function judge(before = null) {
      const state = { cells: texts.join(";"), operation, property: property || null };
      page.link.set({ ...state, operation: operation !== "add" && operation });
      grid.inputs.forEach((input) => input.style.setProperty("--length", `${input.value.length}`));
      view = await page.ask("magic draft", { ...state, before }, { lane: "draft" });
      grid.showSums(view.lines);
      grid.inputs.forEach((input, at) => (input.ariaInvalid = String(view.mistakes.includes(at))));
      fill(verdict, markup(view.survivors || view.verdict));
      fill(details, markup(view.details));
      list.show(view.properties, property);
      highlight();
    }

    function highlight() {
      group = group < view.groups.length ? group : 0;
      page.link.set({ group: group || null });
      const chosen = view.properties.find(
        (/** @type {{ name: string }} */ p) => p.name === property,
      );
      viewer.show(chosen, view.groups, group);
      const cells = view.groups[group]?.cells ?? [];
      grid.inputs.forEach((input, at) => input.classList.toggle("editor-lit", cells.includes(at)));
    }

    /** @param {1 | -1} direction */
    function step(direction) {
      group = (group + direction + view.groups.length) % view.groups.length || 0;
      highlight();
    }

    /** @param {number} at */
    function visit(at) {
      const holds = (/** @type {{ cells: number[] }} */ { cells }) => cells.includes(at);
      if (view.groups.length === 0 || holds(view.groups[group])) return;
      group = Math.max(0, view.groups.findIndex(holds));
      highlight();
    }

    /** @param {string} file */
    async function read(file) {
      try {
        const pasted = await page.ask("magic draft", { file }, { lane: "paste" });
        const wasInside = scene.contains(document.activeElement);
        prompt.say(pasted.notes, "accent");
        await change(pasted.cells);
        if (wasInside && !scene.contains(document.activeElement)) grid.inputs[0].focus();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        prompt.say(error.message, "bad");
      }
    }

    /** @param {number} order Cells keep their places, as far as there is room. */
    function resize(order) {
      sized = order;
      const kept = (/** @type {number} */ at) =>
        (at % order < grid.order && texts[Math.floor(at / order) * grid.order + (at % order)]) ||
        "";
      return (
        order === grid.order || change(Array.from({ length: order ** 2 }, (_, at) => kept(at)))
      );
    }

    const back = () => ((texts = past.pop() ?? texts), write(), judge());
    const undo = button(t("page-undo"), back, { icon: "undo" });
    const clear = button(t("page-editor-clear"), () => change(texts.map(() => "")));
    let sized = grid.order;
    const size = counter(t("page-order"), { value: sized, min: 1, max: MOST_ORDER }, resize);
    const orderField = /** @type {HTMLInputElement} */ (size.querySelector("input"));
    /** @type {[typeof operation, string][]} */
    const operations = [
      ["add", t("page-editor-add")],
      ["multiply", t("page-editor-multiply")],
    ];
    const area = textInput("", () => {}, { rows: 4 });
    const more = [
      field(t("page-editor-paste"), area, t("page-editor-paste-help")),
      row(button(t("page-editor-read"), () => read(area.value))),
      choices(t("page-editor-operation"), operations, operation, (o) => ((operation = o), judge())),
    ];
    const file = (/** @type {string} */ format) =>
      page.ask("magic draft", { cells: texts.join(";") }, { format });
    const panel = [
      list.element,
      row(size, examples(change)),
      row(undo, clear),
      el("details", { class: "editor-more" }, el("summary", {}, t("page-editor-more")), more),
      exports(file),
    ];
    const how = el("p", { class: "inspection-how editor-how" }, t("page-editor-swap-how"));
    page.root.append(
      workbench([scene, prompt.element, viewer.element, verdict, details, how], panel),
    );
    prompt.element.classList.add("editor-prompt");
    page.onStep = step;
    write();
    await judge();
  },
};

/** @param {(texts: string[]) => unknown} open */
function examples(open) {
  /** @type {[string, string][]} */
  const options = famous().map(({ name, cells }) => [cells.join(";"), name]);
  const list = select([["", t("page-editor-example-none")], ...options], "", (cells) => {
    if (cells) open(cells.split(";"));
  });
  return field(t("page-editor-example"), list);
}

/** @param {(format: string) => Promise<string>} file */
function exports(file) {
  const save = (/** @type {string} */ format) => {
    const action = async () => download(`${t("page-editor-file")}.${format}`, await file(format));
    const control = button(format.toUpperCase(), action, { icon: "download" });
    control.ariaLabel = control.title = t("page-download", { format: format.toUpperCase() });
    return control;
  };
  const latex = button("LaTeX", async () => copy(await file("latex")), { icon: "copy" });
  latex.ariaLabel = latex.title = t("page-copy-as", { format: "LaTeX" });
  return row(save("svg"), save("csv"), latex);
}
