// The game. The engine judges every move; the page keeps the list of them in the link.

import { button, caption, enable, row, workbench } from "../core/controls.js";
import { el, fill, markup, svg } from "../core/dom.js";
import { BrokenLink } from "../core/link.js";
import { t } from "../core/words.js";
import { hand } from "./hand.js";
import { explained, setting } from "./setting.js";
import { Towers, letter, spoken } from "./towers.js";

const TRAVEL = 380;

/** The triangle of all positions, and the player's path on it. */
function map() {
  const trail = svg("polyline", { class: "hanoi-trail" });
  const here = svg("circle", { class: "hanoi-here", r: 6.5 });
  const picture = el("div");
  const element = el(
    "figure",
    { class: "hanoi-map" },
    picture,
    el("figcaption", { class: "hanoi-aside" }, t("page-hanoi-map")),
  );
  return {
    element,
    /** @param {string | null} drawing */
    build(drawing) {
      element.hidden = !drawing;
      fill(picture, markup(drawing ?? ""));
      picture.firstElementChild?.append(trail, here);
    },
    /** @param {number[][]} points */
    show(points) {
      trail.setAttribute("points", points.join(" "));
      here.setAttribute("transform", `translate(${points.at(-1)})`);
    },
  };
}

/** @type {import("../core/page.js").Page} */
export const play = {
  id: "play",
  async mount(page) {
    // Two letters a move: those played, and those that Redo would play.
    let [moves, undone] = ["moves", "undone"].map((name) => {
      const letters = page.link.text(name);
      if (!/^([A-Z]{2})*$/.test(letters)) throw new BrokenLink(`${name}=${letters}`);
      return letters;
    });
    let solved = false;
    const reasons = el("div", { class: "hanoi-reasons", "aria-live": "polite" });
    const [towers, words, triangle] = [new Towers(true), caption(), map()];
    const [task, goal] = [
      el("p", { class: "lead hanoi-task" }),
      el("figure", { class: "hanoi-goal" }),
    ];
    const [count, minimum, bound] = [el("dd", {}, "0"), el("dd"), el("dt")];
    const score = el(
      "dl",
      { class: "hanoi-score" },
      el("div", {}, el("dt", {}, t("page-hanoi-moves")), count),
      el("div", {}, bound, minimum),
    );

    /** @type {(played: string, extra?: object) => Promise<any>} */
    const ask = (played, extra) =>
      page.ask("hanoi game", { ...puzzle.args(), moves: played, ...extra });

    /** @type {(view: any, sentence: string) => void} */
    const show = (view, sentence) => {
      release();
      towers.show(view.stacks, TRAVEL);
      towers.point(null);
      fill(reasons);
      triangle.show(view.trail);
      count.textContent = view.count;
      solved = Boolean(view.ending);
      towers.element.classList.toggle("won", solved && view.ending.won);
      const ending = solved && el("div", {}, markup(view.ending.html));
      words.say(ending || sentence);
      onward.hidden = !view.ending?.won;
      enable(undo, moves !== "");
      enable(restart, moves !== "");
      enable(redo, undone !== "");
      enable(hint, !solved);
      page.link.set({ moves: moves || null, undone: undone || null });
    };

    /** Goes to another list of moves, unless the engine refuses the last. */
    const go = async (played = "", kept = "", sentence = "") => {
      const view = await ask(played);
      if (view.refusal) {
        towers.lift(null);
        return words.say(view.refusal, "bad");
      }
      [moves, undone] = [played, kept];
      show(view, sentence || spoken(view.last));
    };
    /** @type {(from: number, to: number) => Promise<void>} */
    const move = (from, to) => go(moves + letter(from) + letter(to));
    const back = () =>
      moves && go(moves.slice(0, -2), moves.slice(-2) + undone, t("page-hanoi-undone"));
    const again = () => undone && go(moves + undone.slice(0, 2), undone.slice(2));
    const advise = async () => {
      const { hint: advice } = await ask(moves, { hint: true });
      if (!advice) return null;
      towers.point(advice.move);
      words.say(el("div", {}, markup(advice.html)));
      // The reasons go under the buttons, which then stay where the player's finger is.
      fill(reasons, words.element.querySelector("ul"));
      return advice.move;
    };

    const start = async () => {
      const shown = await explained(words, async () => {
        const { scene, ...view } = await ask(moves, { scene: true });
        if (view.refusal) throw new BrokenLink(`moves=${moves}`);
        task.textContent = scene.task;
        minimum.textContent = scene.minimum;
        bound.textContent = scene.proved ? t("page-hanoi-minimum") : t("page-hanoi-conjectured");
        goal.hidden = !scene.goal;
        fill(goal, el("figcaption", {}, t("page-hanoi-goal")), markup(scene.goal ?? ""));
        towers.build(view.stacks, scene.roles);
        triangle.build(scene.map);
        show(view, t("page-hanoi-how"));
      });
      for (const part of [task, top, towers.element, actions]) part.hidden = !shown;
      triangle.element.hidden ||= !shown;
    };
    const puzzle = setting(page, () => page.inTurn(() => (([moves, undone] = ["", ""]), start())), {
      moves: null,
      undone: null,
    });

    const release = hand(towers, {
      inTurn: (action) => page.inTurn(action),
      move,
      take(peg) {
        const disc = peg === null ? null : towers.stacks[peg].at(-1);
        if (peg === null) words.say(t("page-hanoi-how"));
        else if (disc) words.say(t("page-hanoi-where", { disc }));
        else words.say(t("page-hanoi-nothing", { peg: letter(peg) }), "bad");
      },
    });
    /** @type {(label: string, icon: import("../core/icons.js").IconName, action: () => unknown) => HTMLElement} */
    const control = (label, icon, action) => button(label, () => page.inTurn(action), { icon });
    const undo = control(t("page-undo"), "undo", back);
    const redo = control(t("page-redo"), "redo", again);
    const restart = control(t("page-restart"), "restart", () => go("", "", t("page-hanoi-how")));
    const hint = control(t("page-hint"), "hint", () => explained(words, advise));
    const onward = button(t("page-hanoi-onward"), () => (hint.focus(), puzzle.grow()), {
      icon: "plus",
      primary: true,
    });
    // A clicker replays what was taken back, and then plays the best move.
    const forward = async () => {
      if (undone || solved) return again();
      const best = await advise();
      return move(best.from, best.to);
    };
    page.onStep = (direction) => page.inTurn(direction > 0 ? forward : back);

    const [top, actions] = [
      el("div", { class: "hanoi-top" }, score, goal),
      row(onward, undo, redo, restart, hint),
    ];
    const head = el("div", { class: "hanoi-head" }, task, top);
    page.root.append(
      workbench(
        [head, towers.element, words.element, actions, reasons],
        [puzzle.discs, puzzle.more, triangle.element],
      ),
    );
    await page.inTurn(start);
  },
};
