// The two-digit table and the maps of depths. Pointing at a cell follows its number.

import { caption, choices, workbench } from "../core/controls.js";
import { el, fill, markup, svg } from "../core/dom.js";
import { href } from "../core/link.js";
import { t } from "../core/words.js";
import {
  attempt,
  baseCounter,
  downloads,
  dressEntry,
  numberField,
  setter,
  settings,
} from "./parts.js";
import { path } from "./path.js";

const MOST_BASE = 12;

/**
 * @typedef {object} Table
 * @property {string} svg
 * @property {string} html
 * @property {{ corner: number[], cell: number[], columns: number }} layout
 * @property {[string, string, number][]} cells Each number, its first difference and its depth.
 */

/**
 * The cell under the pointer, or -1.
 * @param {Table} table
 * @param {SVGSVGElement} picture
 * @param {MouseEvent} event
 */
function cellAt({ layout, cells }, picture, event) {
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    picture.getScreenCTM()?.inverse(),
  );
  const [column, row] = [point.x, point.y].map((along, axis) =>
    Math.floor((along - layout.corner[axis]) / layout.cell[axis]),
  );
  const index = row * layout.columns + column;
  return column >= 0 && column < layout.columns && index in cells ? index : -1;
}

/**
 * A frame round a cell, large enough to be seen on the finest map.
 * @param {Table} table
 * @param {number} index
 */
function frame({ layout: { corner, cell, columns } }, index) {
  const [width, height] = cell.map((side) => Math.max(side, 14));
  const x = corner[0] + ((index % columns) + 0.5) * cell[0] - width / 2;
  const y = corner[1] + (Math.floor(index / columns) + 0.5) * cell[1] - height / 2;
  return ["halo", "ring"].map((part) =>
    svg("rect", { class: `kaprekar-${part}`, x, y, width, height, rx: 5 }),
  );
}

/** @type {import("../core/page.js").Page} */
export const tables = {
  id: "tables",
  async mount(page) {
    const state = {
      width: page.link.integer("width", 2, 4, 2),
      base: page.link.integer("base", 2, MOST_BASE, 10),
      number: page.link.text("number"),
    };
    const scene = el("div", {
      class: "scene kaprekar-map",
      tabindex: 0,
      role: "application",
      "aria-label": t("page-kaprekar-map"),
    });
    const [readout, legend] = [
      el("p", { class: "kaprekar-readout" }),
      el("div", { class: "prose" }),
    ];
    const [cursor, trail, words] = [svg("g"), el("div", { class: "kaprekar-followed" }), caption()];
    /** @type {Table | undefined} */
    let table;
    let chosen = -1;

    /** @param {number} index */
    function read(index) {
      const [number, difference, depth] = table?.cells[index] ?? [];
      fill(
        readout,
        number
          ? t("page-kaprekar-cell", { number, difference: difference ?? "", depth: depth ?? "" })
          : t("page-kaprekar-point"),
      );
    }

    /** @param {string} number */
    async function follow(number) {
      page.link.set({ number: (state.number = number) || null });
      const args = { number, base: state.base, width: state.width };
      const { view, reason } = number ? await attempt(page, "steps", args) : {};
      chosen = table?.cells.findIndex(([cell]) => cell === view?.steps[0].number) ?? -1;
      read(chosen);
      fill(cursor, table && chosen >= 0 ? frame(table, chosen) : null);
      dressEntry(entry.input, state.base, Boolean(reason));
      const link = el(
        "a",
        { class: "button", href: href("kaprekar/steps", args) },
        t("page-kaprekar-see-steps"),
      );
      fill(trail, view && [path(view, view.steps.length), link]);
      words.say(
        view ? el("div", { class: "prose" }, markup(view.conclusion)) : reason,
        view ? "plain" : "bad",
      );
    }

    /** @param {number} index */
    const choose = (index) =>
      table?.cells[index] && follow((entry.input.value = table.cells[index][0]));

    async function show() {
      table = await page.ask(
        "kaprekar table",
        { width: state.width, base: state.base },
        { lane: "table" },
      );
      if (!table) return;
      fill(scene, markup(table.svg)).firstElementChild?.append(cursor);
      fill(legend, markup(table.html));
      await follow((entry.input.value = state.number));
    }

    /** @param {MouseEvent} event */
    const pointed = (event) =>
      table ? cellAt(table, /** @type {SVGSVGElement} */ (scene.firstElementChild), event) : -1;
    scene.addEventListener("click", (event) => choose(pointed(event)));
    scene.addEventListener("pointermove", (event) => read(pointed(event)));
    scene.addEventListener("pointerleave", () => read(chosen));
    scene.addEventListener("keydown", (event) => {
      const columns = table?.layout.columns ?? 0;
      const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[
        event.key
      ];
      if (!move) return;
      event.preventDefault();
      page.inTurn(() => choose(chosen < 0 ? 0 : chosen + move));
    });
    page.onStep = (direction) => page.inTurn(() => choose(chosen + direction));

    const set = setter(page, state, show);
    const entry = numberField(state.number, follow);
    const widths = choices(
      t("page-kaprekar-width"),
      [2, 3, 4].map((width) => [width, String(width)]),
      state.width,
      (width) => set({ width, number: "" }, { push: true }),
    );
    const more = settings(
      baseCounter(state.base, (base) => set({ base, number: "" }), MOST_BASE),
      downloads(page, "table", () => ({ width: state.width, base: state.base }), ["svg", "csv"]),
    );
    page.root.append(
      workbench(
        [scene, readout, legend],
        [widths, entry.element, el("div", {}, trail, words.element), more],
      ),
    );
    await show();
  },
};
