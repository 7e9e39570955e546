// The recurrence and its proof, with the figures of the chosen puzzle.

import { workbench } from "../core/controls.js";
import { div, refill } from "../core/dom.js";
import { PUZZLE, puzzleArgs, puzzlePage, setting } from "./setting.js";

/** @type {import("../core/session.js").Mount<typeof PUZZLE>} */
function mount(page) {
  const [text, { discs, more }] = [div("prose hanoi-method"), setting(page)];
  page.root.append(workbench([text], [discs, more], "panel-first"));
  return async (state) => refill(text, (await page.ask("hanoi explain", puzzleArgs(state))).html);
}

export const method = puzzlePage("method", PUZZLE, mount, () => ({}));
