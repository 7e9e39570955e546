// The two-digit table and the maps of depths. Pointing at a cell follows its number.

import { caption, prose, workbench } from "../core/controls.js";
import { el, fill, refill, svg } from "../core/dom.js";
import { refusal } from "../core/engine.js";
import { choices } from "../core/fields.js";
import { href, integer, text } from "../core/link.js";
import { definePage } from "../core/session.js";
import { t } from "../core/words.js";
import { MOST_TABLE_BASE } from "./constants.js";
import { baseCounter, downloads, numberEntry, settings } from "./parts.js";
import { path } from "./path.js";

const FIELDS = { width: integer(2, 4), base: integer(2, MOST_TABLE_BASE, 10), number: text() };

/** @typedef {import("./views.js").TableView} Table */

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

export const tables = definePage("tables", FIELDS, (page) => {
  const map = { tabindex: 0, role: "application", "aria-label": t("page-kaprekar-map") };
  const scene = el("div", { class: "scene kaprekar-map", ...map });
  const [readout, legend] = [el("p", { class: "kaprekar-readout" }), el("div", { class: "prose" })];
  const [cursor, trail, words] = [svg("g"), el("div", { class: "kaprekar-followed" }), caption()];
  /** @type {Table | undefined} */
  let table;
  let chosen = -1;

  /** @param {number} index */
  function read(index) {
    const [number, difference = "", depth = ""] = table?.cells[index] ?? [];
    fill(
      readout,
      number ? t("page-kaprekar-cell", { number, difference, depth }) : t("page-kaprekar-point"),
    );
  }
  /** @param {number} index */
  const choose = (index) =>
    table !== undefined && index in table.cells && page.change({ number: table.cells[index][0] });
  /** @param {MouseEvent} event */
  const pointed = (event) =>
    table ? cellAt(table, /** @type {SVGSVGElement} */ (scene.firstElementChild), event) : -1;
  scene.addEventListener("click", (event) => choose(pointed(event)));
  scene.addEventListener("pointermove", (event) => read(pointed(event)));
  scene.addEventListener("pointerleave", () => read(chosen));
  scene.addEventListener("keydown", (event) => {
    const columns = table?.layout.columns ?? 0;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!move) return;
    event.preventDefault();
    page.inTurn(() => choose(chosen < 0 ? 0 : chosen + move));
  });

  const fresh = { number: "" };
  const widths = choices(
    t("page-kaprekar-width"),
    [2, 3, 4].map((width) => [width, String(width)]),
    page.bind("width", fresh, { landmark: true }),
  );
  const size = ({ width, base } = page.state) => ({ width, base });
  const more = settings(
    page.state.base !== 10,
    baseCounter(page.bind("base", fresh), MOST_TABLE_BASE),
    downloads(page, "table", size, ["svg", "csv"]),
  );
  const entry = numberEntry(page.bind("number"), page.bind("base"));
  const followed = el("div", { class: "result projected" }, trail, words.element);
  entry.classList.add("projected");
  page.root.append(workbench([scene, readout, legend], [widths, entry, followed, more]));

  return async (state) => {
    const view = (table = await page.ask("kaprekar table", size()));
    refill(scene, view.svg).firstElementChild?.append(cursor);
    refill(legend, view.html);
    // A number that is refused leaves the table standing.
    const orbit = state.number && (await page.ask("kaprekar steps", state).catch(refusal));
    const found = typeof orbit !== "string" && orbit;
    chosen = view.cells.findIndex(([cell]) => found && cell === found.steps[0].number);
    read(chosen);
    fill(cursor, chosen >= 0 && frame(view, chosen));
    const link = { class: "button", href: href("kaprekar/steps", state) };
    fill(
      trail,
      found && [path(found, found.steps.length), el("a", link, t("page-kaprekar-see-steps"))],
    );
    words.say(found ? prose(found.conclusion) : String(orbit), found ? "plain" : "bad");
  };
});
