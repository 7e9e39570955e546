// The 880 squares of order 4, to browse by property and by the pattern of their pairs.

import { button, dock, enable, iconButton, row, workbench } from "../../core/controls.js";
import { classed, div, el, fill, keep, markup, refill, set } from "../../core/dom.js";
import { choices, group } from "../../core/fields.js";
import { copy } from "../../core/files.js";
import { choice, href, optional } from "../../core/link.js";
import { definePage } from "../../core/session.js";
import { labelled, t } from "../../core/words.js";
import { PROPERTIES } from "./constants.js";

const FIELDS = { property: choice(PROPERTIES), pattern: optional, square: optional };

/** @param {() => unknown} onPress */
const tile = (onPress) => set(button("", onPress), { class: "gallery-tile" });

export const gallery = definePage("gallery", FIELDS, (page) => {
  const portrait = div("gallery-portrait");
  const story = el("div", { class: "gallery-story", "aria-live": "polite" });
  const shelf = div("gallery-shelf no-print");
  const patterns = div("gallery-patterns result");
  const meaning = el("p", { class: "aside result" });
  const range = el("span", { class: "gallery-range", role: "status" });
  const inspect = el("a", { class: "button primary" }, t("page-gallery-inspect"));
  /** @type {import("./views.js").GalleryView} */
  let view;

  /** @param {number | null} square */
  const open = (square) => square !== null && page.adjust({ square: String(square) });
  /** @param {"earlier" | "later" | "previous" | "next"} way */
  const go = (way) => page.inTurn(() => open(view[way]));
  /** @param {number} index */
  const filter = (index) =>
    page.change({ pattern: view.pattern === index + 1 ? null : String(index + 1), square: null });
  const earlier = iconButton(t("page-gallery-earlier"), "previous", () => go("earlier"));
  const later = iconButton(t("page-gallery-later"), "next", () => go("later"));
  page.onStep = (direction) => go(direction > 0 ? "next" : "previous");

  const copyRows = () => copy(view.chosen.rows);
  const copier = button(t("page-gallery-copy"), copyRows, { icon: "copy", short: true });
  const chosen = div("gallery-chosen", portrait, story, row(inspect, copier));
  const pager = classed(dock(null, earlier, range, later), "result");
  const properties = choices(
    t("page-gallery-property"),
    labelled("page-gallery", PROPERTIES),
    page.bind("property", { square: null }),
  );
  const panel = [properties, meaning, group(t("page-gallery-pattern"), patterns)];
  page.root.append(workbench([div("gallery", chosen, shelf), pager], panel));

  return async (state) => {
    view = await page.ask("magic gallery", state);
    const { svg, title, facts, pairs, rows, number } = view.chosen;
    refill(portrait, svg);
    const items = facts.map((fact) => el("li", {}, markup(fact)));
    fill(story, el("h2", {}, title), el("ul", {}, items), markup(pairs));
    inspect.href = href("magic/editor", { cells: rows.match(/\d+/g)?.join(";") });
    fill(meaning, view.meaning);
    fill(range, view.range);
    enable(earlier, view.earlier !== null);
    enable(later, view.later !== null);
    const squares = keep(shelf, view.shelf.length, (at) => tile(() => open(view.shelf[at].number)));
    view.shelf.forEach((square, index) => {
      const cells = square.cells.map((cell) => el("span", {}, String(cell)));
      const face = el("span", { class: "gallery-cells", "aria-hidden": "true" }, cells);
      set(squares[index], { "aria-pressed": String(square.number === number) });
      fill(squares[index], face, el("span", { class: "unseen" }, square.label));
    });
    const kinds = keep(patterns, view.patterns.length, (at) => tile(() => filter(at)));
    view.patterns.forEach(({ count, svg }, index) => {
      set(kinds[index], { "aria-pressed": String(view.pattern === index + 1) });
      fill(kinds[index], markup(svg), el("span", { "aria-hidden": "true" }, String(count)));
      enable(kinds[index], count > 0);
    });
  };
});
