// The two-digit table and the maps of depths. Pointing at a cell follows its number.

import { ARROWS } from "../core/board.js";
import { caption, prose, workbench } from "../core/controls.js";
import { classed, div, el, fill, refill, svg } from "../core/dom.js";
import { refusal } from "../core/engine.js";
import { href, integer, text } from "../core/link.js";
import { definePage } from "../core/session.js";
import { t } from "../core/words.js";
import { MOST_TABLE_BASE } from "./constants.js";
import { controls } from "./parts.js";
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
  const [readout, legend] = [el("p", { class: "kaprekar-readout" }), div("prose")];
  const [cursor, trail, words] = [svg("g"), div("kaprekar-followed"), caption()];
  /** @type {Table | undefined} */
  let table;
  let chosen = -1;

  /** @param {number} index */
  function read(index) {
    const [number = "", difference = "", depth = ""] = table?.cells[index] ?? [];
    const values = { number, difference, depth };
    fill(readout, number ? t("page-kaprekar-cell", values) : t("page-kaprekar-point"));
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
    const [down, right] = ARROWS[event.key] ?? [];
    if (down === undefined || !table) return;
    event.preventDefault();
    const by = down * table.layout.columns + right;
    page.inTurn(() => choose(chosen < 0 ? 0 : chosen + by));
  });

  const make = controls(page, { number: "" });
  const size = ({ width, base } = page.state) => ({ width, base });
  const files = make.downloads("table", ["svg", "csv"], size);
  const more = make.settings(page.state.base !== 10, make.base(FIELDS.base), files);
  const [widths, entry] = [make.widths([2, 3, 4]), classed(make.number(), "projected")];
  const followed = div("result projected", trail, words.element);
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
    const onward = el("a", link, t("page-kaprekar-see-steps"));
    fill(trail, found && [path(found, found.steps.length), onward]);
    words.say(found ? prose(found.conclusion) : String(orbit), found ? "plain" : "bad");
  };
});
