// The solution played out, with the recursion beside it.

import { button, caption, row, workbench } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { download } from "../core/files.js";
import { player } from "../core/player.js";
import { t } from "../core/words.js";
import { explained, setting } from "./setting.js";
import { Towers, after, letter, spoken } from "./towers.js";

/**
 * @typedef {object} Call
 * @property {string} name
 * @property {number | null} caller
 * @property {number | null} line The caller's line that made this call.
 * @property {number[]} discs The smallest and the largest.
 * @property {number} from
 * @property {number} to
 */

/** The program, and the calls under way. */
function recursion() {
  const code = el("ol", {
    class: "hanoi-code",
    tabindex: 0,
    "aria-label": t("page-hanoi-program"),
  });
  const stack = el("ol", { class: "hanoi-stack" });
  const program = el("section", {}, el("h2", {}, t("page-hanoi-program")), code);
  const calls = el("section", {}, el("h2", {}, t("page-hanoi-stack")), stack);
  return {
    element: el("div", { class: "panel hanoi-recursion" }, program, calls),
    /** @type {(lines: string[] | null, recursive: boolean) => void} */
    build(lines, recursive) {
      [program.hidden, calls.hidden] = [!lines, !recursive];
      fill(
        code,
        (lines ?? []).map((line) => el("li", {}, el("code", {}, line))),
      );
    },
    /** @type {(chain: Call[], current: number | null) => void} */
    show(chain, current) {
      for (const [index, line] of [...code.children].entries()) {
        line.setAttribute("aria-current", String(index === current));
        line.classList.toggle("calling", index === chain.at(-1)?.line);
      }
      const frames = chain.map(({ name }, depth) => {
        const line = chain[depth + 1]?.line ?? current;
        const at =
          !program.hidden &&
          line !== null &&
          el("small", {}, t("page-hanoi-line", { line: line + 1 }));
        return el("li", {}, el("code", {}, name), at);
      });
      fill(stack, frames.length ? frames : el("li", { class: "idle" }, t("page-hanoi-no-call")));
    },
  };
}

/** @type {import("../core/page.js").Page} */
export const watch = {
  id: "watch",
  async mount(page) {
    const [towers, words, beside] = [new Towers(), caption(), recursion()];
    const task = el("p", { class: "lead hanoi-task" });
    /** @type {any} */
    let view;

    /** @type {(frame: number, milliseconds: number) => void} */
    const show = (frame, milliseconds) => {
      const move = view.moves[frame - 1];
      /** @type {Call[]} */
      const chain = [];
      for (let call = view.calls[move?.call]; call; call = view.calls[call.caller])
        chain.unshift(call);
      // One disc is no tower: the call that it serves says more.
      const tower = chain.findLast(({ discs }) => discs[0] < discs[1]);
      towers.show(after(view.stacks, view.moves, frame), 0.75 * milliseconds);
      towers.spotlight(frame < view.moves.length ? tower?.discs : undefined);
      beside.show(chain, move?.line ?? null);
      const aim =
        tower &&
        t("page-hanoi-subtower", {
          smallest: tower.discs[0],
          largest: tower.discs[1],
          from: letter(tower.from),
          to: letter(tower.to),
        });
      words.say(
        move
          ? el("div", {}, el("strong", {}, spoken(move)), el("p", { class: "hanoi-aside" }, aim))
          : t("page-hanoi-ready"),
      );
      page.link.set({ step: frame || null });
    };
    const controls = player(page, show, { pace: 900 });

    const start = async (step = 0) => {
      if (view) await controls.jump(0);
      const shown = await explained(words, async () => {
        view = await page.ask("hanoi watch", puzzle.args(), { lane: "watch" });
        task.textContent = view.task;
        towers.build(view.stacks, view.roles);
        beside.build(view.program, view.calls.length > 0);
        await controls.load(view.moves.length, step);
      });
      for (const part of [task, towers.element, controls.element, beside.element])
        part.hidden = !shown;
    };
    const puzzle = setting(page, start, { step: null });
    const save = async () =>
      download("hanoi.svg", await page.ask("hanoi solve", puzzle.args(), { format: "svg" }));
    const animation = row(
      button(t("page-download", { format: "SVG" }), save, { icon: "download" }),
    );
    const bench = workbench(
      [task, towers.element, words.element, controls.element],
      [puzzle.discs, beside.element, puzzle.more, animation],
    );
    bench.classList.add("hanoi-watch");
    page.root.append(bench);
    await start(page.link.integer("step", 0, 1e6, 0));
  },
};
