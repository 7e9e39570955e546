// The solution played out, with the recursion beside it.

import { aside, caption, dock, workbench } from "../core/controls.js";
import { div, el, fill, refill, set } from "../core/dom.js";
import { exporters } from "../core/files.js";
import { integer } from "../core/link.js";
import { player } from "../core/player.js";
import { t } from "../core/words.js";
import { PUZZLE, puzzleArgs, puzzlePage, setting } from "./setting.js";
import { Towers, after, letter, spoken } from "./towers.js";

/** @typedef {import("./views.js").WatchView} View */

/** The program, and the calls under way. */
function recursion() {
  const title = t("page-hanoi-program");
  const code = el("ol", { class: "hanoi-code", tabindex: 0, "aria-label": title });
  const stack = el("ol", { class: "hanoi-stack" });
  const listing = el("section", {}, el("h2", {}, title), code);
  const calls = el("section", {}, el("h2", {}, t("page-hanoi-stack")), stack);
  return {
    element: div("panel hanoi-recursion result projected", listing, calls),
    /** @type {(view: View, chain: View["calls"], current: number | null) => void} */
    show({ program, calls: all }, chain, current) {
      [listing.hidden, calls.hidden] = [!program, all.length === 0];
      refill(code, program, () => program?.map((line) => el("li", {}, el("code", {}, line))));
      for (const [index, line] of [...code.children].entries()) {
        const calling = index === chain.at(-1)?.line;
        set(line, { "aria-current": String(index === current), class: calling && "calling" });
      }
      const frames = chain.map(({ name }, depth) => {
        const line = program ? (chain[depth + 1]?.line ?? current) : null;
        const at = line !== null && el("small", {}, t("page-hanoi-line", { line: line + 1 }));
        return el("li", {}, el("code", {}, name), at);
      });
      fill(stack, frames.length ? frames : el("li", { class: "idle" }, t("page-hanoi-no-call")));
    },
  };
}

const FIELDS = { ...PUZZLE, step: integer(0, 1e7) };

/** @type {import("../core/session.js").Mount<typeof FIELDS>} */
function mount(page) {
  const [towers, words, beside, film] = [new Towers(), caption(), recursion(), player(page, 900)];
  const task = el("p", { class: "lead" });
  const { discs, more } = setting(page, { step: 0 });
  const file = (/** @type {string} */ format) =>
    page.file("hanoi solve", puzzleArgs(page.state), format);
  const stage = [task, towers.element, dock(words.element, film.element)];
  const panel = [discs, beside.element, more, exporters(() => "hanoi", ["svg"], file)];
  page.root.append(workbench(stage, panel, "hanoi-watch"));

  return async (state) => {
    const view = await page.ask("hanoi watch", puzzleArgs(state));
    const step = film.show(view.moves.length);
    const move = view.moves[step - 1];
    /** @type {View["calls"]} */
    const chain = [];
    for (let call = view.calls[move?.call ?? -1]; call; call = view.calls[call.caller ?? -1]) {
      chain.unshift(call);
    }
    // One disc is no tower: the call that it serves says more.
    const tower = chain.findLast(({ discs }) => discs[0] < discs[1]);
    fill(task, view.task);
    towers.show(after(view.stacks, view.moves, step), 0.75 * film.duration(), view.roles);
    towers.spotlight(step < view.moves.length ? tower?.discs : undefined);
    beside.show(view, chain, move?.line ?? null);
    if (!move) return words.say(t("page-hanoi-ready"));
    const [smallest, largest] = tower?.discs ?? [0, 0];
    const way = tower && { smallest, largest, from: letter(tower.from), to: letter(tower.to) };
    const aim = aside(way && t("page-hanoi-subtower", way));
    words.say(el("div", {}, el("strong", {}, spoken(move)), aim));
  };
}

export const watch = puzzlePage("watch", FIELDS, mount, () => ({ step: 0 }));
