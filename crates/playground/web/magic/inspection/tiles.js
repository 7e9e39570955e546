// The opening puzzle: place the tiles so that every line has the same sum.

import { board, cellName } from "../../core/board.js";
import { aside, button, caption, dock, enable, folded, workbench } from "../../core/controls.js";
import { div, el, fill, keep, set, styled } from "../../core/dom.js";
import { choices } from "../../core/fields.js";
import { BrokenLink, href, integer, text } from "../../core/link.js";
import { announce } from "../../core/notices.js";
import { definePage } from "../../core/session.js";
import { t } from "../../core/words.js";
import { draggable } from "./drag.js";
import { withSums } from "./sums.js";

/** @param {{ order: number, cells: string }} state The tile on each cell; 0 for none. */
const placedIn = ({ order, cells }) =>
  cells ? cells.split(",").map(Number) : Array(order ** 2).fill(0);

const FIELDS = { order: integer(3, 4), cells: text("", /^[\d,]*$/) };

/** @type {import("../../core/session.js").Mount<typeof FIELDS>} */
function mount(page) {
  /** @type {number[]} */
  let placed = [];
  /** What was chosen first: a tile, or an empty cell. */
  let held = { tile: 0, cell: -1 };
  /** @type {import("./views.js").TileHintView | null} */
  let hint = null;

  const cells = () => grid.cells(page.state.order);
  /** @type {(piece: HTMLElement, onTap: () => unknown) => HTMLElement} */
  const movable = (piece, onTap) =>
    draggable(piece, onTap, (target) => {
      const to = cells().findIndex((cell) => cell === target);
      return move(Number(piece.textContent), to);
    });
  const grid = board(t("page-tiles-board"), (at) => {
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) => {
      if (["Delete", "Backspace"].includes(key) && placed[at]) move(placed[at], -1);
      else if (page.state.order === 3 && /^[1-9]$/.test(key)) move(Number(key), at);
      else if (key === "Escape") hold(0, -1);
    };
    const cell = styled(el("button", { type: "button", onkeydown }), { wave: at });
    return movable(cell, () => pressCell(at));
  });
  const tray = set(div("tiles-tray"), { role: "group", "aria-label": t("page-tiles-tray") });
  const slot = (/** @type {number} */ tile) => {
    const named = { type: "button", "aria-label": t("page-tiles-tile", { tile }) };
    return movable(el("button", named, `${tile}`), () => pressTile(tile));
  };
  const [sums, words] = [withSums(grid.element), caption()];
  const [goal, why] = [el("p", { class: "tiles-goal" }), el("p", { class: "result" })];

  /** @param {number} at */
  const describe = (at) =>
    t("page-tiles-cell", {
      cell: cellName(at, page.state.order),
      tile: placed[at] || t("page-tiles-empty"),
    });

  /** @type {(tile: number, cell: number) => void} */
  function hold(tile, cell) {
    held = { tile, cell };
    cells().forEach((element, at) => {
      const pressed = placed[at] ? placed[at] === tile : at === cell;
      set(element, { "aria-pressed": String(pressed), "aria-label": describe(at) });
      element.textContent = placed[at] ? String(placed[at]) : "";
      element.classList.toggle("tile", placed[at] > 0);
      element.classList.toggle("tiles-hinted", hint?.cell === at);
    });
    keep(tray, placed.length, (index) => slot(index + 1)).forEach((element, index) => {
      const free = !placed.includes(index + 1);
      set(element, { class: free && "tile", "aria-pressed": String(free && tile === index + 1) });
      enable(element, free);
    });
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
    const drawn = page.change({ cells: next.some(Boolean) ? next.join() : "" });
    announce(describe(to >= 0 ? to : from));
    return drawn;
  }

  /** @param {number} tile */
  function pressTile(tile) {
    if (placed.includes(tile)) return;
    return held.cell >= 0 ? move(tile, held.cell) : hold(held.tile === tile ? 0 : tile, -1);
  }

  /** @param {number} at */
  function pressCell(at) {
    if (held.tile) return move(held.tile, placed[at] === held.tile ? -1 : at);
    if (!placed[at]) return hold(0, held.cell === at ? -1 : at);
    return held.cell >= 0 ? move(placed[at], held.cell) : hold(placed[at], -1);
  }

  async function advise() {
    ({ hint } = await page.ask("magic tiles", { cells: placed.join(), hint: true }));
    if (hint) words.say(hint.text, "accent");
    hold(0, -1);
    return Boolean(hint);
  }

  // A clicker shows a hint, and then follows it.
  page.onStep = (direction) =>
    page.inTurn(() => {
      if (direction < 0) return placed.some(Boolean) && page.travel(-1);
      if (!hint) return advise();
      return hint.tile ? move(hint.tile, hint.cell) : move(placed[hint.cell], -1);
    });

  const ask = button(t("page-hint"), () => page.inTurn(advise), { icon: "hint", primary: true });
  const again = () => page.reset({ order: page.state.order });
  const restart = button(t("page-restart"), again, { icon: "restart", short: true });
  const grow = () => page.reset({ order: 4 });
  const larger = button(t("page-tiles-larger"), grow, { primary: true });
  const inspect = el("a", { class: "button" }, t("page-tiles-inspect"));
  const onward = div("tiles-onward result", larger, inspect);
  const table = el("div", {}, sums.element, tray, onward);
  const sizes = choices(
    t("page-tiles-size"),
    [3, 4].map((order) => [order, t("page-tiles-range", { last: order ** 2 })]),
    page.bind("order", { cells: "" }, { landmark: true }),
  );
  const panel = [sizes, aside(t("page-tiles-how")), folded(t("page-tiles-why"), why)];
  const actions = dock(words.element, page.undoButtons, restart, ask);
  page.root.append(workbench([goal, table, actions], panel));

  return async (state) => {
    [placed, hint] = [placedIn(state), null];
    set(table, { class: `tiles-table centred entry tiles-of-${state.order}` });
    sums.resize(state.order);
    hold(0, -1);
    const view = await page.ask("magic tiles", { cells: placed.join() });
    fill(goal, view.goal);
    fill(why, view.why);
    sums.show(view.lines);
    table.classList.toggle("tiles-won", view.won);
    const wrong = view.lines.some((line) => line.state === "wrong");
    words.say(view.status, view.won ? "good" : wrong ? "bad" : "plain");
    larger.hidden = state.order > 3;
    inspect.href = href("magic/editor", { cells: placed.join(";") });
    enable(ask, !view.won);
  };
}

export const tiles = definePage("tiles", FIELDS, mount, {
  check(state) {
    if (placedIn(state).length === state.order ** 2) return state;
    throw new BrokenLink(`cells=${state.cells}`);
  },
});
