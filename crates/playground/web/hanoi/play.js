// The game. The engine judges every move; the page keeps the list of them, two letters a move.

import { button, caption, dock, enable, workbench } from "../core/controls.js";
import { el, fill, markup, refill, set, svg } from "../core/dom.js";
import { toggle } from "../core/fields.js";
import { BrokenLink, flag, text } from "../core/link.js";
import { definePage } from "../core/session.js";
import { t } from "../core/words.js";
import { MOST_DISCS } from "./constants.js";
import { hand } from "./hand.js";
import { PUZZLE, TOWER_TO_TOWER, puzzleArgs, setting, sharingPuzzle } from "./setting.js";
import { Towers, letter, spoken } from "./towers.js";

const TRAVEL = 380;
const MOVES = text("", /^([A-Z]{2})*$/);
/** A link opens with this many of its moves to undo, and as many of its `undone` to redo. */
const UNFOLDED = 100;

/** The triangle of all positions, and the player's path on it. */
function triangle() {
  const trail = svg("polyline", { class: "hanoi-trail" });
  const here = svg("circle", { class: "hanoi-here", r: 6.5 });
  const [picture, legend] = [el("div"), el("figcaption", { class: "aside" }, t("page-hanoi-map"))];
  const element = el("figure", { class: "hanoi-map result" }, picture, legend);
  return {
    element,
    /** @type {(drawing: string | null, points: number[][]) => void} */
    show(drawing, points) {
      element.hidden = !drawing;
      set(trail, { points: points.join(" ") });
      set(here, { transform: `translate(${points.at(-1)})` });
      refill(picture, drawing).firstElementChild?.append(trail, here);
    },
  };
}

const FIELDS = { ...PUZZLE, moves: MOVES, undone: MOVES, secret: flag };

/** @type {import("../core/session.js").Mount<typeof FIELDS>} */
function mount(page) {
  const [towers, words, map] = [new Towers(true), caption(), triangle()];
  const reasons = el("div", { class: "hanoi-reasons", "aria-live": "polite" });
  const [task, goal] = [el("p", { class: "lead" }), el("figure", { class: "hanoi-goal" })];
  const [count, minimum, bound] = [el("dd"), el("dd"), el("dt")];
  const moved = el("div", {}, el("dt", {}, t("page-hanoi-moves")), count);
  const score = el("dl", { class: "hanoi-score" }, moved, el("div", {}, bound, minimum));

  const ask = (/** @type {string} */ moves, extra = {}) =>
    page.ask("hanoi game", { ...puzzleArgs(page.state), moves, ...extra });

  /** @type {(from: number, to: number) => Promise<void>} */
  async function move(from, to) {
    const moves = page.state.moves + letter(from) + letter(to);
    const { refusal } = await ask(moves).catch((error) => {
      towers.lift(null);
      throw error;
    });
    if (!refusal) return page.change({ moves });
    towers.lift(null);
    words.say(refusal, "bad");
  }

  async function advise() {
    const { hint: advice } = await ask(page.state.moves, { hint: true });
    if (!advice?.move) return null;
    towers.point(advice.move);
    // The advice counts the moves that remain, which would give the minimum away.
    words.say(page.state.secret ? spoken(advice.move) : el("div", {}, markup(advice.html)));
    // The reasons go under the buttons, which then stay where the player's finger is.
    fill(reasons, words.element.querySelector("ul"));
    return advice.move;
  }

  /** @param {number | null} peg */
  function take(peg) {
    const disc = peg === null ? null : towers.stacks[peg].at(-1);
    if (peg === null) words.say(t("page-hanoi-how"));
    else if (disc) words.say(t("page-hanoi-where", { disc }));
    else words.say(t("page-hanoi-nothing", { peg: letter(peg) }), "bad");
  }

  const release = hand(page, towers, { take, move });
  const afresh = (changes = {}) => page.change({ moves: "", ...changes }, { landmark: true });
  const restart = button(t("page-restart"), afresh, { icon: "restart", short: true });
  const hint = button(t("page-hint"), () => page.inTurn(advise), { icon: "hint" });
  const grow = async () => {
    await afresh({ discs: page.state.discs + 1, ...TOWER_TO_TOWER });
    hint.focus();
  };
  const onward = button(t("page-hanoi-onward"), grow, { icon: "plus", primary: true });
  onward.classList.add("result");
  // A clicker plays the best move, and takes back the last.
  page.onStep = (direction) =>
    page.inTurn(async () => {
      const { moves } = page.state;
      if (direction < 0) return moves !== "" && page.change({ moves: moves.slice(0, -2) });
      const best = await advise();
      return best !== null && move(best.from, best.to);
    });

  const { discs, more } = setting(page, { moves: "" });
  const keys = el("p", { class: "aside hanoi-keys" });
  const head = el("div", { class: "hanoi-head" }, task, score, goal);
  const actions = dock(words.element, onward, page.undoButtons, restart, hint);
  const secret = toggle(t("page-hanoi-secret"), page.bind("secret"));
  page.root.append(
    workbench([head, towers.element, actions, reasons, keys], [discs, secret, more, map.element]),
  );

  return async ({ moves, secret, discs }) => {
    release();
    enable(restart, moves !== "");
    const [{ scene }, view] = await Promise.all([ask("", { scene: true }), ask(moves)]);
    if (view.refusal || !scene) throw new BrokenLink(`moves=${moves}`);
    fill(task, scene.task);
    fill(keys, t("page-hanoi-keys", { keys: view.stacks.map((_, peg) => letter(peg)).join(", ") }));
    fill(count, String(moves.length / 2));
    fill(minimum, secret ? "?" : scene.minimum);
    fill(bound, scene.proved ? t("page-hanoi-minimum") : t("page-hanoi-conjectured"));
    refill(goal, scene.goal, () => [
      el("figcaption", {}, t("page-hanoi-goal")),
      markup(scene.goal ?? ""),
    ]);
    goal.hidden = !scene.goal;
    towers.show(view.stacks, TRAVEL, scene.roles);
    towers.point(null);
    map.show(secret ? null : scene.map, view.trail);
    fill(reasons);
    const won = Boolean(view.ending && (secret || view.ending.won));
    towers.element.classList.toggle("won", won);
    onward.hidden = !won || discs === MOST_DISCS;
    hint.hidden = !onward.hidden;
    enable(hint, !view.ending);
    if (!view.ending) words.say(view.last ? spoken(view.last) : t("page-hanoi-how"));
    else if (secret) words.say(t("page-hanoi-secret-solved"), "good");
    else words.say(el("div", {}, markup(view.ending.html)));
  };
}

export const play = definePage("play", FIELDS, mount, {
  ...sharingPuzzle(({ moves }) => (moves ? null : {})),
  unfold(linked) {
    const [all, played] = [linked.moves + linked.undone, linked.moves.length / 2];
    const first = Math.max(0, played - UNFOLDED);
    const length = Math.min(all.length / 2, played + UNFOLDED) - first + 1;
    const after = (/** @type {number} */ count) => ({
      moves: all.slice(0, 2 * count),
      undone: "",
    });
    const steps = Array.from({ length }, (_, at) => ({ ...linked, ...after(first + at) }));
    return { steps, at: played - first };
  },
});
