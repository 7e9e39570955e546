// The opening puzzle: place the tiles so that every line has the same sum.

import { board, cellName } from "../../core/board.js";
import { button, caption, choices, enable, row, workbench } from "../../core/controls.js";
import { el, fill } from "../../core/dom.js";
import { BrokenLink, href } from "../../core/link.js";
import { announce } from "../../core/notices.js";
import { t } from "../../core/words.js";
import { draggable } from "./drag.js";
import { withSums } from "./sums.js";

/** @typedef {{ cell: number, tile: number, text: string }} Hint */

/** @type {import("../../core/page.js").Page} */
export const tiles = {
  id: "tiles",
  async mount(page) {
    const order = page.link.integer("order", 3, 4, 3);
    const empty = Array.from({ length: order * order }, () => 0);
    /** The tile on each cell, in reading order; 0 for none. */
    let placed = page.link.text("cells", empty.join()).split(",").map(Number);
    if (placed.length !== empty.length) throw new BrokenLink(`cells=${page.link.text("cells")}`);
    /** @type {number[][]} */
    const past = [];
    /** What was chosen first: a tile, or an empty cell. */
    let held = { tile: 0, cell: -1 };
    /** @type {Hint | null} */
    let hint = null;

    const grid = board(order, t("page-tiles-board"), (r, c) =>
      el("button", { type: "button", onclick: () => pressCell(r * order + c) }),
    );
    const cells = grid.cells.flat();
    const tray = empty.map((_, index) => {
      const label = t("page-tiles-tile", { tile: index + 1 });
      const attributes = {
        type: "button",
        "aria-label": label,
        onclick: () => pressTile(index + 1),
      };
      return el("button", attributes, String(index + 1));
    });
    const sums = withSums(order, grid.element);
    const [goal, why] = [el("p", { class: "tiles-goal" }), el("p")];
    const onward = el("div", { class: "row tiles-onward" });
    const words = caption();

    function draw() {
      cells.forEach((cell, at) => {
        const tile = placed[at];
        cell.textContent = tile ? String(tile) : "";
        cell.classList.toggle("tile", tile > 0);
        cell.classList.toggle("tiles-hinted", hint?.cell === at);
        cell.ariaPressed = String(tile ? tile === held.tile : at === held.cell);
        cell.ariaLabel = describe(at);
      });
      tray.forEach((slot, index) => {
        const free = !placed.includes(index + 1);
        slot.classList.toggle("tile", free);
        slot.ariaPressed = String(free && held.tile === index + 1);
        enable(slot, free);
      });
      enable(undo, past.length > 0);
    }

    /** @param {number} at */
    function describe(at) {
      const cell = cellName(Math.floor(at / order), at % order);
      return t("page-tiles-cell", { cell, tile: placed[at] || t("page-tiles-empty") });
    }

    async function judge(hinted = false) {
      const args = { cells: placed.join(), hint: hinted };
      const view = await page.ask("magic tiles", args, { lane: "tiles" });
      hint = view.hint;
      [goal.textContent, why.textContent] = [view.goal, view.why];
      sums.show(view.lines);
      table.classList.toggle("tiles-won", view.won);
      const wrong = view.lines.some((/** @type {{ state: string }} */ l) => l.state === "wrong");
      if (hint) words.say(hint.text, "accent");
      else words.say(view.status, view.won ? "good" : wrong ? "bad" : "plain");
      fill(onward, view.won && nextSteps(order, placed));
      enable(ask, !view.won);
      draw();
    }

    /** @param {number[]} next */
    function change(next) {
      [placed, held, hint] = [next, { tile: 0, cell: -1 }, null];
      page.link.set({ cells: placed.some(Boolean) && placed.join() });
      draw();
      return judge();
    }

    /**
     * Puts a tile on a cell, or back in the tray for -1. A tile already there takes its old place.
     * @param {number} tile
     * @param {number} to
     */
    function move(tile, to) {
      const [from, next] = [placed.indexOf(tile), [...placed]];
      if (from === to) return hold(0, -1);
      if (from >= 0) next[from] = placed[to] ?? 0;
      if (to >= 0) next[to] = tile;
      past.push(placed);
      const judged = change(next);
      announce(describe(to >= 0 ? to : from));
      return judged;
    }

    /** @type {(tile: number, cell: number) => void} */
    const hold = (tile, cell) => ((held = { tile, cell }), draw());

    /** @param {number} tile */
    function pressTile(tile) {
      if (placed.includes(tile)) return;
      return held.cell >= 0 ? move(tile, held.cell) : hold(held.tile === tile ? 0 : tile, -1);
    }

    /** @param {number} at */
    function pressCell(at) {
      if (held.tile) return move(held.tile, placed[at] === held.tile ? -1 : at);
      if (placed[at]) return pressPlaced(placed[at]);
      return hold(0, held.cell === at ? -1 : at);
    }

    /** @param {number} tile */
    const pressPlaced = (tile) => (held.cell >= 0 ? move(tile, held.cell) : hold(tile, -1));
    const back = () => past.length > 0 && change(past.pop() ?? empty);
    const restart = () => placed.some(Boolean) && (past.push(placed), change(empty));
    const undo = button(t("page-undo"), back, { icon: "undo" });
    const ask = button(t("page-hint"), () => judge(true), { icon: "hint", primary: true });

    for (const source of [...cells, ...tray]) {
      const cellAt = (/** @type {Element | null} */ target) => cells.findIndex((c) => c === target);
      draggable(source, (target) => move(Number(source.textContent), cellAt(target)));
    }
    cells.forEach((cell, at) => {
      cell.style.setProperty("--wave", String(Math.floor(at / order) + (at % order)));
      cell.addEventListener("keydown", ({ key }) => {
        if (["Delete", "Backspace"].includes(key) && placed[at]) move(placed[at], -1);
        else if (order === 3 && /^[1-9]$/.test(key)) move(Number(key), at);
        else if (key === "Escape") hold(0, -1);
      });
    });
    // A clicker shows a hint, and then follows it.
    page.onStep = (direction) => {
      if (direction < 0) return back();
      if (!hint) return judge(true);
      return hint.tile ? move(hint.tile, hint.cell) : move(placed[hint.cell], -1);
    };

    const rack = el("div", { class: "tiles-tray", role: "group" }, tray);
    rack.ariaLabel = t("page-tiles-tray");
    const table = el("div", { class: `tiles-table tiles-of-${order}` }, sums.element, rack, onward);
    /** @type {[number, string][]} */
    const sizes = [3, 4].map((n) => [n, t("page-tiles-range", { last: n * n })]);
    const panel = [
      choices(t("page-tiles-size"), sizes, order, (n) => (location.hash = linkTo(n))),
      row(ask, undo, button(t("page-restart"), restart, { icon: "restart" })),
      el("p", { class: "inspection-how" }, t("page-tiles-how")),
      el("details", {}, el("summary", {}, t("page-tiles-why")), why),
    ];
    page.root.append(workbench([goal, table, words.element], panel));
    await judge();
  },
};

/** @param {number} order */
const linkTo = (order) => href("magic/tiles", { order });

/**
 * Where a winner may go.
 * @param {number} order
 * @param {number[]} placed
 */
function nextSteps(order, placed) {
  const editor = href("magic/editor", { cells: placed.join(";") });
  return [
    order === 3 && el("a", { class: "button primary", href: linkTo(4) }, t("page-tiles-larger")),
    el("a", { class: "button", href: editor }, t("page-tiles-inspect")),
  ];
}
